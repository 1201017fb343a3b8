/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("vixie/cron.ts").formerly([
    ["Read the tables", "daemon", "cron.load_database(os, cron);"],
    ["Start and sleep", "daemon", "yield* cron.cron_sleep(os, cron);"],
    ["Reload", "daemon", "cron.load_database(os, cron);"],
    ["Queue matches", "daemon", "cron_tick(os, cron);"],
    ["Count a minute", "daemon", "cron.TargetTime += 60;"],
    [
      "Start the queue",
      "cron_sleep",
      "while (seconds_to_wait > 0 && job_runqueue(os, cron) > 0) {",
    ],
    ["Sleep to target", "cron_sleep", "seconds_to_wait = yield* os.sleep(seconds_to_wait);"],
    ["Find the local time", "cron_tick", "const tm = os.localtime(cron.TargetTime);"],
    ["Test each entry", "cron_tick", "if (matches(e, tm)) job_add(cron, e, tm);"],
  ]),
  ...sourceFile("vixie/database.ts").formerly([
    ["Has anything changed?", "load_database", "if (mtime === cron.db.mtime) return;"],
    ["Visit every table", "load_database", "const reload = begin_reload(cron);"],
    ["Keep if unchanged", "link_user", "if (u?.mtime === mtime) return void new_db.push(u);"],
    [
      "Parse the table",
      "link_user",
      "new_db.push({ tabname, mtime, crontab: cron.load_user(os, cron, " +
        "os.fdopen(tab.fd), tab.pw) });",
    ],
  ]),
  ...sourceFile("vixie/do_command.ts").formerly([
    [
      "Fork a supervisor",
      "do_command",
      "const pid = os.fork((os) => cron.child_process(os, { ...cron }, job));",
    ],
    ["Give up on the job", "do_command", 'cron.log_it(os, cron, "CRON", "error", "can\'t fork");'],
    ["Make the pipes", "child_process", "const [job_reads, we_write] = os.pipe();"],
    [
      "Fork the job",
      "child_process",
      "const pid = os.fork((os) => run_job(os, cron, job, command, ends));",
    ],
    ["Close the job's ends", "child_process", "os.close(job_reads);"],
    ["Read the output", "child_process", "let output = yield* os.read(we_read);"],
    ["Collect the job", "child_process", "yield* wait_for_children(os);"],
    ["Let go of the lock", "leave_daemon", "os.close(cron.PidFD);"],
    [
      "Log the command",
      "run_job",
      'cron.log_it(os, cron, job.e.envp.LOGNAME ?? "", "CMD", mkprints(command.cmd));',
    ],
    ["Start a session", "become_owner", "os.setsid();"],
    ["Redirect", "become_owner", "os.dup2(job_reads, STDIN);"],
    ["Give up root", "become_owner", "os.setuid(e.uid);"],
    ["Execute the shell", "exec_shell", 'yield* os.exec(shell, [shell, "-c", cmd], e.envp);'],
    ["Feed the input", "feed_input", "if (input) os.fork((os) => void os.write(fd, input));"],
  ]),
  ...sourceFile("vixie/entry.ts").formerly([
    [
      "Test the time",
      "matches",
      "if (!e.minute[tm.tm_min] || !e.hour[tm.tm_hour] || !e.month[tm.tm_mon + 1]) return false;",
    ],
    [
      "Test the days",
      "matches",
      "return e.flags & (DOM_STAR | DOW_STAR) ? dom && dow : dom || dow;",
    ],
  ]),
  ...sourceFile("vixie/field.ts").formerly([
    [
      "Loop for ever",
      "set_range",
      'throw new EndlessLoop("a step of 0 never reaches the end of its range");',
    ],
  ]),
  ...sourceFile("vixie/job.ts").formerly([
    ["Merge the runs", "job_add", "job.due.push(tm);"],
    ["Add to the queue", "job_add", "cron.queue.set(e, { e, due: [tm] });"],
    ["Count the queue", "job_runqueue", "if (run === 0) return 0;"],
    [
      "Start each job",
      "job_runqueue",
      "for (const job of cron.queue.values()) do_command(os, cron, job);",
    ],
  ]),
  ...sourceFile("vixie/mail.ts").formerly([
    ["Start sendmail", "open_mail", "const mail = popen(os, ["],
  ]),
  ...sourceFile("vixie/main.ts").formerly([
    ["Catch signals", "main", "os.signal(SIGCHLD, sigchld_handler);"],
    ["Take the lock", "main", "yield* acquire_daemonlock(os, cron);"],
    ["Fork away", "main", "const pid = os.fork((os) => daemon(os, cron));"],
    ["Leave the terminal", "detach", "os.setsid();"],
    ["Collect zombies", "sigchld_handler", "while (os.reap());"],
  ]),
  ...sourceFile("vixie/user.ts").formerly([
    [
      "Keep or drop the line",
      "load_user",
      'if (typeof e === "string") os.note("rejected", { origin, reason: e });',
    ],
  ]),
];
