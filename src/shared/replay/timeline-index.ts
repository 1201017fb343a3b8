import { type Difference, Differences, outcomesOf } from "../analysis/differences.ts";
import { type DueMinute, isTrouble, verdicts } from "../analysis/due-minute.ts";
import { RunMatcher } from "../analysis/run-matcher.ts";
import { disturbanceMark, MARKS, type Mark, markTroubles } from "../analysis/timeline.ts";
import type { RunListener } from "../analysis/watched-engine.ts";
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Direction } from "./cursor.ts";
import { SecondSet, type TimelineWindow } from "./second-set.ts";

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
  /** For each engine and each kind of mark, the seconds that have it. */
  private readonly marked: Map<Mark, SecondSet>[];
  private readonly matcher: RunMatcher;
  private readonly differences: Differences;

  constructor(plan: Plan, engines: readonly Engine[]) {
    const kinds = Object.values(MARKS);
    this.marked = engines.map(() => new Map(kinds.map((mark) => [mark, new SecondSet()])));
    const listener: RunListener = {
      // It is never traced, but the engines run faster on one kind of machine than on two.
      traceable: true,
      woke: (engine, elapsed) => this.mark(engine, elapsed, MARKS.wake),
      ran: (engine, _line, run) => this.mark(engine, run.elapsed, MARKS.run),
    };
    this.matcher = new RunMatcher(plan, engines, listener, WORK_PER_SLICE);
    this.differences = new Differences(this.matcher);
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
      this.advance();
      yield (this.matcher.elapsed - start) / (end - start);
    }
  }

  /** The marks on one engine's part of the timeline. */
  slots(engine: number, window: TimelineWindow): Uint8Array {
    const slots = new Uint8Array(window.count);
    for (const [mark, seconds] of this.marked[engine] ?? []) seconds.paint(slots, window, mark);
    for (const disturbance of this.matcher.watched[engine]?.disturbances ?? []) {
      const single = new SecondSet();
      single.add(disturbance.elapsed);
      single.paint(slots, window, disturbanceMark(disturbance));
    }
    return slots;
  }

  nextJob(
    engines: readonly number[],
    second: number,
    direction: Direction,
  ): ProgressTask<number | undefined> {
    const nextOf = (engine: number): number | undefined =>
      this.marked[engine]?.get(MARKS.run)?.beyond(second, direction);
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
      this.advance();
      yield this.matcher.elapsed / this.matcher.plan.duration;
    }
  }

  private mark(engine: number, elapsed: number, mark: Mark): void {
    this.marked[engine]?.get(mark)?.add(elapsed);
  }

  private advance(): void {
    for (const due of this.matcher.advance()) {
      const difference = this.differences.add(due);
      if (!difference) continue;
      markTroubles(due, (engine, elapsed, mark) => this.mark(engine, elapsed, mark));
      if (difference.kind === "disagreement") this.addDisagreement(due, difference);
    }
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
