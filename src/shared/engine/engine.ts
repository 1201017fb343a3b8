/** An engine's record: what the machine and the lab need to know about one cron. */

import type { Tm } from "../kernel/calendar.ts";
import type { Environment, Passwd, Stat } from "../kernel/syscalls.ts";
import type { Os, Program } from "../libc/os.ts";
import type { FILE, Origin } from "../libc/stdio.ts";
import type { Guide } from "./guide.ts";

export const FIELDS = ["minute", "hour", "dom", "month", "dow"] as const;
export type FieldName = (typeof FIELDS)[number];

/** What a time has in each of a crontab's five fields. */
export function fieldValue(tm: Tm, field: FieldName): number {
  if (field === "minute") return tm.tm_min;
  if (field === "hour") return tm.tm_hour;
  if (field === "dom") return tm.tm_mday;
  return field === "month" ? tm.tm_mon + 1 : tm.tm_wday;
}

/** One job, as an engine's own parser understood it. */
export interface ParsedLine {
  readonly origin: Origin;
  readonly user: string;
  /** What the shell is given, and what it is fed. */
  readonly command: string;
  readonly stdin: string;
  readonly env: Environment;
  /** Whether it runs at start-up, and not by the clock. */
  readonly reboot: boolean;
  /** Whether one matching day field is enough. */
  readonly eitherDay: boolean;
  /** The zone in which its fields are read, if that is not the machine's. */
  readonly zone?: string | undefined;
  /** Minutes by which every run is put off. */
  readonly delay?: number;
  accepts(field: FieldName, value: number): boolean;
  /** The daemon's own matcher. */
  matches(tm: Tm): boolean;
}

export const SYSTEM_TABLE = "/etc/crontab";
export const SYSTEM_DIRECTORY = "/etc/cron.d";

/** Where an engine keeps things. */
export interface Layout {
  readonly executable: string;
  /** Where this user's table goes, if the engine has a place for it. */
  userTable(pw: Passwd): string | undefined;
  readonly tableMode: number;
  readonly tableOwner: "root" | "user";
  /** Which of the tables with a user column it reads. */
  readonly systemTables: readonly (typeof SYSTEM_TABLE | typeof SYSTEM_DIRECTORY)[];
  /** Why the daemon would pass over this file without parsing it. `pw` is the owner of a user's table. */
  ignores?(path: string, stat: Stat, pw: Passwd | undefined): string | undefined;
  /** What installing the engine puts on the disk. */
  readonly directories: readonly string[];
  readonly files: Readonly<Record<string, string>>;
}

/** The parts of crontab(1) that POSIX leaves to each cron. */
export interface CrontabRules {
  readonly spool: string;
  readonly allow: string;
  readonly deny: string;
  /** Whether `caller` may use the command on `user`'s table, given the two files' lines where they exist. */
  allowed(request: {
    user: string;
    caller: string;
    allow: string[] | undefined;
    deny: string[] | undefined;
  }): boolean;
  /** The comment lines put above an installed table. */
  header(source: string, now: Tm): readonly string[];
  /** Whether `-l` shows them. */
  readonly listsHeader: boolean;
  /** Whether no argument means standard input. */
  readonly readsInputByDefault: boolean;
  /** What it says about a table that it will not install. */
  check(os: Os, file: FILE, pw: Passwd): Refusal | undefined;
  /** Its exit status after that. */
  readonly refusalStatus: number;
  log(os: Os, user: string, event: string, detail: string): void;
}

export interface Refusal {
  /** The line at fault and the parser's words, if one line is. */
  readonly error?: { readonly line: number; readonly message: string };
  readonly summary: string;
}

/** A way in which this engine misreads a line that others read well. */
export interface Trap {
  /** Whether it applies, given the line's text, what the engine made of it, and whether the table has a user column. */
  test(text: string, reading: readonly ParsedLine[], system: boolean): boolean;
  readonly rule: string;
  readonly message: string;
  readonly mend: string;
}

/** A variable with which a table changes when its jobs run, under the engines that know it. */
export interface ScheduleVariable {
  readonly name: string;
  /** What to do instead, under an engine that does not know it. */
  readonly mend: string;
}

/** What an engine adds to the syntax of a table. */
export interface Extensions {
  readonly variables: readonly ScheduleVariable[];
}

export interface Engine {
  readonly name: string;
  /** Absent for a design that is not a historical program. */
  readonly year: number | undefined;
  readonly summary: string;
  readonly parent?: Engine;
  /** Whether servers run it today. `check` fails a line that all such engines get wrong. */
  readonly current?: boolean;
  readonly daemon: Program;
  readonly layout: Layout;
  readonly crontab?: CrontabRules;
  /** Parses a table with the daemon's own code. `pw` is its owner, or undefined if it has a user column. */
  read(os: Os, file: FILE, pw: Passwd | undefined): ParsedLine[];
  readonly traps: readonly Trap[];
  readonly extensions?: Extensions;
  readonly guide: Guide;
  /** The same engine as other vendors built it, by the name that a scenario's `variant` gives. */
  readonly variants?: Readonly<Record<string, Engine>>;
}
