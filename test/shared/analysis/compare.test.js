import { expect, test } from "vitest";
import { compare } from "../../../src/shared/analysis/compare.ts";
import { OpenMinutes } from "../../../src/shared/analysis/open-minutes.ts";
import { RunMatcher } from "../../../src/shared/analysis/run-matcher.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { engine, NAMES, scenario } from "../../helpers.js";

const compared = (names, root, rest) =>
  finish(
    compare(
      planScenario(scenario({ duration: "2h", crontabs: { root }, ...rest })),
      names.map(engine),
    ),
  );
const verdictsOf = ({ differences }) =>
  differences.map(({ outcomes }) => outcomes.map(({ verdicts }) => verdicts.join("+")));

test("OpenBSD's extra second is no disagreement", () => {
  const { differences, lines } = compared(NAMES, "5,35 * * * * a\n");
  expect(differences).toEqual([]);
  expect(lines[0].tallies.map(({ runs }) => runs)).toEqual(NAMES.map(() => 4));
});

test.each([
  ["+1h", "10 12 * * * a", ["late", "late", "late", "late", "lost"]],
  ["+1h", "10 * * * * a", ["late", "merged+late", "late", "lost", "lost"]],
  ["-30m", "1 12 * * * a", undefined],
])("a step of %s, for %s", (clock, line, expected) => {
  const names = ["v7", "sysv", "vixie", "openbsd", "freebsd"];
  const [first] = verdictsOf(compared(names, `${line}\n`, { events: [{ after: "2m", clock }] }));
  expect(first).toEqual(expected ?? ["ran", "ran", "ran", "ran", "twice"]);
});

test("a run that every engine loses is still reported", () => {
  const { differences } = compared(["vixie", "openbsd"], "30 2 * * * a\n", {
    zone: "Europe/Berlin",
    start: "2025-03-30T01:30",
  });
  expect(differences).toMatchObject([
    { kind: "trouble", outcomes: [{ verdicts: ["lost"] }, { verdicts: ["lost"] }] },
  ]);
});

test("in a calm time a minute is let go at once, and near a clock change it is kept", () => {
  const settledInAnHour = (start) => {
    const plan = planScenario({
      zone: "Europe/Berlin",
      start,
      duration: "1d",
      crontabs: { root: "* * * * * a\n" },
    });
    let settled = 0;
    finish(new RunMatcher(plan, [engine("vixie")]).advance(() => settled++));
    return settled;
  };
  expect(settledInAnHour("2025-01-01T00:00")).toBeGreaterThan(55);
  expect(settledInAnHour("2025-10-26T00:00")).toBe(0);
});

test("two copies of a line are two lines", () => {
  const { differences, lines } = compared(NAMES, "5 13 * * * a\n5 13 * * * a\n");
  expect([differences, lines.map(({ tallies }) => tallies[0].runs)]).toEqual([[], [1, 1]]);
});

const everyMinute = (count) =>
  Array.from({ length: count }, (_, index) => `* * * * * job${index}\n`).join("");
const firstStep = (root, events, duration = "10m") =>
  compare(planScenario(scenario({ duration, crontabs: { root }, events })), [
    engine("vixie"),
  ]).next();

test.each([
  ["a few lines over a step of a year", 6, "+365d", "10m"],
  ["many lines over a few hours", 20_000, "+1h", "1d"],
])(
  "%s are past the limit on open runs, and are refused before the run",
  (_, count, clock, duration) => {
    const events = [{ after: "9m", clock }];
    expect(() => firstStep(everyMinute(count), events, duration)).toThrow(/limit of 3000000 runs/);
  },
);

test("lines that are seldom due, or are removed before the step, are not refused", () => {
  const step = { after: "2h", clock: "+365d" };
  const daily = everyMinute(400).replaceAll("* * * * *", "0 0 * * *");
  expect(firstStep(daily, [step], "3h").done).toBe(false);
  const removal = { after: "1m", install: { user: "root", text: "" } };
  expect(firstStep(everyMinute(400), [removal, step], "3h").done).toBe(false);
});

test("lines that go alike in a minute share their histories, and part when one is changed", () => {
  const open = new OpenMinutes(["vixie", "openbsd"].map(engine));
  const lines = [{ key: "a" }, { key: "b" }];
  for (const line of lines) open.add(line, 1, 60).histories[0].passes = [{ elapsed: 60 }];
  expect(open.weight).toBe(4);
  open.share();
  expect(open.weight).toBe(3);
  open.find(lines[0], 1).histories[0].runs = [{ elapsed: 61 }];
  expect(open.find(lines[1], 1).histories[0]).toEqual({ passes: [{ elapsed: 60 }], runs: [] });
});

test("progress goes on rising while the minutes of a large clock step are judged", () => {
  const events = [{ after: "1m", clock: "+1d" }];
  const plan = planScenario(scenario({ crontabs: { root: "* * * * * poll\n" }, events }));
  const reports = [...compare(plan, ["vixie", "openbsd"].map(engine))];
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  // A pause inside an engine's turn repeats the last report.
  const rises = [...new Set(reports)].filter((done) => done > 0);
  expect(rises.slice(0, 2)).toEqual([0.25, 0.5]);
  expect(rises.length).toBeGreaterThan(20);
  expect(reports.at(-1)).toBe(1);
});
