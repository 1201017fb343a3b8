/**
 * What was due and what ran, for one table line and one local minute, and the verdict on that.
 * docs/commands.md defines the verdicts for users.
 */

import type { Origin } from "../libc/stdio.ts";
import { isWildcard } from "../scenario/table-text.ts";
import { lineKey } from "../simulation/tables.ts";
import type { BetweenReadings } from "./daemon-history.ts";
import type { JobStory } from "./ending/story.ts";

/** A line of a table. It is the same object under every engine. */
export interface TableLine {
  readonly table: string;
  readonly key: string;
  /** Where it was first seen. */
  readonly origin: Origin;
  /** Whether it means "every so often", and not a set time. */
  readonly isWildcard: boolean;
}

export function tableLine(table: string, origin: Origin): TableLine {
  return { table, key: lineKey(origin), origin, isWildcard: isWildcard(origin.text) };
}

/** One time that the clock reached a minute, or went over it. */
export interface ClockPass {
  readonly elapsed: number;
  /**
   * `gap` is a minute that the zone left out, and `jumped` one that a clock step did. `boot` is for
   * an @reboot line, which is due when the daemon says so.
   */
  readonly how: "passed" | "jumped" | "gap" | "boot";
  readonly daemon: "up" | "down" | "hung" | "stalled" | "suspended" | "stopped";
  /** When the daemon read the clock, before this pass and after it. */
  readonly readings: BetweenReadings;
  /** True if the daemon had yet to load the line. */
  readonly unloaded: boolean;
}

/** One start of a job. */
export interface JobRun {
  readonly elapsed: number;
  /** When it started, in seconds on the wall clock. */
  readonly wall: number;
  /** How many due minutes this one run stood for. */
  readonly serves: number;
  /** The shell's exit status, once it has ended. */
  status: number | undefined;
  /** False if the job used something that the machine only pretends to have. */
  simulated: boolean;
  /** The first thing that it wrote to standard error. */
  complaint: string | undefined;
  /** What it did. This is gathered only for the lines that somebody has asked about. */
  story: JobStory | undefined;
}

/** What happened to one line's minute under one engine. */
export interface MinuteHistory {
  /** The passes at which the line matched, as that engine reads it. */
  passes: readonly ClockPass[];
  runs: readonly JobRun[];
  /** The run that it would have got, if the scenario had gone on. */
  upcoming?: JobRun | undefined;
}

/** A minute in which a line was due, or ran, under at least one engine. */
export interface DueMinute {
  readonly line: TableLine;
  /** Counted as `tm_minutes` is. */
  readonly minute: number;
  /** The elapsed seconds in which something first, and last, happened to it. */
  readonly opened: number;
  touched: number;
  /** One for each engine. */
  readonly histories: readonly MinuteHistory[];
}

export const TROUBLES = ["lost", "twice", "merged", "late", "early"] as const;
export type Trouble = (typeof TROUBLES)[number];

/**
 * `extra` is a run that the table on the disk did not ask for. `none` is a line that was not due
 * and did not run. `pending` is a run that is still to come when the scenario ends.
 */
export type Verdict = Trouble | "pending" | "ran" | "extra" | "none";

/** Seconds from the start of a minute to its run. */
export function lateness(run: JobRun, minute: number): number {
  return run.wall - minute * 60;
}

/** What became of a minute. The first verdict is the one that matters most. */
export function verdicts(history: MinuteHistory, minute: number): readonly Verdict[] {
  const { passes, runs, upcoming } = history;
  const wasDue = passes.length > 0;
  if (runs.length === 0 && upcoming) return ["pending"];
  if (runs.length === 0) return [wasDue ? "lost" : "none"];

  const troubles: Trouble[] = [];
  // Two starts of the daemon in one minute are each owed their @reboot jobs.
  if (runs.length > 1 && passes[0]?.how !== "boot") troubles.push("twice");
  if (runs.some((run) => run.serves > 1)) troubles.push("merged");
  if (runs.some((run) => lateness(run, minute) >= 60)) troubles.push("late");
  if (runs.some((run) => lateness(run, minute) <= -60)) troubles.push("early");
  if (troubles.length > 0) return troubles;
  return [wasDue ? "ran" : "extra"];
}

export function isTrouble(verdict: Verdict | undefined): verdict is Trouble {
  return TROUBLES.some((trouble) => trouble === verdict);
}

/**
 * Whether a wildcard job, such as one for every five minutes, did just what the clock did: it had
 * no run for a minute that was left out, or one for each time that a minute came. That is by
 * design.
 */
export function followsTheClock({ line, minute }: DueMinute, history: MinuteHistory): boolean {
  if (!line.isWildcard) return false;
  const { passes, runs } = history;
  const [verdict, ...others] = verdicts(history, minute);
  if (verdict === "lost") {
    return passes.every(({ how, daemon }) => how !== "passed" && daemon === "up");
  }
  if (verdict !== "twice" || others.length > 0) return false;
  // The first run may be that of a daemon which started in the middle of the minute.
  const isForPass = (run: JobRun, index: number): boolean =>
    passes.some(({ elapsed }) => elapsed > (runs[index]?.elapsed ?? 0) && elapsed <= run.elapsed);
  return runs.slice(1).every(isForPass);
}

/** The verdicts that are faults, and not a wildcard job following the clock. */
export function troublesOf(due: DueMinute, history: MinuteHistory): Trouble[] {
  const troubles = verdicts(history, due.minute).filter(isTrouble);
  return troubles.length > 0 && followsTheClock(due, history) ? [] : troubles;
}

/** The history as it would be if the scenario went on. */
function eventually(history: MinuteHistory): MinuteHistory {
  const { passes, runs, upcoming } = history;
  return upcoming ? { passes, runs: [...runs, upcoming] } : history;
}

/** Whether every engine simply ran it, or is just about to. That is nearly always so. */
export function isOrdinary({ histories, minute }: DueMinute): boolean {
  return histories.every((history) => verdicts(eventually(history), minute)[0] === "ran");
}

function differ(histories: readonly MinuteHistory[], minute: number): boolean {
  const [first, ...others] = histories.map((history) => verdicts(history, minute).join());
  if (others.some((other) => other !== first)) return true;
  const firstRuns = histories.map(({ runs }) => runs[0]).filter((run) => run !== undefined);
  const starts = firstRuns.map(({ elapsed }) => elapsed);
  return starts.length > 1 && Math.max(...starts) - Math.min(...starts) >= 60;
}

/**
 * Engines disagree if their verdicts differ, or if their runs are a minute or more apart. They do
 * not if the only cause is that the scenario ended between one's run and another's.
 */
export function disagree({ histories, minute }: DueMinute): boolean {
  return differ(histories, minute) && differ(histories.map(eventually), minute);
}
