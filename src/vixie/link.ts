/** The Makefile and pathnames.h, in effect: which parts make up this program. */
import { split_command } from "./command.ts";
import { cron_sleep } from "./cron.ts";
import { load_database } from "./database.ts";
import { child_process, log_no_fork, report_no_shell } from "./do_command.ts";
import { load_entry, WORDS } from "./entry.ts";
import { load_env } from "./env.ts";
import { get_list } from "./field.ts";
import type { Parts } from "./globals.ts";
import { run_reboot_jobs } from "./job.ts";
import { log_it } from "./log.ts";
import { acquire_daemonlock, die } from "./main.ts";
import { load_user } from "./user.ts";

export const PARTS: Parts = {
  paths: { CRONDIR: "/var/cron", SPOOL_DIR: "/var/cron/tabs", PIDFILE: "/var/run/cron.pid" },
  words: WORDS,
  acquire_daemonlock,
  die,
  load_database,
  load_user,
  load_env,
  load_entry,
  get_list,
  run_reboot_jobs,
  child_process,
  split_command,
  report_no_shell,
  log_no_fork,
  log_it,
};

export const VIXIE = { ...PARTS, TargetTime: 0, cron_sleep };
