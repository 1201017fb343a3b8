/** How an engine explains itself: to the stepper, to `why`, and to `source`. None of it affects a run. */
import type { Tm, time_t } from "../kernel/calendar.ts";
import type { Origin } from "../libc/stdio.ts";

/** A statement, named by its function and the way that its code begins. A test checks that each one exists. */
export type Place = readonly [func: string, code: string];

/** The variables at a statement, and ways to put times into words. */
export interface Scope {
  /** The nearest variable of that name on the stack, or else that member of a variable called `cron`. */
  get<Value>(name: string): Value | undefined;
  number(name: string): number;
  readonly now: time_t;
  localtime(time: time_t): Tm;
  /** An instant as `02:55:30`. */
  clock(time: time_t): string;
  /** A wall-clock minute, counted as `tm_minutes` is, as `02:55`. */
  minute(minutes: number): string;
  /** Seconds as `1h30m`. */
  duration(seconds: number): string;
}

/** A decision that changes when, or whether, some minutes' jobs run. */
export interface SchedulingDecision {
  readonly cause:
    | "asleep"
    | "behind"
    | "resynced"
    | "skipped"
    | "held-back"
    | "merged"
    | "repeated"
    | "early"
    | "busy"
    | "fork-failed"
    | "refused"
    | "old-offset";
  /** The wall-clock minutes that it affects, both included. */
  readonly from: number;
  readonly to: number;
  /** The one line that it affects, if not all. */
  readonly origin?: Origin;
}

export interface Remark {
  readonly at: Place;
  /** A sentence on this statement, with the actual values. */
  say(scope: Scope): string;
  /** Present if the statement can be the answer to a `why`. */
  turn?(scope: Scope): SchedulingDecision | undefined;
}

export type Tone = "plain" | "dim" | "strong" | "good" | "bad" | "marked";

export interface DrawingCell {
  readonly text: string;
  readonly tone?: Tone;
}

/** One row of a drawing. If it is too wide, it scrolls to keep column `focus` in view. */
export interface DrawingRow {
  readonly label: string;
  readonly cells: readonly DrawingCell[];
  readonly focus?: number;
}

/** Draws, for a width in columns, the state that was captured when it was made. */
export type Drawing = (width: number) => readonly DrawingRow[];

/** What a number means: seconds since 1970, minutes since 1970, a wall-clock minute, or a length of time. */
export type Unit = "time" | "minutes" | "wall" | "seconds";

export interface Guide {
  /** Its own source files under src/, in reading order. */
  readonly files: readonly string[];
  /** Its ancestors' functions, and whole files, that it no longer uses. */
  readonly drops?: readonly string[];
  /** The variables that tell most about it, in the order shown. */
  readonly watch: readonly string[];
  readonly units: Readonly<Record<string, Unit>>;
  readonly remarks: readonly Remark[];
  /** Where it parses a line, notices a changed table, tests a line against the time, and executes the shell. */
  readonly places: Readonly<Record<"parse" | "reload" | "match" | "exec", Place>>;
  /** Called at every recorded step, so it copies what it needs and leaves the drawing for later. */
  draw(scope: Scope): Drawing;
}
