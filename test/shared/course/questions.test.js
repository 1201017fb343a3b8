import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { formatAnswer, readAnswer } from "../../../src/shared/course/paper/answer-forms.ts";
import { QUIZ_TOPICS, setProblem } from "../../../src/shared/course/paper/topics.ts";
import { cli } from "../../helpers.js";

const questionOf = (seed, topic) => setProblem(String(seed), topic, { all: engines }).question;
const questionsOn = (topic, count) =>
  Array.from({ length: count }, (_, seed) => questionOf(seed, topic));
const wording = ({ facts }) => facts.map(({ text }) => text).join(" ");
const answersOf = ({ parts }) => parts.map(({ answer }) => formatAnswer(answer));

/** The first time in some text, as seconds since midnight. */
function secondsIn(text) {
  const [hours, minutes, seconds] = /\d\d:\d\d:\d\d/.exec(text)[0].split(":").map(Number);
  return hours * 3600 + minutes * 60 + seconds;
}
const timeOf = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 19);

describe("a question's wording", () => {
  test.each([
    ["forward", "At 19:03:30 someone sets the clock forward by 9 minutes, to 19:12:30."],
    ["back", "At 19:28:30 someone sets the clock back by 15 minutes, to 19:13:30."],
    ["back", "by then the machine's clock shows 19:33:30"],
    ["stall", "no processor time for 5 minutes, until 19:07:30"],
    ["reboot", "At 19:05:11 the machine reboots, and every process dies."],
    ["reboot", "The daemon starts again at 19:05:29."],
    ["reload", "At 19:08:30 the crontab is overwritten in place."],
    ["days", "19:00:30 on Wednesday 24 January 2001"],
    ["syntax", "The daemon starts at 19:00:30 on Sunday 21 January 2001."],
    ["dst", "At 20:00:00 daylight saving begins, and local time jumps forward to 21:00:00."],
  ])("on %s says: %s", (topic, sentence) => {
    expect(wording(questionOf(3, topic))).toContain(sentence);
  });

  test("asks about each command of both tables, on each engine", () => {
    const answers = [
      "none",
      "12:12",
      "none",
      "none",
      "12:09 12:37",
      "12:37",
      "12:09 12:37",
      "12:37",
    ];
    expect(answersOf(questionOf(7))).toEqual(answers);
  });

  test("does not tell the student how to see the answer", () => {
    const { stdout, stderr } = cli("quiz -s 90417");
    expect(stdout).toContain("In which minutes does");
    expect(stdout + stderr).not.toMatch(/90417|cronology|seed| -c/);
    expect(cli("quiz").stderr).toMatch(/the seed of this problem is \d+/);
  });

  test("keeps the fields of its JSON, and has no answer in it without -c", () => {
    const { answer, ...problem } = JSON.parse(cli("quiz -s 7 -c --format json").stdout);
    expect(problem).toMatchObject({ seed: "7", topic: "reload", scenario: { duration: "40m" } });
    expect(answer.openbsd).toEqual([{ command: "fresh", at: "12:37" }]);
    expect(cli("quiz -s 7 --format json").stdout).not.toContain('"answer"');
  });

  test.each(QUIZ_TOPICS)("on %s has answers that vary, in the form that it asks for", (topic) => {
    const questions = questionsOn(topic, 20);
    for (const { form, answer } of questions.flatMap(({ parts }) => parts)) {
      expect(readAnswer(form, formatAnswer(answer))).toEqual(answer);
    }
    expect(new Set(questions.map((each) => String(answersOf(each)))).size).toBeGreaterThan(10);
  });
});

