/** What the files of this program share, as cron.h declares it. */
import type { Environment, FILE, Os, Passwd, Task } from "../shared/unix.ts";
import type { Command } from "./command.ts";
import type { Database } from "./database.ts";
import type { AtWords, Entry } from "./entry.ts";
import type { EnvLine } from "./env.ts";
import type { Field } from "./field.ts";
import type { Job } from "./job.ts";

export interface Paths {
  readonly CRONDIR: string;
  readonly SPOOL_DIR: string;
  readonly PIDFILE: string;
}

/**
 * The functions and constants that a later version may replace. In C the linker joins them. Here
 * link.ts does, and calls to them go through `cron`.
 */
export interface Parts {
  readonly paths: Paths;
  readonly words: AtWords;
  acquire_daemonlock(os: Os, cron: Cron): Task;
  die(os: Os, cron: Cron, problem: string, reason: string): never;
  load_database(os: Os, cron: Cron): void;
  load_user(os: Os, cron: Cron, file: FILE, pw: Passwd | undefined): Entry[];
  load_env(file: FILE): EnvLine;
  load_entry(
    os: Os,
    cron: Cron,
    file: FILE,
    pw: Passwd | undefined,
    envp: Environment,
  ): Entry | string;
  get_list(os: Os, e: Entry, field: Field, file: FILE): boolean;
  run_reboot_jobs(os: Os, cron: Cron): void;
  child_process(os: Os, cron: Cron, job: Job): Task<number>;
  split_command(cmd: string): Command;
  report_no_shell(os: Os, shell: string): void;
  log_no_fork(os: Os, cron: Cron, caller: string): void;
  log_it(os: Os, cron: Cron, username: string, event: string, detail: string): void;
}

/** One running copy of the program: its parts, and its global variables. */
export interface Cron extends Parts {
  ProgramName: string;
  db: Database;
  /** Jobs that have been found and not yet started, oldest first. */
  queue: Map<Entry, Job>;
  /** The open log and the locked pid file, or -1. */
  LogFD: number;
  PidFD: number;
}

/** The program as it starts. */
export function globals<Linked extends Parts>(parts: Linked): Linked & Cron {
  const db = { mtime: 0, users: [] };
  return { ...parts, ProgramName: "cron", db, queue: new Map(), LogFD: -1, PidFD: -1 };
}
