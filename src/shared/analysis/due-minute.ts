/**
 * What was due and what ran, for one table line and one local minute, and the verdict on that.
 * docs/commands.md defines the verdicts for users.
 */
import type { Origin } from "../libc/stdio.ts";

/** A line of a table. It is the same object under every engine. */
export interface TableLine {
  readonly table: string;
  readonly key: string;
  /** Where it was first seen. */
  readonly origin: Origin;
}

/** One time that the clock reached a minute, or went over it. */
export interface ClockPass {
  readonly elapsed: number;
  /** `gap` is a minute that the zone left out, and `jumped` one that a clock step did. */
  readonly how: "passed" | "jumped" | "gap";
  readonly daemon: "up" | "down" | "hung" | "stalled" | "suspended";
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
}

/** What happened to one line's minute under one engine. */
export interface MinuteHistory {
  /** The passes at which the line matched, as that engine reads it. */
  passes: readonly ClockPass[];
  runs: readonly JobRun[];
  /** Whether the daemon had yet to load the line when it was first due. */
  unloaded: boolean;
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
 * and did not run.
 */
export type Verdict = Trouble | "ran" | "extra" | "none";

/** Seconds from the start of a minute to its run. */
export function lateness(run: JobRun, minute: number): number {
  return run.wall - minute * 60;
}

/** What became of a minute. The first verdict is the one that matters most. */
export function verdicts({ passes, runs }: MinuteHistory, minute: number): readonly Verdict[] {
  const wasDue = passes.length > 0;
  if (runs.length === 0) return [wasDue ? "lost" : "none"];

  const troubles: Trouble[] = [];
  if (runs.length > 1) troubles.push("twice");
  if (runs.some((run) => run.serves > 1)) troubles.push("merged");
  if (runs.some((run) => lateness(run, minute) >= 60)) troubles.push("late");
  if (runs.some((run) => lateness(run, minute) <= -60)) troubles.push("early");
  if (troubles.length > 0) return troubles;
  return [wasDue ? "ran" : "extra"];
}

export function isTrouble(verdict: Verdict | undefined): verdict is Trouble {
  return TROUBLES.some((trouble) => trouble === verdict);
}

/** Whether every engine simply ran it, as nearly always. */
export function isOrdinary({ histories, minute }: DueMinute): boolean {
  return histories.every((history) => verdicts(history, minute)[0] === "ran");
}

/** Engines disagree if their verdicts differ, or if their runs are a minute or more apart. */
export function disagree({ histories, minute }: DueMinute): boolean {
  const starts = histories.flatMap(({ runs }) => runs[0]?.elapsed ?? []);
  const areApart = starts.length > 1 && Math.max(...starts) - Math.min(...starts) >= 60;
  const differentVerdicts = new Set(histories.map((history) => verdicts(history, minute).join()));
  return areApart || differentVerdicts.size > 1;
}