// These work each answer out as a student must, from the printed words alone.
describe("the run's answers follow from the facts given", () => {
  test("on processes", () => {
    for (const question of questionsOn("processes", 80)) {
      const { text, quote: script } = question.facts[0];
      const start = secondsIn(text);
      const scriptEnd = start + Number(/^exec sleep (\d+)$/m.exec(script)[1]);
      const children = [...script.matchAll(/^(\(?)(sleep (\d+)) &/gm)].map((found) => {
        const [, bracket, command, length] = found;
        const end = start + Number(length);
        const gone = bracket ? end : Math.max(end, scriptEnd);
        return { command, end, gone, adopted: bracket ? start : scriptEnd };
      });
      const worked = question.parts.map(({ ask }) => {
        const child = children.find(({ command }) => ask.includes(`"${command}"`));
        if (ask.startsWith("When")) return timeOf(child.gone);
        const now = secondsIn(ask);
        if (child?.gone <= now) return "gone";
        if (child) return child.adopted <= now ? "init" : "script";
        const zombies = children.filter(({ end, gone }) => end <= now && now < gone);
        const living = children.filter(({ end }) => now < end);
        return String(ask.includes("zombies") ? zombies.length : living.length + 1);
      });
      expect(answersOf(question)).toEqual(worked);
    }
  });

  /** Where standard output and standard error end up. */
  const PLACES = {
    ">F 2>&1": ["file", "file"],
    "2>&1 >F": ["file", "mail"],
    "2>F >&2": ["file", "file"],
    ">&2 2>F": ["mail", "file"],
    "2>F >/dev/null": ["nowhere", "file"],
    "2>&1 >/dev/null | cat >F": ["nowhere", "file"],
    ">/dev/null 2>&1 | cat >F": ["nowhere", "nowhere"],
    "2>&1 | cat >F": ["file", "file"],
    "2>/dev/null | cat >F": ["file", "nowhere"],
  };
  const LETS_GO = [">/dev/null 2>&1 ", ">/dev/null 2>/dev/null "];

  test("on pipes", () => {
    for (const question of questionsOn("pipes", 80)) {
      const [, slow, noisy] = question.facts;
      const start = secondsIn(slow.text);
      const pipeline = /sleep (\d+) \| sleep (\d+)/.exec(slow.quote).slice(1);
      const holders = [...slow.quote.matchAll(/^sleep (\d+) (.*)&$/gm)]
        .filter(([, , redirection]) => !LETS_GO.includes(redirection))
        .map(([, length]) => length);
      const places = [...noisy.quote.matchAll(/\) (.*)/g)].flatMap(
        ([, redirection]) => PLACES[redirection.replace(/\/tmp\/\w+/, "F")],
      );
      const ends = [Math.max(...pipeline), Math.max(...pipeline, ...holders)];
      expect(answersOf(question)).toEqual([...ends.map((end) => timeOf(start + end)), ...places]);
    }
  });
});

test.each([
  ["processes", "97867e95a961b870"],
  ["pipes", "c2ade37c0fb72417"],
])("a seed's problem on %s never changes: teachers have set these", (topic, digest) => {
  const problems = questionsOn(topic, 40).map((each) => [each.scenario, answersOf(each)]);
  const hash = createHash("sha256").update(JSON.stringify(problems));
  expect(hash.digest("hex").slice(0, 16)).toBe(digest);
});

test.each([
  ["minutes", "9:05", ["09:05"]],
  ["minutes", "12:09:00", ["12:09"]],
  ["minutes", "12:09 PM", ["12:09"]],
  ["minutes", "12:09:00\u202fAM", ["00:09"]],
  ["minutes", "7:13 p.m.", ["19:13"]],
  ["minutes", "'12:09, 12:37 and 12:37.", ["12:09", "12:37", "12:37"]],
  ["minutes", "None", []],
  ["minutes", "0.50625", undefined],
  ["minutes", "12.09", undefined],
  ["minutes", "12:09 twice", undefined],
  ["minutes", "19:13 PM", undefined],
  ["minutes", "24:00", undefined],
  ["minutes", ",", undefined],
  ["weekdays", "monday; Tues", ["Mon", "Tue"]],
  ["weekdays", "T", undefined],
  ["time", "5:26:01 PM", ["17:26:01"]],
  ["time", "17:26", undefined],
  ["count", "2,00", ["2"]],
  ["count", "1,000", undefined],
  ["count", "2 3", undefined],
  ["parent", " Init ", ["init"]],
  ["place", "mail or file", undefined],
  ["yes-no", "Y", ["yes"]],
  ["yes-no", "TRUE", ["yes"]],
  ["yes-no", "No.", ["no"]],
  ["yes-no", "yes or no", undefined],
])("as %s, %j is read as %j", (form, written, items) => {
  expect(readAnswer(form, written)).toEqual(items);
});
