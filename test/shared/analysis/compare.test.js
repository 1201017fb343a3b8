import { expect, test } from "vitest";
import { compare } from "../../../src/shared/analysis/compare.ts";
import { measureCosts } from "../../../src/shared/analysis/cost.ts";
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
    return new RunMatcher(plan, [engine("vixie")]).advance().length;
  };
  expect(settledInAnHour("2025-01-01T00:00")).toBeGreaterThan(55);
  expect(settledInAnHour("2025-10-26T00:00")).toBe(0);
});

test("two copies of a line are two lines", () => {
  const { differences, lines } = compared(NAMES, "5 13 * * * a\n5 13 * * * a\n");
  expect([differences, lines.map(({ tallies }) => tallies[0].runs)]).toEqual([[], [1, 1]]);
});

test("cost shows why System V left polling, and why Vixie went back", () => {
  const all = finish(measureCosts(["v7", "sysv", "vixie"].map(engine), 100));
  const [v7, sysv, vixie] = all.filter(({ load, lines }) => load === "idle" && lines === 100);
  expect([v7, sysv, vixie].map(({ wakeups, editDelay }) => [wakeups, editDelay])).toEqual([
    [60, 40],
    [2, 1420],
    [60, 40],
  ]);
  expect([v7.compared, vixie.compared]).toEqual([6000, 6000]);
  expect(sysv.compared).toBeLessThan(20);
});
