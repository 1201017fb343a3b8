/** A comparison cut down to what fits a page. The text, the Markdown and the slide all say it in these words. */

import type { Comparison, Tally } from "../../analysis/compare.ts";
import { type Difference, type Outcome, withoutContext } from "../../analysis/differences.ts";
import { type TableLine, TROUBLES } from "../../analysis/due-minute.ts";
import { grouped } from "../../grouped.ts";
import type { Costs } from "../../simulation/events.ts";
import { dayAndTime } from "../../words.ts";

export const TOPICS_SHOWN = 8;
export const LINES_SHOWN = 24;

/** Differences that have the same story. */
export interface Topic {
  readonly first: Difference;
  readonly when: string;
  /** The other lines that it also holds for. */
  readonly also: string;
  readonly outcomes: readonly [Outcome, ...Outcome[]][];
}

export const nameOf = ({ table, origin }: TableLine): string => `${table}:${origin.line}`;

const isPlain = ({ cause }: Outcome): boolean =>
  cause.kind === "on-time" || cause.kind === "failed";

/** To compare, a run is a run: OpenBSD's extra second and the job's own status are left out. */
function levelled(outcome: Outcome): Outcome {
  return isPlain(outcome)
    ? { ...outcome, summary: "ran", cause: { ...outcome.cause, kind: "on-time", sentence: "" } }
    : outcome;
}

function topicOf([first, ...others]: readonly [Difference, ...Difference[]]): Topic {
  const { context, outcomes } = withoutContext(first.outcomes.map(levelled));
  const more =
    first.count > 1 ? `, and ${first.count - 1} more up to ${dayAndTime(first.lastMinute)}` : "";
  return {
    first,
    when: dayAndTime(first.minute) + more + (context && `, after ${context}`),
    also:
      others
        .slice(0, 6)
        .map(({ line }) => nameOf(line))
        .join(", ") + (others.length > 6 ? ` and ${others.length - 6} more` : ""),
    outcomes: grouped(outcomes, ({ summary, cause }) => summary + cause.sentence),
  };
}

export function topicsOf({ differences }: Comparison, disagreements: boolean): Topic[] {
  const story = ({ outcomes }: Difference): string =>
    outcomes
      .map(levelled)
      .map(({ verdicts, cause }) => verdicts + cause.sentence)
      .join();
  return grouped(
    differences.filter(({ disagreement }) => disagreement === disagreements),
    story,
  ).map(topicOf);
}

/** The lines with trouble, or whose counts differ, come first. */
export function linesOf({ lines }: Comparison): Comparison["lines"] {
  const isQuiet = (tallies: readonly Tally[]): number =>
    Number(
      tallies.every((tally) => tally.runs === tallies[0]?.runs && troublesIn(tally).length === 0),
    );
  return lines.length <= LINES_SHOWN
    ? lines
    : lines.toSorted((a, b) => isQuiet(a.tallies) - isQuiet(b.tallies)).slice(0, LINES_SHOWN);
}

/** `["1 lost", "2 late"]`. */
export function troublesIn(tally: Tally): string[] {
  return TROUBLES.filter((trouble) => tally[trouble] > 0).map(
    (trouble) => `${tally[trouble]} ${trouble}`,
  );
}

export const COST_NAMES: Readonly<Record<keyof Costs, string>> = {
  wakeups: "wake-ups",
  syscalls: "system calls",
  parsed: "files parsed",
  compared: "entries compared",
  forks: "forks",
};
