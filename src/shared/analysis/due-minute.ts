/** What was due and what ran, for one line and one local minute. The terms are defined in docs/commands.md. */
import type { Origin } from "../libc/stdio.ts";

/** A line of a table, under whichever engine. */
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

export interface JobRun {
  readonly elapsed: number;
  /** Seconds on the wall clock. */
  readonly wall: number;
  /** How many minutes it served. */
  readonly serves: number;
  status: number | undefined;
  simulated: boolean;
  complaint: string | undefined;
}

export interface MinuteHistory {
  /** The passes at which the engine's own reading of the line matched. */
  passes: readonly ClockPass[];
  runs: readonly JobRun[];
  /** Whether the daemon had yet to load the line when it was first due. */
  unloaded: boolean;
}

export interface DueMinute {
  readonly line: TableLine;
  /** Counted as `tm_minutes` is. */
  readonly minute: number;
  /** When it was first heard of, and when last. */
  readonly opened: number;
  touched: number;
  /** One for each engine. */
  readonly histories: readonly MinuteHistory[];
}

export const TROUBLES = ["lost", "twice", "merged", "late", "early"] as const;
export type Trouble = (typeof TROUBLES)[number];

/** `extra` is a run that the table on the disk did not ask for, and `none` is a line that was not due and did not run. */
export type Verdict = Trouble | "ran" | "extra" | "none";

const only = Object.fromEntries(
  ["lost", "ran", "extra", "none"].map((name) => [name, [name]]),
) as Record<Verdict, Verdict[]>;

export function lateness(run: JobRun, minute: number): number {
  return run.wall - minute * 60;
}

/** What became of a minute. The first verdict is the one that matters most. */
export function verdicts({ passes, runs }: MinuteHistory, minute: number): readonly Verdict[] {
  const [first] = runs;
  if (!first) return passes.length > 0 ? only.lost : only.none;
  const usual = passes.length > 0 ? only.ran : only.extra;
  if (runs.length === 1 && first.serves === 1 && Math.abs(lateness(first, minute)) < 60)
    return usual;
  const found: (Trouble | false)[] = [
    runs.length > 1 && "twice",
    runs.some((run) => run.serves > 1) && "merged",
    runs.some((run) => lateness(run, minute) >= 60) && "late",
    runs.some((run) => lateness(run, minute) <= -60) && "early",
  ];
  return found.filter((trouble) => trouble !== false);
}

export function isTrouble(verdict: Verdict | undefined): verdict is Trouble {
  return verdict !== "ran" && verdict !== "extra" && verdict !== "none";
}

/** Whether every engine simply ran it, as nearly all rows are. */
export function isOrdinary({ histories, minute }: DueMinute): boolean {
  return histories.every((cell) => verdicts(cell, minute) === only.ran);
}

/** Engines disagree if their verdicts differ, or if they are all late but not within a minute of one another. */
export function disagree({ histories, minute }: DueMinute): boolean {
  const times = histories.flatMap(({ runs }) => runs[0]?.elapsed ?? []);
  const isSpread = times.length > 1 && Math.max(...times) - Math.min(...times) >= 60;
  return isSpread || new Set(histories.map((cell) => verdicts(cell, minute).join())).size > 1;
}
