import { type Cause, describeOutcome, inquire } from "./causes.ts";
import {
  type DueMinute,
  disagree,
  isOrdinary,
  isTrouble,
  type TableLine,
  type Verdict,
  verdicts,
} from "./due-minute.ts";
import type { RunMatcher } from "./run-matcher.ts";

export interface Outcome {
  readonly engine: string;
  readonly verdicts: readonly Verdict[];
  readonly summary: string;
  readonly cause: Cause;
}

/** All the minutes of one line that went the same way for the same reasons. The outcomes are those of the first. */
export interface Difference {
  readonly line: TableLine;
  readonly minute: number;
  lastMinute: number;
  count: number;
  /** False if every engine had the same trouble. */
  readonly disagreement: boolean;
  readonly outcomes: readonly Outcome[];
}

/** What each engine did with a row that has just settled, and why. */
export function outcomesOf(ledger: RunMatcher, row: DueMinute): Outcome[] {
  return row.histories.map((cell, index) => ({
    engine: ledger.engines[index]?.name ?? "",
    verdicts: verdicts(cell, row.minute),
    summary: describeOutcome(cell, row.minute),
    cause: inquire(ledger, row, index).whole(),
  }));
}

/** Takes out the opening that the causes share, such as "the clock was set back…", so that it can be said once. */
export function withoutContext(all: readonly Outcome[]): { context: string; outcomes: Outcome[] } {
  const [context = ""] = all.flatMap(({ cause }) => cause.context || []);
  const outcomes = all.map((outcome) =>
    context && outcome.cause.context === context
      ? {
          ...outcome,
          cause: { ...outcome.cause, sentence: outcome.cause.sentence.slice(context.length + 2) },
        }
      : outcome,
  );
  return { context, outcomes };
}

/** Sorts settled rows into differences. */
export class Differences {
  private readonly byLine = new Map<TableLine, Map<string, Difference>>();
  readonly all: Difference[] = [];

  constructor(private readonly ledger: RunMatcher) {}

  /** The difference that a row belongs to, unless there is nothing to remark on. */
  add(row: DueMinute): Difference | undefined {
    if (isOrdinary(row)) return undefined;
    const { line, minute, histories } = row;
    const each = histories.map((cell) => verdicts(cell, minute));
    const disagreement = disagree(row);
    if (!disagreement && !isTrouble(each[0]?.[0])) return undefined;
    const signature =
      disagreement +
      each
        .map((all, engine) =>
          isTrouble(all[0]) ? `${all} ${inquire(this.ledger, row, engine).whole().kind}` : all[0],
        )
        .join();
    const known = this.byLine.get(line) ?? new Map<string, Difference>();
    let difference = known.get(signature);
    if (!difference) {
      difference = {
        line,
        minute,
        lastMinute: minute,
        count: 0,
        disagreement,
        outcomes: outcomesOf(this.ledger, row),
      };
      this.byLine.set(line, known.set(signature, difference));
      this.all.push(difference);
    }
    difference.count++;
    difference.lastMinute = Math.max(difference.lastMinute, minute);
    return difference;
  }
}
