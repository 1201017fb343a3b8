import type { Environment } from "../kernel/syscalls.ts";
import type { time_t } from "../time/calendar.ts";

interface Stamp<Type extends string> {
  readonly engine: string;
  readonly type: Type;
  /** Seconds since the start, whatever the clock says. */
  readonly elapsed: number;
  /** The machine's time, in seconds since 1970. */
  readonly clock: time_t;
}

/**
 * cron's descendant executes the shell. For a one-off job that the daemon runs itself, `command`
 * and `file` are the path of its script, `line` is 0, and `due` is empty.
 */
export interface JobEvent extends Stamp<"job"> {
  readonly user: string;
  readonly command: string;
  readonly stdin: string;
  readonly cwd: string;
  readonly env: Environment;
  readonly file: string;
  readonly line: number;
  /** The local minutes that this run serves, as `2001-01-20T02:30`. */
  readonly due: readonly string[];
  readonly pid: number;
}

/** The daemon begins a sleep. */
export interface SleepEvent extends Stamp<"sleep"> {
  /** For a `poll` with no timeout this is Infinity, which JSON writes as null. */
  readonly seconds: number;
}

/** A job's shell ends. */
export interface ExitEvent extends Stamp<"exit"> {
  readonly user: string;
  readonly command: string;
  readonly status: number;
  readonly pid: number;
  /** False if the job used a command, file or syntax that the machine only pretends to have. */
  readonly simulated: boolean;
}

/** A table is parsed. */
export interface LoadEvent extends Stamp<"load"> {
  readonly file: string;
}

/** A message is delivered. */
export interface MailEvent extends Stamp<"mail"> {
  readonly to: string;
  readonly subject: string;
  readonly body: string;
}

/** The daemon logs. */
export interface LogEvent extends Stamp<"log"> {
  readonly text: string;
}

/** A scenario's `run` command ends. */
export interface OutputEvent extends Stamp<"output"> {
  readonly user: string;
  readonly command: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number;
}

/** A process writes to the console. */
export interface ConsoleEvent extends Stamp<"console"> {
  readonly pid: number;
  readonly text: string;
}

/** The original would loop for ever here. */
export interface HangEvent extends Stamp<"hang"> {
  readonly reason: string;
  /** Whether it is the daemon that hangs, and not a command such as crontab(1). */
  readonly daemon: boolean;
}

/** The simulator speaks for itself. Each text comes once in a run. */
export interface NoticeEvent extends Stamp<"notice"> {
  readonly kind: "unsimulated" | "limit" | "rotated" | "unread" | "schedule";
  readonly text: string;
}

export type Event =
  | JobEvent
  | SleepEvent
  | ExitEvent
  | LoadEvent
  | MailEvent
  | LogEvent
  | OutputEvent
  | ConsoleEvent
  | HangEvent
  | NoticeEvent;

export type EventType = Event["type"];

export const EVENT_TYPES = [
  "job",
  "sleep",
  "exit",
  "load",
  "mail",
  "log",
  "output",
  "console",
  "hang",
  "notice",
] as const;

/** All that these events have written to the console. */
export function printedIn(events: readonly Event[]): string {
  return events.map((event) => (event.type === "console" ? event.text : "")).join("");
}

/** What a daemon has cost so far, with the children that run its code. */
export interface Costs {
  wakeups: number;
  syscalls: number;
  parsed: number;
  compared: number;
  forks: number;
}

export function noCosts(): Costs {
  return { wakeups: 0, syscalls: 0, parsed: 0, compared: 0, forks: 0 };
}

/** What the stepper and `compare` call each cost, in the order shown. */
export const COST_LABELS: readonly { readonly key: keyof Costs; readonly label: string }[] = [
  { key: "wakeups", label: "wake-ups" },
  { key: "syscalls", label: "system calls" },
  { key: "parsed", label: "files parsed" },
  { key: "compared", label: "entries compared" },
  { key: "forks", label: "forks" },
];
