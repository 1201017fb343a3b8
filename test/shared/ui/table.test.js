import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { pageOfEngines } from "../../../src/shared/ui/engine-pages.ts";
import { PANELS } from "../../../src/shared/ui/panels/index.ts";
import { lesson, stepper } from "./stepper.js";

function tableAt(name, elapsed, height = 10, engines = undefined) {
  const opened = stepper(lesson(name), engines);
  opened.goTo(elapsed, true);
  return opened.panel("table", 80, height).trimEnd().split("\n");
}

test("what each engine has done stands in its column", () => {
  expect(tableAt("clock-forward", 285)).toEqual([
    " 30 2 * * * backup",
    "  ● 02:56, late       ● 02:56, late       × lost 02:30        ● 02:56, late",
    " 0,20,40 * * * * poll",
    "  ● 02:56, 3 runs     ● 02:56, merged     ø skipped 02:40     ø skipped 02:40",
  ]);
});

test("what all engines have done stands beside the line", () => {
  expect(tableAt("tour", 0)[0]).toMatch(/^ 30 2 \* \* \* backup +not yet$/);
});

test("runs are counted to the very statement", () => {
  const opened = stepper(lesson("tour"), ["v7"]);
  opened.goTo(270);
  const { session } = opened.controller;
  const [position] = session.cursor.positions;
  const polls = position.second.jobs.filter(({ origin }) => origin.text.includes("poll"));
  const pollAt = (index) => {
    session.cursor = { elapsed: 270, positions: [{ ...position, index }] };
    return /poll +(.*)/.exec(opened.panel("table", 80, 4))[1];
  };
  expect(pollAt(polls[0].snapshot)).toBe("not yet");
  expect(pollAt(polls[2].snapshot)).toBe("● 02:56, 2 runs");
  expect(pollAt(polls[2].snapshot + 1)).toBe("● 02:56, 3 runs");
});

test("the table is as it is at the cursor", () => {
  expect(tableAt("edits", 119).join()).toContain("backup");
  expect(tableAt("edits", 120)).toEqual([" 5,35 * * * * first  not yet"]);
});

test("a line that an engine refuses, or does not read, says so", () => {
  const rows = tableAt("bugs", 200, 10, ["v7", "debian"]);
  expect(rows.at(-2)).toBe(" alice: 60 1 0 * * * six-fields");
  expect(rows.at(-1)).toMatch(/^ {2}not read +table dropped: bad minute$/);
});

test("with few rows a line takes one, and troubled lines come first", () => {
  expect(tableAt("clock-forward", 285, 2)[0]).toMatch(/backup +● 02:56 +● 02:56 +× lost +● 02:56$/);
  expect(tableAt("hundred-users", 60, 3).at(-1)).toBe(" and 298 more lines");
  const quiet = "0 9 * * * quiet\n".repeat(20);
  const opened = stepper({ ...lesson("tour"), crontabs: { root: `${quiet}30 2 * * * backup\n` } });
  opened.goTo(600);
  expect(opened.panel("table", 80, 3)).toMatch(/^ 30 2 \* \* \* backup/);
});

const LESSONS = readdirSync("docs/lessons").map((file) => file.slice(3, -".yaml".length));

test.each(LESSONS)("no line of %s is cut short at 80 columns", (name) => {
  const opened = stepper(lesson(name));
  opened.goTo(600, true);
  const rows = PANELS.table.rows({ view: opened.controller, engine: 0, width: 80 });
  for (const height of [Math.min(rows, 20), 3]) {
    const lines = opened.panel("table", 80, height).split("\n");
    const withText = lines.filter((row) => /^ \S/.test(row));
    expect(withText.length).toBeGreaterThan(0);
    expect(withText.filter((row) => /^ \S+( \S+)*…/.test(row))).toEqual([]);
  }
});

test("engines that do not fit are shown a page at a time", () => {
  const six = [0, 1, 2, 3, 4, 5];
  expect(pageOfEngines(six, 4, 2)).toEqual([0, 1, 2]);
  expect(pageOfEngines(six, 4, 4)).toEqual([3, 4, 5]);
  expect(pageOfEngines(six, 6, 4)).toEqual(six);
});
