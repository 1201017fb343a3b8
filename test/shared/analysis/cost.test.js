import { describe, expect, test } from "vitest";
import { measureCosts, measurePlan } from "../../../src/shared/analysis/cost.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { drawCharts } from "../../../src/shared/text/curves.ts";
import { cli, engine, scenario } from "../../helpers.js";

const NAMES = ["v7", "sysv", "vixie", "heap"];
const all = finish(measureCosts(NAMES.map(engine), 1000));
const at = (name, load, lines) =>
  all.find((each) => each.engine === name && each.load === load && each.lines === lines);
const perJob = (...where) => at(...where).compared / at(...where).jobs;

describe("what cost says of each engine is true", () => {
  test("polling compares each line 60 times an hour, whatever the load", () => {
    const polled = all.filter((each) => ["v7", "vixie"].includes(each.engine));
    expect(new Set(polled.map(({ compared, lines }) => compared / lines))).toEqual(new Set([60]));
  });

  test("the event list costs 3 a job at best, and otherwise grows with the table", () => {
    expect([perJob("sysv", "busy", 100), perJob("sysv", "busy", 1000)]).toEqual([3, 3]);
    for (const load of ["typical", "crowded"]) {
      expect(perJob("sysv", load, 1000)).toBeGreaterThan(5 * perJob("sysv", load, 100));
    }
  });

  test.each(["busy", "typical", "crowded"])("the heap costs about 2 log2(n) if %s", (load) => {
    for (const lines of [100, 1000]) {
      expect(Math.abs(perJob("heap", load, lines) - 2 * Math.log2(lines))).toBeLessThan(4);
    }
  });

  test("the event list beats the heap only in its best case", () => {
    const wins = (load) => perJob("sysv", load, 1000) < perJob("heap", load, 1000);
    expect(["busy", "typical", "crowded"].filter(wins)).toEqual(["busy"]);
  });

  test("the Purdue daemon wakes least of those that look, and is slowest to see an edit", () => {
    const idle = NAMES.map((name) => at(name, "idle", 100));
    expect(idle.map(({ wakeups }) => wakeups)).toEqual([60, 2, 60, 0]);
    expect(idle.map(({ editDelay }) => editDelay)).toEqual([40, 1420, 40, 40]);
  });
});

test("the generated tables are the same in every run", () => {
  const small = all.filter((each) => each.engine === "sysv" && each.lines <= 100);
  expect(finish(measureCosts([engine("sysv")], 100))).toEqual(small);
});

test("a plan is measured with its start-up", () => {
  const plan = planScenario(scenario({ duration: "10m", crontabs: { root: "0 0 1 7 * job\n" } }));
  const [sysv] = finish(measurePlan(plan, [engine("sysv")])).totals;
  expect(sysv).toMatchObject({ engine: "sysv", jobs: 0, parsed: 1 });
  expect(sysv.compared).toBeGreaterThan(0);
});

test("180 and 880 are drawn on different rows", () => {
  const curves = [
    { mark: "a", values: [180, 180] },
    { mark: "b", values: [880, 880] },
  ];
  const rows = drawCharts([{ title: "", curves }], ["1", "10"], 80);
  const rowOf = (marks) => rows.findIndex((row) => row.includes(marks));
  expect(rowOf("aa") - rowOf("bb")).toBe(3);
});

describe("the command", () => {
  const ask = (words, input) => cli(["cost", ...words.split(" ")], { input });

  test("fits 80 columns, and explains the heap unasked", () => {
    const [, ...rows] = ask("--lines 1000").stdout.split("\n");
    expect(rows.filter((row) => row.length > 80)).toEqual([]);
    expect(rows.some((row) => row.startsWith("heap: The heap"))).toBe(true);
  });

  test("keeps the JSON fields of release 0.1.0", () => {
    const rows = JSON.parse(ask("-e sysv --lines 10 --format json").stdout);
    expect(rows.find(({ load, lines }) => load === "busy" && lines === 10)).toMatchObject({
      engine: "sysv",
      tables: 1,
      wakeups: 11,
      syscalls: 269,
      parsed: 2,
      compared: 30,
      forks: 20,
      editDelay: 1420,
    });
  });

  test("says when the engines did not run the same jobs", () => {
    const { stdout } = ask("- --start 2025-01-20T12:01 --for 1h -e sysv,vixie", "*/5 * * * * x\n");
    expect(stdout).toContain("sysv started 0 and vixie started 12");
  });

  test.each([
    ["tour --lines 10", "--lines: leave it out"],
    ["--for 1h", "--for needs an input"],
  ])("refuses %s", (words, message) => {
    const { status, stderr } = ask(words);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });
});
