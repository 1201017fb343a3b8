// What `mark` tells a student who has made one of the usual mistakes.
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { mark, modelOf, Stopped } from "../../src/shared/course/mark.ts";
import { diagnose } from "../../src/shared/course/marking/diagnose.ts";
import { findFaults } from "../../src/shared/course/marking/faults.ts";
import { observe } from "../../src/shared/course/marking/observe.ts";
import { chooseCases } from "../../src/shared/course/marking/topics.ts";
import { completeEngine } from "../../src/shared/engine/own-engine.ts";
import { engine, spawnCli } from "../helpers.js";
import { solution } from "./faulty.js";
import { MISTAKES, withMistake } from "./mistakes.js";

const vixie = modelOf(engine("vixie"));
const noPlace = ({ message }) => message;

function load(text) {
  const describe = new Function(text.replace("export default", "return"))();
  return completeEngine(library.engines, describe(library));
}

async function diagnosisOf(text, topic, { model = vixie, finder } = {}) {
  const mine = load(text);
  const candidate = async (asked) => observe(asked, mine);
  const marks = await mark(chooseCases({ count: 5, topics: [topic] }), candidate, model);
  const inProcess = async (search) => findFaults(search, mine, noPlace);
  return diagnose(marks, candidate, model, finder ?? inProcess);
}

test.each([
  ["setuid before setgid", 92, [/called setgid\(1002\), which failed with EPERM/]],
  ["seteuid for setuid", 92, []],
  ["a wrong path to the shell", 92, [/called exec\("sh"\), which failed with ENOENT/]],
  ["a table's name for its path", 92, [/called open\("heidi", O_RDONLY\), .* ENOENT/]],
  ["a missing slash", 92, [/called open\("\/var\/cron\/tabsheidi", O_RDONLY\), .* ENOENT/]],
  ["a misspelt system table", 92, [/called open\("\/etc\/crontabs", O_RDONLY\), .* ENOENT/]],
  ["no name for the shell", 92, [/exited with 2, saying ".*cannot open.* own name, was \["-c",/]],
  ["a wrong directory", 92, [/called chdir\("~"\), which failed with ENOENT/]],
  ["an open end of the output", 92, [/^101 .* for ever in read: .* by 101 \(descriptor 6\)$/]],
  ["an open end of the input", 152, [/in read/, /in wait/, /\(cat\) .* 101 \(descriptor 4\)$/]],
  ["a wait before the read", 92, [/^101 .* in wait/, /in wait/, /pipe is full, .* held by 101/]],
  ["reading in the daemon", 152, [/^the daemon 100 .* blocked for now in read/]],
  ["a write to a closed pipe", 92, [/^101 \(cron\) was killed by SIGPIPE/]],
  ["dup2 the wrong way round", 92, [/^descriptor 1 of the job, .* is still the console/]],
  ["dup2 of the input the wrong way round", 92, [/^descriptor 0 of the job, .* console/, /EPIPE/]],
  ["no name for sendmail's recipient", 92, [/\(sendmail\) exited with/]],
  ["a wrong path to sendmail", 92, [/exec\("sendmail"\), .* ENOENT/]],
  ["a pid for a descriptor", 92, [/called write\(103, .* EBADF/]],
  ["close before dup2", 92, [/dup2\(6, 1\), .* EBADF/, /dup2\(6, 2\), .* EBADF/, /console/]],
  ["no reaping", 32, [/^101 \(cron\) is a zombie: its parent, 100,/]],
  ["an open table", 332, [/^100 \(cron\) keeps descriptor \d+, from open\(".*tabs\/root"/]],
  ["pipes that the job inherits", 32, [/3, the reading end from pipe/, /5, the r/, /6, the w/]],
  ["a long sleep", 152, []],
])("%s is shown at second %i, with its faults and no others", async (name, shownAt, patterns) => {
  const diagnosis = await diagnosisOf(withMistake(name), MISTAKES[name][0]);
  const faults = patterns.map((pattern) => expect.stringMatching(pattern));
  expect(diagnosis).toMatchObject({ shownAt, faults });
});

test("a correct solution has no fault in any kind of case", () => {
  const mine = load(solution("6-clock.mjs"));
  const topics = ["reboot", "reload", "users", "environment", "mail", "leaks"];
  for (const { topic, further, ...first } of chooseCases({ count: 30, topics }).cases) {
    const { scenario, questions } = further ?? first;
    // The last second of the shortest case.
    const until = 299;
    for (const question of questions.filter(({ kind }) => kind !== "zombies")) {
      expect(findFaults({ topic, scenario, question, until }, mine, noPlace)).toEqual([]);
    }
  }
});

test("a failed call is not blamed for another topic's failure", async () => {
  const text = withMistake("setuid before setgid").replace("Subject: ", "About: ");
  expect((await diagnosisOf(text, "mail")).faults).toEqual([]);
});

test("a mailer that fails is not blamed for another topic's failure", async () => {
  const text = withMistake("no name for sendmail's recipient")
    .replace(' || output === ""', "")
    .replace("os.setuid(", "os.seteuid(");
  expect((await diagnosisOf(text, "users")).faults).toEqual([]);
});

test("a missing file is no fault if every table was found", async () => {
  const text = withMistake("seteuid for setuid").replace("const tm =", 'os.stat("/none"); $&');
  expect((await diagnosisOf(text, "users")).faults).toEqual([]);
});

test("a search of PATH that ends well is no fault", async () => {
  const search = 'yield* os.exec("/nowhere/sh", ["sh", "-c", line.command]); yield* os.exec(';
  const text = withMistake("seteuid for setuid").replace("yield* os.exec(", search);
  expect((await diagnosisOf(text, "users")).faults).toEqual([]);
});

test("an engine that stops while its faults are sought has no diagnosis", async () => {
  const finder = () => Promise.reject(new Stopped("it ran out of time"));
  expect(await diagnosisOf(withMistake("no reaping"), "leaks", { finder })).toBeUndefined();
});

test("a fault has the student's line, and its text is plain", () => {
  const text = withMistake("an open end of the output");
  const line = text.split("\n").findIndex((each) => each.includes("yield* readAll")) + 1;
  const titled = text.replace("os.close(jobReads);", '$& os.setproctitle("\\x1b[2J");');
  const files = { "mine.mjs": titled };
  const { stdout } = spawnCli("mark ./mine.mjs --topic mail --seeds 1", { files });
  expect(stdout).toMatch(
    new RegExp(`^mine.mjs:${line}:\\d+: 101 \\(\\^\\[\\[2J\\) is blocked`, "m"),
  );
  expect(stdout).toContain("cronology case.yaml -e ./mine.mjs,vixie --at +1m32s\n");
  expect(stdout).toContain("cronology trace case.yaml -e ./mine.mjs --from +1m30s --to +1m30s\n");
});
