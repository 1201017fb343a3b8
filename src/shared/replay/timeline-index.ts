import { type Difference, Differences, outcomesOf } from "../analysis/differences.ts";
import { type DueMinute, isTrouble, verdicts } from "../analysis/due-minute.ts";
import type { RunMatcher } from "../analysis/run-matcher.ts";
import { Timeline } from "../analysis/timeline/timeline.ts";
import type { Engine } from "../engine/engine.ts";
import { MINUTE } from "../kernel/calendar.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Direction } from "./cursor.ts";

/** One minute of one line on which the engines disagree. */
export type Disagreement = Pick<Difference, "line" | "minute" | "outcomes">;

/** The same difference may come round every day. The stepper stops at this many of its minutes. */
const STOPS_PER_DIFFERENCE = 100;

/** Lines times minutes in one slice of work. It is small, since a key may be waiting. */
const WORK_PER_SLICE = 1000;

/** The second in which a disagreement shows: the first run in trouble, or when the minute came. */
function secondOf({ histories, minute, opened }: DueMinute): number {
  const troubled = histories.filter((history) => isTrouble(verdicts(history, minute)[0]));
  const starts = troubled.flatMap(({ runs }) => runs.at(-1)?.elapsed ?? []);
  return starts.length > 0 ? Math.min(...starts) : opened;
}

/** Runs all the engines ahead of the cursor, without recording, to find what the timeline shows. */
export class TimelineIndex {
  /** By the elapsed second in which each shows. */
  readonly disagreements = new Map<number, Disagreement>();
  /** What has been found so far. `knows` says how much of it is final. */
  readonly found: Timeline;
  private readonly matcher: RunMatcher;
  private readonly differences: Differences;
  /** Whether a minute, the least that the matcher advances, is too much for one slice. */
  private readonly isLarge: boolean;

  constructor(plan: Plan, engines: readonly Engine[]) {
    this.found = new Timeline(plan, engines, { isStepped: true, workPerAdvance: WORK_PER_SLICE });
    this.matcher = this.found.matcher;
    this.differences = new Differences(this.matcher);
    this.isLarge = this.matcher.lines.length > WORK_PER_SLICE;
  }

  /** Whether all that happens before a second is known for good. */
  knows(until: number): boolean {
    const { done, elapsed, settleWindow } = this.matcher;
    return done || elapsed > until + 2 * settleWindow;
  }

  /** Works until it knows all that happens before a second. */
  *extend(until: number): ProgressTask<void> {
    const { elapsed: start, plan, settleWindow } = this.matcher;
    const end = Math.min(plan.duration, until + 3 * settleWindow);
    while (!this.knows(until)) {
      yield* this.advance((this.matcher.elapsed - start) / (end - start));
    }
  }

  nextJob(
    engines: readonly number[],
    second: number,
    direction: Direction,
  ): ProgressTask<number | undefined> {
    const nextOf = (engine: number): number | undefined => {
      const track = this.found.histories[engine]?.track;
      return direction > 0 ? track?.firstAfter("run", second) : track?.lastBefore("run", second);
    };
    return this.search(second, direction, () => engines.flatMap((engine) => nextOf(engine) ?? []));
  }

  nextDisagreement(second: number, direction: Direction): ProgressTask<number | undefined> {
    const isBeyond = (each: number): boolean => (each - second) * direction > 0;
    return this.search(second, direction, () => [...this.disagreements.keys()].filter(isBeyond));
  }

  /** The nearest of the candidates, once the run has gone so far that no nearer one can appear. */
  private *search(
    second: number,
    direction: Direction,
    candidates: () => number[],
  ): ProgressTask<number | undefined> {
    yield* this.extend(second);
    for (;;) {
      const [nearest] = candidates().sort((a, b) => (a - b) * direction);
      if (direction < 0 || this.knows(nearest ?? Infinity)) return nearest;
      yield* this.advance(this.matcher.elapsed / this.matcher.plan.duration);
    }
  }

  /** Goes on for a while. Wherever it pauses, it yields `progress`. */
  private *advance(progress: number): ProgressTask<void> {
    const { elapsed, plan, watched } = this.matcher;
    if (this.isLarge) {
      for (const engine of watched) {
        engine.runUntil(Math.min(plan.duration, elapsed + MINUTE));
        yield progress;
      }
    }
    this.settle();
    yield progress;
  }

  private settle(): void {
    for (const due of this.matcher.advance()) {
      const difference = this.differences.add(due);
      if (!difference) continue;
      this.found.add(due);
      if (difference.kind === "disagreement") this.addDisagreement(due, difference);
    }
    // Tables are read when a minute begins, so one that was written in the last has not been.
    if (this.matcher.done) for (const { tables } of this.matcher.watched) tables.onDisk();
  }

  private addDisagreement(due: DueMinute, { outcomes, count }: Difference): void {
    // A line that one engine merely cannot read is a disagreement once, not at each of its runs.
    const hasTrouble = outcomes.some((outcome) => isTrouble(outcome.verdicts[0]));
    if (count > (hasTrouble ? STOPS_PER_DIFFERENCE : 1)) return;
    const second = secondOf(due);
    if (this.disagreements.has(second)) return;
    const { line, minute } = due;
    this.disagreements.set(second, { line, minute, outcomes: outcomesOf(this.matcher, due) });
  }
}
