/** Engines side by side: where they disagree and why, what each line got, and what each cost. */
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Costs, HangEvent, NoticeEvent } from "../simulation/events.ts";
import { type Difference, Differences } from "./differences.ts";
import { isTrouble, type TableLine, type Trouble, troublesOf } from "./due-minute.ts";
import { numberedAt } from "./line-numbers.ts";
import { RunMatcher } from "./run-matcher.ts";
import { disturbanceMark, MARKS, type Mark, markTroubles } from "./timeline.ts";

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

function emptyTally(): Tally {
  return { runs: 0, lost: 0, twice: 0, merged: 0, late: 0, early: 0 };
}

/** 0 for a run that is lost or doubled, 1 for other troubles, and 2 for a line read differently. */
function mildness({ outcomes }: Difference): number {
  const all = outcomes.flatMap(({ asDesigned, verdicts }) => (asDesigned ? [] : verdicts));
  if (all.includes("lost") || all.includes("twice")) return 0;
  return all.some(isTrouble) ? 1 : 2;
}

/** Disagreements come first, and the worst of them at the top. The first minute counts for less. */
function rank(difference: Difference): number {
  const isAtStartUp = difference.outcomes.some(({ cause }) => cause.kind === "start-up");
  return (
    (difference.kind === "disagreement" ? 0 : 4) + mildness(difference) + (isAtStartUp ? 1 : 0)
  );
}

export function* compare(plan: Plan, engines: readonly Engine[]): ProgressTask<Comparison> {
  const tallies = new Map<TableLine, Tally[]>();
  const marks = engines.map(() => new Uint8Array(SLOTS));

  function talliesOf(line: TableLine): Tally[] {
    const found = tallies.get(line) ?? engines.map(emptyTally);
    tallies.set(line, found);
    return found;
  }

  function count(engine: number, line: TableLine, what: keyof Tally): void {
    const tally = talliesOf(line)[engine] as Tally;
    tally[what]++;
  }

  function mark(engine: number, elapsed: number, kind: Mark): void {
    const slots = marks[engine] as Uint8Array;
    const slot = Math.floor((elapsed / plan.duration) * SLOTS);
    slots[slot] = (slots[slot] ?? 0) | kind;
  }

  const matcher = new RunMatcher(plan, engines, {
    woke: (engine, elapsed) => mark(engine, elapsed, MARKS.wake),
    ran(engine, line, run) {
      count(engine, line, "runs");
      mark(engine, run.elapsed, MARKS.run);
    },
  });
  const differences = new Differences(matcher);
  while (!matcher.done) {
    for (const due of matcher.advance()) {
      if (!differences.add(due)) continue;
      markTroubles(due, mark);
      for (const [engine, history] of due.histories.entries()) {
        for (const trouble of troublesOf(due, history)) count(engine, due.line, trouble);
      }
    }
    yield matcher.elapsed / plan.duration;
  }
  for (const [engine, { disturbances }] of matcher.watched.entries()) {
    for (const each of disturbances) mark(engine, each.elapsed, disturbanceMark(each));
  }

  const finalStates = matcher.watched.flatMap(({ atEnd }) => atEnd ?? []);
  const events = finalStates.flatMap((state) => state.events);
  return {
    plan,
    engines,
    differences: differences.all.toSorted((a, b) => rank(a) - rank(b)),
    lines: matcher.lines.map((line) => ({
      line: numberedAt(matcher.tables, line, plan.duration),
      tallies: talliesOf(line),
    })),
    marks,
    costs: finalStates.map(({ costs }) => costs),
    notices: events.filter((event) => event.type === "notice" || event.type === "hang"),
  };
}
