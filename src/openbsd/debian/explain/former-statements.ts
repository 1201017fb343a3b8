/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("openbsd/debian/cron.ts").formerly([
    ["Sleep a minute", "daemon", "yield* cron_sleep(os, cron.timeRunning + 1 - cron.GMToff / 60);"],
    ["Reload", "daemon", "check_orphans(os, cron);"],
    ["Compare clocks", "daemon", "if (timeDiff === 1) {"],
    ["Queue matches", "daemon", "cron.virtualTime = cron.timeRunning;"],
    ["Handle the jump", "daemon", "yield* time_jump(os, cron, timeDiff);"],
    ["Start the queue", "daemon", "job_runqueue(os, cron);"],
    ["Read the clock", "set_time", "const now = os.time();"],
    ["Find the local time", "find_jobs", "queue_matches(os, cron, gmtime(vtime * 60), jobs);"],
  ]),
  ...sourceFile("openbsd/debian/database.ts").formerly([
    [
      "Has anything changed?",
      "load_database",
      "if (unchanged && !cron.sysd_tables.some((u) => os.stat(u.tabname)?.mtime !== " +
        "u.mtime)) return;",
    ],
    ["Visit every table", "load_database", "const reload = begin_reload(cron);"],
    [
      "Pass over the table",
      "process_crontab",
      "cron.log_it(os, cron, tab.fname, problem, tab.tabname);",
    ],
  ]),
  ...sourceFile("openbsd/debian/do_command.ts").formerly([
    ["Make the pipes", "child_process", "const [job_reads, we_write] = os.pipe();"],
    [
      "Fork the job",
      "child_process",
      "if (os.fork((os) => run_job(os, cron, job, command, ends)) < 0) return " +
        "cannot_fork(os, cron);",
    ],
    ["Collect the job", "child_process", "yield* wait_for_children(os);"],
    ["Read the output", "child_process", "os.rewind(tmpout);"],
  ]),
  ...sourceFile("openbsd/debian/user.ts").formerly([
    ["Keep or drop the line", "load_user", 'if (typeof e === "string") return discard(origin, e);'],
    ["Discard the table", "load_user", "cron.log_it("],
  ]),
];
