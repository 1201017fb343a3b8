/** OpenBSD's parts, with cronie's in place of some. */

import { OPENBSD } from "../link.ts";
import { log_it } from "../successors/log.ts";
import { WORDS } from "../successors/words.ts";
import { find_jobs, set_time, wakeup_kind } from "./cron.ts";
import { load_database, process_crontab } from "./database.ts";
import { child_process, split_command } from "./do_command.ts";
import { load_entry } from "./entry.ts";
import { get_list } from "./field.ts";
import { die, log_no_fork } from "./log.ts";
import { run_reboot_jobs } from "./main.ts";
import { load_env, load_user } from "./user.ts";

export const CRONIE = {
  ...OPENBSD,
  paths: {
    CRONDIR: "/var/spool/cron",
    SPOOL_DIR: "/var/spool/cron",
    PIDFILE: "/var/run/crond.pid",
  },
  words: WORDS,
  die,
  set_time,
  find_jobs,
  wakeup_kind,
  load_database,
  process_crontab,
  load_user,
  load_env,
  load_entry,
  get_list,
  run_reboot_jobs,
  child_process,
  split_command,
  log_no_fork,
  log_it,
  GMToff: 0,
  oldGMToff: 0,
  isdst: undefined,
  ifd: -1,
  got_sigchld: false,
  got_sighup: false,
  got_sigintterm: false,
  SyslogOutput: false,
  orphans: [],
};
