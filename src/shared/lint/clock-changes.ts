/** Jobs that the zone's coming clock changes will lose or double, found by living through those nights. */

import { type DueMinute, isOrdinary, verdicts } from "../analysis/due-minute.ts";
import { RunMatcher } from "../analysis/run-matcher.ts";
import type { Engine, ParsedLine } from "../engine/engine.ts";
import { allowsAll } from "../engine/schedule.ts";
import { DAY, HOUR } from "../kernel/calendar.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { clockFace, dayAndTime, grouped } from "../words.ts";
import { effectsOn, type Finding } from "./findings.ts";
import type { CheckedLine } from "./table.ts";

export interface CheckedTable {
  readonly name: string;
  readonly lines: readonly CheckedLine[];
}

/** A line that runs in every hour has one hour less or more to run in, and that is no fault. */
function isAtRisk({ takes }: CheckedLine, hours: readonly number[]): boolean {
  const readings = takes.flatMap(({ line }) => line ?? []);
  const isNear = (line: ParsedLine): boolean =>
    Boolean(line.zone || line.delay) || hours.some((hour) => line.accepts("hour", hour));
  return readings.some(isNear) && !readings.some((line) => allowsAll(line, "hour"));
}

/** The plan with the jobs that are not at risk in these hours made into comments, so that a large table is quick too. */
function narrowed(plan: Plan, tables: readonly CheckedTable[], hours: readonly number[]): Plan {
  const byName = new Map(tables.toReversed().map(({ name, lines }) => [name, lines]));
  const narrow = (name: string, text: string): string => {
    const texts = text.split("\n");
    for (const line of byName.get(name) ?? [])
      if (!isAtRisk(line, hours)) texts[line.origin.line - 1] = "#";
    return texts.join("\n");
  };
  return {
    ...plan,
    crontabs: plan.crontabs.map(({ pw, text }) => ({ pw, text: narrow(pw.pw_name, text) })),
    files: plan.files.map((file) => ({ ...file, text: narrow(file.path, file.text) })),
    events: [],
  };
}

export function* checkClockChanges(
  plan: Plan,
  engines: readonly Engine[],
  tables: readonly CheckedTable[],
): ProgressTask<Finding[]> {
  const { zone } = plan;
  const findings: Finding[] = [];
  const changes = [...zone.changes(plan.start, plan.start + 366 * DAY)];
  for (const [done, at] of changes.entries()) {
    const [before, after] = [zone.periodAt(at - 1).offset, zone.periodAt(at).offset];
    const margin = Math.min(Math.abs(after - before), 3 * HOUR);
    const first = Math.floor((at + Math.min(before, after) - margin) / HOUR);
    const length = Math.ceil((Math.abs(after - before) + 2 * margin) / HOUR) + 1;
    const hours = Array.from({ length }, (_, index) => (first + index) % 24);
    const night = {
      ...narrowed(plan, tables, hours),
      start: at - margin - 30,
      duration: 2 * margin + HOUR,
    };
    const ledger = new RunMatcher(night, engines);
    const rows: DueMinute[] = [];
    while (!ledger.done) {
      for (const row of ledger.advance())
        if (row.opened > 0 && row.opened < 2 * margin + 60 && !isOrdinary(row)) rows.push(row);
      yield (done + ledger.elapsed / ledger.plan.duration) / changes.length;
    }
    const move = `when the clocks go from ${clockFace((at + before) / 60)} to ${clockFace((at + after) / 60)}`;
    for (const verdict of ["lost", "twice"] as const) {
      const suffers = (row: DueMinute, index: number): boolean => {
        const cell = row.histories[index];
        return (
          cell !== undefined &&
          verdicts(cell, row.minute)[0] === verdict &&
          cell.passes[0]?.daemon === "up"
        );
      };
      const hit = rows.filter((row) => engines.some((_, index) => suffers(row, index)));
      for (const group of grouped(hit, ({ line }) => `${line.table} ${line.key}`)) {
        const [{ line, minute }] = group;
        findings.push({
          rule: verdict === "lost" ? "clock-change-loses" : "clock-change-doubles",
          table: line.table,
          line: line.origin.line,
          column: line.origin.text.search(/\S/) + 1,
          message: `the run for ${dayAndTime(minute)} ${verdict === "lost" ? "is lost" : "happens twice"} ${move}`,
          mend: `keep the job outside ${[before, after]
            .sort((a, b) => a - b)
            .map((offset) => clockFace((at + offset) / 60))
            .join(" to ")}`,
          effects: effectsOn(
            engines,
            (_, index) => group.some((row) => suffers(row, index)) && "affected",
          ),
        });
      }
    }
  }
  return findings;
}
