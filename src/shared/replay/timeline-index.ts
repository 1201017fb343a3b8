import { type Difference, Differences, outcomesOf } from "../analysis/differences.ts";
import { type DueMinute, isTrouble, verdicts } from "../analysis/due-minute.ts";
import { RunMatcher } from "../analysis/run-matcher.ts";
import { MARKS, type Mark, markRow } from "../analysis/timeline.ts";
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { Series, type Window } from "./series.ts";

export type Disagreement = Pick<Difference, "line" | "minute" | "outcomes">;

/** The same difference may come round every day. This many of its times are stops; the timeline shows them all. */
const STOPS_PER_DIFFERENCE = 100;

/** Lines times minutes in one stride. It is short, since a key may be waiting. */
const STRIDE = 1000;

/** The second in which a disagreement shows: the first run that is amiss, or else when the minute came. */
function secondOf({ histories, minute, opened }: DueMinute): number {
  const amiss = histories.flatMap((cell) =>
    isTrouble(verdicts(cell, minute)[0]) ? (cell.runs.at(-1)?.elapsed ?? []) : [],
  );
  return amiss.length > 0 ? Math.min(...amiss) : opened;
}

/** A run of all the engines, unrecorded and ahead of the cursor, which finds what the timeline shows. */
export class TimelineIndex {
  readonly disagreements = new Map<number, Disagreement>();
  private readonly series: Map<Mark, Series>[];
  private readonly ledger: RunMatcher;
  private readonly differences: Differences;

  constructor(plan: Plan, engines: readonly Engine[]) {
    this.series = engines.map(
      () => new Map(Object.values(MARKS).map((mark) => [mark, new Series()])),
    );
    this.ledger = new RunMatcher(
      plan,
      engines,
      {
        // It is never traced, but the engines run faster on one kind of machine than on two.
        traceable: true,
        woke: (engine, elapsed) => this.mark(engine, elapsed, MARKS.wake),
        ran: (engine, _line, run) => this.mark(engine, run.elapsed, MARKS.run),
      },
      STRIDE,
    );
    this.differences = new Differences(this.ledger);
  }

  /** Whether all that happens before a second is known for good. */
  knows(until: number): boolean {
    return this.ledger.done || this.ledger.elapsed > until + 2 * this.ledger.settleWindow;
  }

  *extend(until: number): ProgressTask<void> {
    const start = this.ledger.elapsed;
    while (!this.knows(until)) {
      this.advance();
      yield (this.ledger.elapsed - start) /
        (Math.min(this.ledger.plan.duration, until + 3 * this.ledger.settleWindow) - start);
    }
  }

  /** The marks on one engine's lane. */
  slots(engine: number, window: Window): Uint8Array {
    const slots = new Uint8Array(window.count);
    for (const [mark, series] of this.series[engine] ?? []) series.paint(slots, window, mark);
    for (const { kind, elapsed } of this.ledger.watched[engine]?.disturbances ?? []) {
      const single = new Series();
      single.add(elapsed);
      single.paint(slots, window, kind === "death" ? MARKS.death : MARKS.step);
    }
    return slots;
  }

  nextJob(
    engines: readonly number[],
    second: number,
    direction: 1 | -1,
  ): ProgressTask<number | undefined> {
    return this.search(second, direction, () =>
      engines.flatMap(
        (engine) => this.series[engine]?.get(MARKS.run)?.beyond(second, direction) ?? [],
      ),
    );
  }

  nextDisagreement(second: number, direction: 1 | -1): ProgressTask<number | undefined> {
    return this.search(second, direction, () =>
      [...this.disagreements.keys()].filter((each) => (each - second) * direction > 0),
    );
  }

  private *search(
    second: number,
    direction: 1 | -1,
    candidates: () => number[],
  ): ProgressTask<number | undefined> {
    yield* this.extend(second);
    for (;;) {
      const [best] = candidates().sort((a, b) => (a - b) * direction);
      if (direction < 0 || this.knows(best ?? Infinity)) return best;
      this.advance();
      yield this.ledger.elapsed / this.ledger.plan.duration;
    }
  }

  private mark(engine: number, elapsed: number, mark: Mark): void {
    this.series[engine]?.get(mark)?.add(elapsed);
  }

  private advance(): void {
    for (const row of this.ledger.advance()) {
      const difference = this.differences.add(row);
      if (!difference) continue;
      markRow(row, (engine, elapsed, mark) => this.mark(engine, elapsed, mark));
      // A line that one engine merely cannot read is a disagreement once, not at each of its runs.
      const troubled = difference.outcomes.some((outcome) => isTrouble(outcome.verdicts[0]));
      if (!difference.disagreement || difference.count > (troubled ? STOPS_PER_DIFFERENCE : 1))
        continue;
      const second = secondOf(row);
      if (!this.disagreements.has(second))
        this.disagreements.set(second, {
          line: row.line,
          minute: row.minute,
          outcomes: outcomesOf(this.ledger, row),
        });
    }
  }
}
