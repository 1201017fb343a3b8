/** Engines side by side: where they disagree and why, what each line got, and what each engine cost. */
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Costs, HangEvent, NoticeEvent } from "../simulation/events.ts";
import { type Difference, Differences } from "./differences.ts";
import { isTrouble, type TableLine, type Trouble, verdicts } from "./due-minute.ts";
import { RunMatcher } from "./run-matcher.ts";
import { MARKS, type Mark, markRow } from "./timeline.ts";

export type Tally = Record<Trouble | "runs", number>;

export interface Comparison {
  readonly plan: Plan;
  readonly engines: readonly Engine[];
  readonly differences: readonly Difference[];
  readonly lines: readonly { readonly line: TableLine; readonly tallies: readonly Tally[] }[];
  /** For each engine, the marks in each of `SLOTS` equal parts of the run. */
  readonly marks: readonly Uint8Array[];
  readonly costs: readonly Costs[];
  readonly notices: readonly (NoticeEvent | HangEvent)[];
}

const SLOTS = 1440;

/** Lost and doubled runs come first, then other troubles, then lines that are merely read differently. */
function weight({ outcomes, disagreement }: Difference): number {
  const all = outcomes.flatMap((outcome) => outcome.verdicts);
  const harm = all.includes("lost") || all.includes("twice") ? 0 : all.some(isTrouble) ? 1 : 2;
  return (
    (disagreement ? 0 : 4) + harm + Number(outcomes.some(({ cause }) => cause.kind === "start-up"))
  );
}

export function* compare(plan: Plan, engines: readonly Engine[]): ProgressTask<Comparison> {
  const tallies = new Map<TableLine, Tally[]>();
  const talliesOf = (line: TableLine): Tally[] => {
    if (!tallies.has(line))
      tallies.set(
        line,
        engines.map(() => ({ runs: 0, lost: 0, twice: 0, merged: 0, late: 0, early: 0 })),
      );
    return tallies.get(line) as Tally[];
  };
  const marks = engines.map(() => new Uint8Array(SLOTS));
  const mark = (engine: number, elapsed: number, kind: Mark): void => {
    const slots = marks[engine] as Uint8Array;
    const slot = Math.floor((elapsed / plan.duration) * SLOTS);
    slots[slot] = (slots[slot] as number) | kind;
  };
  const ledger = new RunMatcher(plan, engines, {
    woke: (engine, elapsed) => mark(engine, elapsed, MARKS.wake),
    ran(engine, line, run) {
      (talliesOf(line)[engine] as Tally).runs++;
      mark(engine, run.elapsed, MARKS.run);
    },
  });
  const differences = new Differences(ledger);
  while (!ledger.done) {
    for (const row of ledger.advance()) {
      if (!differences.add(row)) continue;
      markRow(row, mark);
      for (const [engine, cell] of row.histories.entries()) {
        for (const verdict of verdicts(cell, row.minute))
          if (isTrouble(verdict)) (talliesOf(row.line)[engine] as Tally)[verdict]++;
      }
    }
    yield ledger.elapsed / plan.duration;
  }
  for (const [engine, { disturbances }] of ledger.watched.entries()) {
    for (const { kind, elapsed } of disturbances)
      mark(engine, elapsed, kind === "death" ? MARKS.death : MARKS.step);
  }
  const simulations = ledger.watched.map(({ simulation }) => simulation);
  return {
    plan,
    engines,
    differences: differences.all.toSorted((a, b) => weight(a) - weight(b)),
    lines: ledger.lines.map((line) => ({ line, tallies: talliesOf(line) })),
    marks,
    costs: simulations.map(({ costs }) => costs),
    notices: simulations.flatMap(
      (simulation) => simulation.takeEvents() as (NoticeEvent | HangEvent)[],
    ),
  };
}
