/** What each engine did with a due minute, and the groups of minutes that went alike. */
import { grouped } from "../grouped.ts";
import { clockTime } from "../words.ts";
import type { Cause } from "./causes/cause.ts";
import { Evidence } from "./causes/evidence.ts";
import { findCause } from "./causes/find-cause.ts";
import {
  type DueMinute,
  disagree,
  isOrdinary,
  isTrouble,
  type MinuteHistory,
  type TableLine,
  type Verdict,
  verdicts,
} from "./due-minute.ts";
import type { RunMatcher } from "./run-matcher.ts";

export interface Outcome {
  readonly engine: string;
  readonly verdicts: readonly Verdict[];
  /** What happened, in a few words: `late, at 02:56:01`. */
  readonly summary: string;
  readonly cause: Cause;
}

/** All the minutes of one line that went the same way, for the same reasons. */
export interface Difference {
  readonly line: TableLine;
  readonly minute: number;
  lastMinute: number;
  count: number;
  /** False if every engine had the same trouble. */
  readonly disagreement: boolean;
  /** Those of its first minute. */
  readonly outcomes: readonly Outcome[];
}

const STARTS_SHOWN = 3;

function summarize(history: MinuteHistory, minute: number): string {
  const all = verdicts(history, minute);
  if (all[0] === "none") return "did not run";
  if (all[0] === "lost") return "lost";
  const starts = history.runs.slice(0, STARTS_SHOWN).map((run) => clockTime(run.wall));
  const times = starts.join(" and ");
  return isTrouble(all[0]) ? `${all.join(", ")}, at ${times}` : `ran at ${times}`;
}

/** What each engine did with a minute that has just settled, and why. */
export function outcomesOf(matcher: RunMatcher, due: DueMinute): Outcome[] {
  return due.histories.map((history, engine) => ({
    engine: matcher.engines[engine]?.name ?? "",
    verdicts: verdicts(history, due.minute),
    summary: summarize(history, due.minute),
    cause: findCause(new Evidence(matcher, due, engine)),
  }));
}

/** Takes out the opening that causes share, such as "the clock was set back…", to say it once. */
export function withoutContext(all: readonly Outcome[]): { context: string; outcomes: Outcome[] } {
  const context = all.find(({ cause }) => cause.context)?.cause.context ?? "";
  const outcomes = all.map((outcome) => {
    const { cause } = outcome;
    if (cause.context !== context) return outcome;
    const sentence = cause.sentence.slice(`${context}; `.length);
    return { ...outcome, cause: { ...cause, sentence } };
  });
  return { context, outcomes };
}

function verdictWords({ verdicts: [verdict] }: Outcome): string {
  if (verdict === "none") return "did not run";
  if (verdict === "extra") return "ran";
  return verdict ?? "";
}

/** Puts engines with the same verdict together: `first, second: late; third: did not run`. */
export function summarizeVerdicts(outcomes: readonly Outcome[]): string {
  const parts = grouped(outcomes, verdictWords).map((group) => {
    const names = group.map(({ engine }) => engine);
    return `${names.join(", ")}: ${verdictWords(group[0])}`;
  });
  return parts.join("; ");
}

/** Sorts settled minutes into differences. */
export class Differences {
  readonly all: Difference[] = [];
  private readonly byLine = new Map<TableLine, Map<string, Difference>>();

  constructor(private readonly matcher: RunMatcher) {}

  /** The difference that a minute belongs to, unless there is nothing to remark on. */
  add(due: DueMinute): Difference | undefined {
    if (isOrdinary(due)) return undefined;
    const { line, minute, histories } = due;
    const disagreement = disagree(due);
    const hasTrouble = histories.some((history) => isTrouble(verdicts(history, minute)[0]));
    if (!disagreement && !hasTrouble) return undefined;

    const known = this.byLine.get(line) ?? new Map<string, Difference>();
    const key = `${disagreement} ${this.patternOf(due)}`;
    let difference = known.get(key);
    if (!difference) {
      const outcomes = outcomesOf(this.matcher, due);
      difference = { line, minute, lastMinute: minute, count: 0, disagreement, outcomes };
      known.set(key, difference);
      this.byLine.set(line, known);
      this.all.push(difference);
    }
    difference.count++;
    difference.lastMinute = Math.max(difference.lastMinute, minute);
    return difference;
  }

  /** Text that is equal for two minutes if they have the same verdicts and kinds of cause. */
  private patternOf(due: DueMinute): string {
    const parts = due.histories.map((history, engine) => {
      const all = verdicts(history, due.minute);
      if (!isTrouble(all[0])) return all[0];
      return `${all} ${findCause(new Evidence(this.matcher, due, engine)).kind}`;
    });
    return parts.join();
  }
}
