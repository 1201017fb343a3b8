/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("openbsd/cron.ts").formerly([
    ["Reload", "daemon", "cron.load_database(os, cron);"],
    ["Sleep a minute", "daemon", "yield* cron_sleep(os, cron.timeRunning + 1);"],
    ["Compare clocks", "daemon", "if (timeDiff === 1) {"],
    ["Queue matches", "daemon", "cron.virtualTime = cron.timeRunning;"],
    ["Handle the jump", "daemon", "yield* time_jump(os, cron, timeDiff);"],
    ["Start the queue", "daemon", "job_runqueue(os, cron);"],
    ["Read the clock", "set_time", "cron.clockTime = Math.floor(os.time() / 60);"],
    [
      "Sleep if in step",
      "cron_sleep",
      "if (seconds_to_wait > 0 && seconds_to_wait < 65) yield* os.sleep(seconds_to_wait);",
    ],
    [
      "Find the local time",
      "find_jobs",
      "queue_matches(os, cron, os.localtime(vtime * 60), jobs);",
    ],
    ["Check the kind", "queue_matches", "if (is_chosen(e, jobs)) job_add(cron, e, tm);"],
  ]),
  ...sourceFile("openbsd/time_jump.ts").formerly([
    ["Classify the jump", "time_jump", "switch (cron.wakeup_kind(timeDiff)) {"],
    ["Replay every minute", "time_jump", "do {"],
    ["Wildcards for now", "time_jump", "cron.find_jobs(os, cron, cron.timeRunning, WILD);"],
    ["Make up fixed jobs", "time_jump", "do {"],
    ["Wildcards only", "time_jump", "cron.find_jobs(os, cron, cron.timeRunning, WILD);"],
    ["Start afresh", "time_jump", "cron.virtualTime = cron.timeRunning;"],
    ["Pause for jobs", "pause_for_jobs", "if (job_runqueue(os, cron) > 0) yield* os.sleep(10);"],
  ]),
];
