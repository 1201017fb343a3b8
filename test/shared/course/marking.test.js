import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as library from "../../../src/index.ts";
import { Borrowed, mark, modelOf } from "../../../src/shared/course/mark.ts";
import { BorrowingGuard } from "../../../src/shared/course/marking/borrowing.ts";
import { copyFinder } from "../../../src/shared/course/marking/likeness.ts";
import { observe } from "../../../src/shared/course/marking/observe.ts";
import { chooseCases } from "../../../src/shared/course/marking/topics.ts";
import { makeProblem } from "../../../src/shared/course/problems.ts";
import { completeEngine } from "../../../src/shared/engine/own-engine.ts";
import { CARELESS, solution } from "../../assignment/faulty.js";
import { engine, NAMES } from "../../helpers.js";

const JOB_TOPICS = ["users", "environment", "mail", "leaks"];

function load(text) {
  const describeEngine = new Function(text.replace("export default", "return"))();
  return completeEngine(library.engines, describeEngine(library));
}

function marksOf(mine, topics, against = "vixie") {
  const set = chooseCases({ count: topics.length * 5, topics });
  return mark(set, async (asked) => observe(asked, mine), modelOf(engine(against)));
}

/** The solution for Vixie, with one change. */
function changed(from, to) {
  expect(solution("6-clock.mjs")).toContain(from);
  return load(solution("6-clock.mjs").replace(from, to));
}

describe("the set of cases", () => {
  test("keeps the problems of release 0.1.0, and adds ten for each topic about jobs", () => {
    const old = ["forward", "back", "stall", "reboot", "reload", "days", "syntax", "dst"];
    const { cases, topics } = chooseCases({ count: 80 });
    expect(topics).toEqual([...old, ...JOB_TOPICS]);
    expect(cases).toHaveLength(120);
    for (const [seed, { scenario }] of cases.slice(0, 80).entries()) {
      expect(scenario).toEqual(makeProblem(String(seed), old[seed % 8]).scenario);
    }
    const [, second] = chooseCases({ count: 2, topics: ["dst"] }).cases;
    expect(second.scenario).toEqual(makeProblem("1", "dst").scenario);
  });

  test("is another for a seed, and the same each time", () => {
    const scenarios = (seed) => chooseCases({ count: 8, seed }).cases.map((each) => each.scenario);
    expect(scenarios("ours")).toEqual(scenarios("ours"));
    for (const [index, scenario] of scenarios("ours").entries()) {
      expect(scenario).not.toEqual(scenarios(undefined)[index]);
    }
  });
});

describe("the topics about jobs", () => {
  test.each(NAMES)("are passed by %s against itself", async (name) => {
    const { topics } = await marksOf(engine(name), JOB_TOPICS, name);
    expect(topics.map(({ passed }) => passed)).toEqual([5, 5, 5, 5]);
  });

  test("are passed by a daemon that makes other calls to the same end", async () => {
    expect((await marksOf(engine("debian"), JOB_TOPICS)).smallest).toBeUndefined();
  });

  test("do not ask for the model's own leaks", async () => {
    expect((await marksOf(engine("vixie"), ["leaks"], "sysv")).smallest).toBeUndefined();
    expect((await marksOf(engine("sysv"), ["leaks"])).smallest.difference.given).toBeGreaterThan(0);
  });

  test("are failed by an engine that only starts root's jobs on time", async () => {
    const { topics } = await marksOf(load(CARELESS), ["stall", ...JOB_TOPICS]);
    expect(topics.map(({ passed }) => passed)).toEqual([5, 0, 1, 0, 0]);
  });

  test.each([
    ["users", "os.setgid(owner.pw_gid);", "", /which user and group/],
    ["users", "os.setuid(", "os.seteuid(", /real user/],
    ["environment", "os.chdir(line.env.HOME)", "os.chdir(owner.pw_dir)", /which directory/],
    ["environment", "line.command], line.env)", "line.command])", /Which variables/],
    ["mail", "child.dup2(jobWrites, STDERR);", "", /errors both count/],
    ["mail", "os.close(weWrite);", "", /standard input|end of it/],
    ["mail", "const output =", "yield* os.wait(pid); const output =", /more than a pipe holds/],
    ["mail", "line.env.MAILTO ?? ", "", /MAILTO/],
    ["leaks", "while (os.reap());", "", /zombies/],
    ["leaks", "os.close(jobWrites);", "", /zombies|left running/],
    ["leaks", "    os.close(fd);\n", "", /descriptors/],
    ["leaks", "[jobReads, weWrite, weRead, jobWrites]", "[weWrite]", /inherit/],
  ])("%s tells what is wrong without %j", async (topic, from, to, question) => {
    const { smallest } = await marksOf(changed(from, to), [topic]);
    expect(smallest.difference.question).toMatch(question);
  });
});

describe("borrowing", () => {
  const [asked] = chooseCases({ count: 1, topics: ["reload"] }).cases;
  const watched = (mine) => new BorrowingGuard(library.engines).watch(() => observe(asked, mine));

  test.each(NAMES)("is seen when the daemon of %s runs, however it was got", (name) => {
    expect(() => watched(engine(name))).toThrow(Borrowed);
  });

  test.each(NAMES)("is not seen in a use of the parser of %s", (base) => {
    function* daemon(os) {
      const root = os.getpwnam("root");
      const fd = os.open(engine(base).layout.userTable(root), library.O_RDONLY);
      const [line] = engine(base).read(os, os.fdopen(fd), root);
      line.matches(os.localtime(os.time()));
      yield* os.sleep(3600);
    }
    expect(watched(completeEngine(library.engines, { name: "mine", base, daemon }))).toEqual([[]]);
  });

  test("is remembered, even if the submission catches the error", () => {
    const guard = new BorrowingGuard(library.engines);
    const { engines, simulate } = guard.restrict(library);
    expect(() => engines.at(-1).parent.daemon()).toThrow(Borrowed);
    expect(() => simulate()).toThrow(Borrowed);
    expect(() => guard.watch(() => 1)).toThrow(Borrowed);
  });
});

test("a copy is found after its comments and names are changed, and a solution is none", () => {
  const findCopy = copyFinder(library.engines);
  const sources = engine("v7").guide.files.map((file) => readFileSync(`src/${file}`, "utf8"));
  const disguised = sources.map((text) => text.replace(/\/\/.*/g, "").replaceAll("itime", "when"));
  expect(findCopy(disguised)).toEqual({ engine: "v7", share: 1 });
  expect(findCopy([solution("8-summer-time.mjs")])).toBeUndefined();
});
