/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("openbsd/cronie/cron.ts").formerly([
    ["Sleep a minute", "daemon", "yield* cron_sleep(os, cron, cron.timeRunning + 1);"],
    ["Reload", "daemon", "check_orphans(os, cron);"],
    ["Compare clocks", "daemon", "if (timeDiff === 1) {"],
    ["Queue matches", "daemon", "cron.virtualTime = cron.timeRunning;"],
    ["Handle the jump", "daemon", "yield* time_jump(os, cron, timeDiff);"],
    ["Start the queue", "daemon", "if (job_runqueue(os, cron) > 0) sigchld_reaper(os);"],
    ["Read the clock", "set_time", "cron.clockTime = Math.floor((now + cron.GMToff) / 60);"],
    ["Collect zombies", "sigchld_reaper", "while (os.reap());"],
    ["Check the kind", "find_jobs", "if (is_chosen(e, jobs)) {"],
    ["Check the owner", "find_jobs", "if (known) job_add(cron, e, tm);"],
  ]),
  ...sourceFile("openbsd/cronie/database.ts").formerly([
    [
      "Has anything changed?",
      "check_inotify_database",
      "if (os.select(cron.ifd) || cron.got_sighup) load_database(os, cron);",
    ],
    ["Visit every table", "load_database", "const reload = begin_reload(cron);"],
    [
      "Pass over the table",
      "process_crontab",
      'cron.log_it(os, cron, pw?.pw_name ?? "root", problem, tab.tabname);',
    ],
  ]),
  ...sourceFile("openbsd/cronie/do_command.ts").formerly([
    ["Make the pipes", "child_process", "const [job_reads, we_write] = os.pipe();"],
    [
      "Fork the job",
      "child_process",
      "const jobpid = os.fork((os) => run_job(os, cron, job, command, ends));",
    ],
    ["Read the output", "child_process", "const output = yield* readAll(os, we_read);"],
    ["Collect the job", "child_process", "const ended = yield* os.wait(jobpid);"],
    ["Give up without a home", "run_job", "return 1;"],
  ]),
  ...sourceFile("openbsd/cronie/user.ts").formerly([
    ["Keep or drop the line", "load_user", 'if (typeof e === "string") log_error(origin, e);'],
  ]),
];
