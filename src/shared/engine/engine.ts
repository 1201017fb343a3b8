/** An engine's description: all that the rest of the program knows about one cron. */

import type { Environment, Passwd, Stat } from "../kernel/syscalls.ts";
import type { Os, Program } from "../libc/os.ts";
import type { FILE, Origin } from "../libc/stdio.ts";
import type { Tm, time_t } from "../time/calendar.ts";
import type { Guide } from "./guide.ts";

/** A line's time fields, in order. `dom` is the day of the month, and `dow` that of the week. */
export const FIELDS = ["minute", "hour", "dom", "month", "dow"] as const;
export type FieldName = (typeof FIELDS)[number];

/** The part of a time that a field is matched against, numbered as a crontab numbers it. */
export function fieldValue(tm: Tm, field: FieldName): number {
  switch (field) {
    case "minute":
      return tm.tm_min;
    case "hour":
      return tm.tm_hour;
    case "dom":
      return tm.tm_mday;
    case "month":
      return tm.tm_mon + 1;
    case "dow":
      return tm.tm_wday;
  }
}

/** One job line of a table, as an engine's own parser understood it. */
export interface ParsedLine {
  readonly origin: Origin;
  readonly user: string;
  /** The command that the shell is given. */
  readonly command: string;
  /** The text on the command's standard input. */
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
  /** Whether its times were drawn at random, so that another reading of it may give others. */
  readonly random?: boolean;
  /** Whether one field allows this value. */
  accepts(field: FieldName, value: number): boolean;
  /** Whether the line is due at this time. The daemon's own matcher decides. */
  matches(tm: Tm): boolean;
}

export const SYSTEM_TABLE = "/etc/crontab";
export const SYSTEM_DIRECTORY = "/etc/cron.d";

/** Where an engine keeps things. */
export interface Layout {
  readonly executable: string;
  /** Where this user's table goes, if the engine has a place for it. */
  userTable(pw: Passwd): string | undefined;
  /** The mode and the owner of the file that holds a user's table. */
  readonly tableMode: number;
  readonly tableOwner: "root" | "user";
  /** Which of the tables with a user column the daemon reads. */
  readonly systemTables: readonly (typeof SYSTEM_TABLE | typeof SYSTEM_DIRECTORY)[];
  /** The files of its own that lie among other crons' system tables, and hold no jobs. */
  readonly controlFiles?: readonly string[];
  /**
   * The reason why the daemon would pass over this file without parsing it, if it would. `pw` is
   * the user whose table it is, or undefined for a system table.
   */
  ignores?(path: string, stat: Stat, pw: Passwd | undefined): string | undefined;
  /** What installing the engine puts on the disk. */
  readonly directories: readonly string[];
  readonly files: Readonly<Record<string, string>>;
  /** What the system does each time before it starts the daemon. */
  readonly bootScript?: {
    /** The files that an earlier daemon may have left behind. */
    readonly removes: readonly string[];
    /** Whether the daemon is given the machine's zone in `TZ`, and so keeps it until it ends. */
    readonly setsZone: boolean;
  };
}

/** Who may use crontab(1), or at(1). */
export interface AccessRules {
  /** The files that list who may, and who may not, use the command. */
  readonly allow: string;
  readonly deny: string;
  /**
   * Whether `caller` may use the command on `user`'s behalf. `allow` and `deny` are the lines of
   * those two files, or undefined for a file that does not exist.
   */
  allowed(request: {
    user: string;
    caller: string;
    allow: string[] | undefined;
    deny: string[] | undefined;
  }): boolean;
}

/** What crontab(1) has done with a user's table. */
export type TableOutcome = "replaced" | "removed" | "refused";

/** The parts of crontab(1) that POSIX leaves to each cron. */
export interface CrontabRules extends AccessRules {
  /** The directory of users' tables. */
  readonly spool: string;
  /** The comment lines put above an installed table. */
  header(source: string, now: Tm): readonly string[];
  /** Whether `crontab -l` shows the header. */
  readonly listsHeader: boolean;
  /** Whether `crontab` with no argument reads a table from standard input. */
  readonly readsInputByDefault: boolean;
  /** Whether another user is named after the operation, as in `crontab -l alice`, and not by -u. */
  readonly takesUserOperand?: boolean;
  /** Whether a user other than root may give `-u` with the user's own name. */
  readonly takesOwnName?: boolean;
  /** The option that checks a table and installs nothing, if there is one. */
  readonly dryRun?: {
    readonly option: string;
    /** Whether it stands in place of `-e`, `-l` and `-r`, and so cannot be given with them. */
    readonly isOperation: boolean;
    /** What the command says of a good table. */
    readonly accepted: string;
    /** What it says of a bad one, if that is not the refusal's own summary. */
    readonly refused?: string;
  };
  /** The letters of options that the real command takes, and that are not simulated. */
  readonly unsimulatedOptions?: readonly string[];
  /** Checks a table before it is installed. Returns undefined if the table is accepted. */
  check(os: Os, file: FILE, pw: Passwd): Refusal | undefined;
  /** The command's exit status after it has refused a table. */
  readonly refusalStatus: number;
  log(os: Os, user: string, event: string, detail: string): void;
  /** For a daemon that is told of changes: tells it. Returns false if no daemon is listening. */
  announce?(os: Os, user: string, outcome: TableOutcome): boolean;
}

