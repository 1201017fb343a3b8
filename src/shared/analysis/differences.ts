/** What each engine did with a due minute, and the groups of minutes that went alike. */
import type { Engine } from "../engine/engine.ts";
import { labelOf } from "../engine/label.ts";
import { grouped } from "../grouped.ts";
import { clockTime } from "../words.ts";
import type { Cause } from "./causes/cause.ts";
import { Evidence } from "./causes/evidence.ts";
import { findCause } from "./causes/find-cause.ts";
import {
  type DueMinute,
  disagree,
  followsTheClock,
  isOrdinary,
  isTrouble,
  type MinuteHistory,
  type TableLine,
  troublesOf,
  type Verdict,
  verdicts,
} from "./due-minute.ts";
import { numberedAt } from "./line-numbers.ts";
import type { RunMatcher } from "./run-matcher.ts";

export interface Outcome {
  readonly engine: string;
  /** The engine as text names it. */
  readonly label: string;
  readonly verdicts: readonly Verdict[];
  /** What happened, in a few words: `late, at 02:56:01`. */
  readonly summary: string;
  /** Whether a verdict of lost or twice is only a wildcard job following the clock. */
  readonly asDesigned: boolean;
  readonly cause: Cause;
  /** Whether the summary and the cause tell how the job ended, and not what cron did. */
  readonly isAboutEnding?: boolean;
}

/** All the minutes of one line that went the same way, for the same reasons. */
export interface Difference {
  readonly line: TableLine;
  readonly minute: number;
  lastMinute: number;
  count: number;
  /** Unless the engines disagree, this is what they all have in common. */
  readonly kind: "disagreement" | "trouble" | "pending" | "as-designed";
  /** Those of its first minute. */
  readonly outcomes: readonly Outcome[];
}

const STARTS_SHOWN = 3;
const BY_DESIGN = "A wildcard job follows the clock";

function summarize(history: MinuteHistory, minute: number, asDesigned: boolean): string {
  const all = verdicts(history, minute);
  if (all[0] === "pending") return "still waiting when the run ends";
  if (all[0] === "none") return "did not run";
  if (all[0] === "lost") return asDesigned ? "skipped, as designed" : "lost";
  const starts = history.runs.slice(0, STARTS_SHOWN).map((run) => clockTime(run.wall));
  const times = starts.join(" and ");
  if (asDesigned) return `ran at ${times}, as designed`;
  return isTrouble(all[0]) ? `${all.join(", ")}, at ${times}` : `ran at ${times}`;
}

/** What each engine did with a minute that has just settled, and why. */
export function outcomesOf(matcher: RunMatcher, due: DueMinute): Outcome[] {
  return due.histories.map((history, engine) => {
    const cause = findCause(new Evidence(matcher, due, engine));
    // A daemon that was stopped before it saw the change of the clock did not choose to follow it.
    const wasStopped = cause.kind === "down" || cause.kind === "unknown";
    const asDesigned = followsTheClock(due, history) && !wasStopped;
    const sentence = asDesigned ? `${cause.sentence}. ${BY_DESIGN}` : cause.sentence;
    const which = matcher.engines[engine] as Engine;
    return {
      engine: which.name,
      label: labelOf(which),
      verdicts: verdicts(history, due.minute),
      summary: summarize(history, due.minute, asDesigned),
      asDesigned,
      cause: { ...cause, sentence },
    };
  });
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

function verdictWords({ verdicts: [verdict], asDesigned }: Outcome): string {
  if (asDesigned) return "follows the clock";
  if (verdict === "pending") return "still waiting";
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

function kindOf(due: DueMinute): Difference["kind"] | undefined {
  const { histories, minute } = due;
  if (disagree(due)) return "disagreement";
  if (histories.some((history) => troublesOf(due, history).length > 0)) return "trouble";
  if (histories.some((history) => verdicts(history, minute)[0] === "pending")) return "pending";
  if (histories.some((history) => followsTheClock(due, history))) return "as-designed";
  return undefined;
}

/** Sorts settled minutes into differences. */
export class Differences {
  readonly all: Difference[] = [];
  private readonly byLine = new Map<TableLine, Map<string, Difference>>();

  constructor(private readonly matcher: RunMatcher) {}

  /** The difference that a minute belongs to, unless there is nothing to remark on. */
  add(due: DueMinute): Difference | undefined {
    if (isOrdinary(due)) return undefined;
    const kind = kindOf(due);
    if (!kind) return undefined;
    const { line, minute } = due;

    const known = this.byLine.get(line) ?? new Map<string, Difference>();
    const key = `${kind} ${this.patternOf(due)}`;
    let difference = known.get(key);
    if (!difference) {
      const outcomes = outcomesOf(this.matcher, due);
      const numbered = numberedAt(this.matcher.tables, line, due.opened);
      difference = { line: numbered, minute, lastMinute: minute, count: 0, kind, outcomes };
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
