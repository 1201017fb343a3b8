import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { engines, simulate } from "../../../src/index.ts";
import { programs } from "../../../src/programs.ts";
import { verifyLesson } from "../../../src/shared/course/claims.ts";
import { pagesOf } from "../../../src/shared/course/lesson.ts";
import { TOPICS } from "../../../src/shared/course/problems.ts";
import { makeQuiz } from "../../../src/shared/course/quiz.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { cli } from "../../helpers.js";

const LESSONS = new URL("../../../docs/lessons/", import.meta.url);
const FOUR = engines.slice(0, 4);
const squeezed = (text) => text.replace(/[\s`]+/g, "");

describe.each(readdirSync(LESSONS))("%s", (file) => {
  const lesson = parse(readFileSync(new URL(file, LESSONS), "utf8"));
  const plan = planScenario(lesson);

  test("its claims are true", () => {
    const { claims, failures } = verifyLesson(plan, [...engines, ...programs]);
    expect(failures.map(String)).toEqual([]);
    expect(claims).toBeGreaterThan(0);
  });

  test("it asks for a prediction", () => {
    expect(pagesOf(plan, [...engines, ...programs]).some(({ asks }) => asks)).toBe(true);
  });

  test("it prints as a handout, with the answers after the questions", () => {
    const handout = squeezed(
      cli(`learn ${Number.parseInt(file, 10)} --format markdown`).stdout.replaceAll("\\", ""),
    );
    const asked = lesson.lesson.filter(({ ask }) => ask);
    const where = (text) => handout.indexOf(squeezed(text.replaceAll("\\", "")));
    expect(where(asked.at(-1).ask)).toBeGreaterThan(0);
    expect(where(asked[0].answer)).toBeGreaterThan(where(asked.at(-1).ask));
    expect(handout).not.toMatch(/Press|press!/);
  });
});

test("a teacher's false claim is found, with its place", () => {
  const mine = `start: 2001-01-20T12:00:30
duration: 5m
crontabs: {root: "2 * * * * a\\n"}
lesson:
  - after: 0s
    say: Watch.
    expect:
      - {engines: [vixie], runs: a, at: ["12:03"]}
`;
  const { status, stdout, stderr } = cli("learn mine.yaml --check", {
    files: { "mine.yaml": mine },
  });
  expect([status, stdout + stderr]).toEqual([
    1,
    expect.stringMatching(/mine.yaml:8:9.*on vixie, a starts at \[12:02\], not at \[12:03\]/),
  ]);
});

describe("problems", () => {
  const quizzes = Array.from({ length: 200 }, (_, seed) => makeQuiz(String(seed), FOUR));

  test("200 seeds give 200 answer keys that the library bears out, each with a disagreement", () => {
    for (const { scenario, starts } of quizzes) {
      const { zone } = planScenario(scenario);
      const ran = FOUR.map((each) =>
        [...simulate(scenario, each, { events: ["job"] })].map(({ command, clock }) => ({
          command: command.trim(),
          wall: clock + zone.periodAt(clock).offset,
        })),
      );
      expect(starts).toMatchObject(ran);
      const minutes = ran.map((jobs) =>
        jobs.map(({ command, wall }) => command + Math.floor(wall / 60)).sort(),
      );
      expect(new Set(minutes.map(String)).size).toBeGreaterThan(1);
    }
    expect(new Set(quizzes.map(({ topic }) => topic)).size).toBeGreaterThan(TOPICS.length - 2);
  });

  test("a seed's problem never changes: teachers have set these", () => {
    const digest = createHash("sha256").update(
      JSON.stringify(quizzes.map(({ scenario }) => scenario)),
    );
    expect(digest.digest("hex").slice(0, 16)).toBe("ca8e1f34a53d5efb");
  });

  test("the answer is given only with -c", () => {
    const [asked, answered] = ["quiz -s 7", "quiz -s 7 -c"].map((args) => cli(args).stdout);
    expect([asked, answered].map((text) => /^Answer/m.test(text))).toEqual([false, true]);
  });
});

describe("an engine of one's own", () => {
  const starter = () => ({ "mine.mjs": cli("starter").stdout });

  test.each(["run", "compare", "trace"])("works in %s", (command) => {
    const { stdout, status } = cli(`${command} tour -e ./mine.mjs,vixie`, { files: starter() });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/\n.*\bmine\b/)]);
  });

  test("is marked, and the smallest disagreement is a scenario", () => {
    const { stdout } = cli("mark ./mine.mjs --against vixie --seeds 16", { files: starter() });
    expect(stdout).toMatch(/smallest disagreement[\s\S]*crontabs:/i);
    expect(cli("mark vixie --against vixie --seeds 16").stdout).toContain(
      "starts the same jobs in the same minutes",
    );
  });

  test.each([
    ["export default (;", /mine\.mjs/],
    [
      'export default { name: "m", base: "vixie",\n*daemon(os) { os.nothing(); } };',
      /mine\.mjs:2:\d+.*not a function/,
    ],
    ['export default { name: "m", base: "vixen", daemon() {} };', /did you mean vixie/],
    ["export const x = 1;", /default export/],
  ])("%j gets one message", (text, message) => {
    const { status, stderr } = cli("run tour -e ./mine.mjs", { files: { "mine.mjs": text } });
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
  });
});

test("the course has every lesson once, and each goes with a chapter of the book", () => {
  const parts = JSON.parse(readFileSync("docs/course.json", "utf8"));
  const entries = parts.flatMap(({ chapters }) => Object.entries(chapters));
  const names = readdirSync(LESSONS).map((file) => file.slice(3, -".yaml".length));
  expect(entries.map(([name]) => name).sort()).toEqual(names.sort());
  const book = readdirSync("docs/commentary");
  for (const [, chapter] of entries) expect(book).toContain(`${chapter}.md`);
});