/** What crontab(1) says about a table that it will not install. */
export interface Refusal {
  /** The parser's message and its line number, if one line is at fault. */
  readonly error?: { readonly line: number; readonly message: string };
  /** The lines to print in place of `error`, for a command that words its complaints itself. */
  readonly complaints?: readonly string[];
  readonly summary: string;
}

/** When a job of at(1) is to run, and in which queue. */
export interface AtJob {
  readonly time: time_t;
  readonly queue: string;
}

/** at(1), for a daemon that runs one-off jobs itself. */
export interface AtRules extends AccessRules {
  /** The directory of the scripts that are waiting. */
  readonly spool: string;
  /** The queue of a job that is given no `-q`. */
  readonly defaultQueue: string;
  /** Why the daemon cannot take this job, if it cannot. */
  objection(job: AtJob): string | undefined;
  /** The name of a job's script. Jobs of different seconds must get different names. */
  nameOf(job: AtJob): string;
  /** The reverse of `nameOf`. Returns undefined for a name that is no job's. */
  jobNamed(name: string): AtJob | undefined;
  /** Tells the daemon of a user's script. Returns false if no daemon is listening. */
  announce(os: Os, user: string, name: string, change: "added" | "removed"): boolean;
}

/** A way in which an engine misreads a line that other engines read well. */
export interface Trap {
  /**
   * Whether a line falls into the trap. `reading` is what the engine's parser made of the text, and
   * is empty if it made no job of it. `system` says whether the table has a user column.
   */
  test(text: string, reading: readonly ParsedLine[], system: boolean): boolean;
  /** The name that `check` reports. Engines that have the same trap give it the same name. */
  readonly rule: string;
  readonly message: string;
  readonly mend: string;
}

/** A variable with which a table changes when its jobs run, under the engines that know it. */
export interface ScheduleVariable {
  readonly name: string;
  /** What it sets in each job line below it. */
  readonly sets: "zone" | "delay";
  /** What to do instead, under an engine that does not know it. */
  readonly mend: string;
}

/** What an engine adds to the syntax of a table. */
export interface Extensions {
  readonly variables: readonly ScheduleVariable[];
  /** Whether a field may be `a~b`, for one value chosen at random from that range. */
  readonly randomRanges?: boolean;
  /** Whether a dash before the first field is an option, and no part of the field. */
  readonly leadingDash?: boolean;
}

export interface UnsimulatedScheduler {
  /** What a user may call it, or a system that runs it. */
  readonly names: readonly string[];
  /** The subject of the sentence "… is not simulated". */
  readonly title: string;
}

/** Why an engine costs what it does. `cost` prints each text once, for all who share it. */
export interface CostNotes {
  /** How it finds the lines that are due, and how that work grows. */
  readonly search?: string;
  /** How it learns of an edit, and what that costs. */
  readonly edits?: string;
}

export interface Engine {
  readonly name: string;
  /** Undefined for a design that is not a historical program. */
  readonly year: number | undefined;
  readonly summary: string;
  /** The engine from which this one descends. */
  readonly parent?: Engine;
  /** Whether servers run it today. `check` fails a line that all such engines get wrong. */
  readonly current?: boolean;
  /** The systems whose cron this is, such as `ubuntu`. `-e` takes their names too. */
  readonly systems?: readonly string[];
  /** How those systems differ from the simulated machine, and what their users should know. */
  readonly onItsSystems?: { readonly sh: "bash"; readonly notice: string };
  /** Schedulers that are not simulated, and to which this engine is the nearest. */
  readonly nearestTo?: readonly UnsimulatedScheduler[];
  readonly daemon: Program;
  /** Set for a user's own code, whose calls are checked for slips. */
  readonly isUsersOwn?: boolean;
  /**
   * Set if `daemon` is a program by itself, whose `fork` returns twice. `reload` gives it again
   * with fresh variables, if that can be done.
   */
  readonly program?: { readonly reload: (() => Program) | undefined };
  /** Set if it was written for 4.3BSD, where a parent that ignores SIGCHLD can still wait. */
  readonly keepsIgnoredChildren?: boolean;
  /** Set if its machine's /bin/sh is Bash, as on Red Hat. Otherwise that is dash. */
  readonly sh?: "bash";
  /** The last instant for which it can plan a run, if there is one. */
  readonly endOfTime?: time_t;
  readonly layout: Layout;
  /** Absent for an engine that has no crontab(1). */
  readonly crontab?: CrontabRules;
  /** Absent for an engine that leaves one-off jobs to atrun(8). */
  readonly at?: AtRules;
  /**
   * Parses a table with the daemon's own code. `pw` is the user whose table it is, or undefined for
   * a table with a user column.
   */
  read(os: Os, file: FILE, pw: Passwd | undefined): ParsedLine[];
  readonly traps: readonly Trap[];
  readonly extensions?: Extensions;
  readonly guide: Guide;
  readonly cost?: CostNotes;
  /** The same engine as other vendors built it, by the name that a scenario's `variant` gives. */
  readonly variants?: Readonly<Record<string, Engine>>;
}
