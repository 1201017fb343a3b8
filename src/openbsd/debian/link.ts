/** OpenBSD's parts, with Debian's in place of some. */

import { OPENBSD } from "../link.ts";
import { log_it } from "../successors/log.ts";
import { WORDS } from "../successors/words.ts";
import { find_jobs, set_time } from "./cron.ts";
import { load_database, process_crontab } from "./database.ts";
import { child_process, report_no_shell, split_command } from "./do_command.ts";
import { get_list, load_entry } from "./entry.ts";
import { acquire_daemonlock, run_reboot_jobs } from "./main.ts";
import { crontab_error, load_env, load_user } from "./user.ts";

export const DEBIAN = {
  ...OPENBSD,
  paths: {
    CRONDIR: "/var/spool/cron",
    SPOOL_DIR: "/var/spool/cron/crontabs",
    PIDFILE: "/var/run/crond.pid",
  },
  words: WORDS,
  acquire_daemonlock,
  set_time,
  find_jobs,
  load_database,
  process_crontab,
  load_user,
  load_env,
  load_entry,
  get_list,
  run_reboot_jobs,
  child_process,
  split_command,
  report_no_shell,
  log_it,
  crontab_error,
  GMToff: 0,
  orphans: [],
  user_mtime: 0,
  sys_mtime: 0,
  sysd_mtime: 0,
  sysd_tables: [],
};
