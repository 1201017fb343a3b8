/** What to do when the time has not moved on by exactly one minute. */
import type { Os, Task } from "../shared/unix.ts";
import { job_runqueue } from "../vixie/job.ts";
import type { Virtual } from "./cron.ts";
import { ALL, FIXED, WILD } from "./entry.ts";

export type WakeupKind = "small" | "medium" | "negative" | "large";

/** Three hours is more than any change of summer time. Beyond that, the old time was simply wrong. */
export function wakeup_kind(timeDiff: number): WakeupKind {
  if (timeDiff > 180 || timeDiff <= -180) return "large";
  if (timeDiff > 5) return "medium";
  return timeDiff > 0 ? "small" : "negative";
}

/**
 * Queues what is owed. There are two kinds of job, and they want different things.
 *
 * A fixed job, such as `30 2 * * *`, means "once a day": it must be neither lost nor repeated. A
 * wildcard job means "every so often": it should follow the clock, and a missed run is no loss.
 */
export function* time_jump(os: Os, cron: Virtual, timeDiff: number): Task {
  switch (cron.wakeup_kind(timeDiff)) {
    // Up to five minutes: we were probably just late. Run every job for every minute missed.
    case "small":
      do {
        yield* pause_for_jobs(os, cron);
        cron.virtualTime++;
        cron.find_jobs(os, cron, cron.virtualTime, ALL);
      } while (cron.virtualTime < cron.timeRunning);
      break;

    case "medium":
      // Up to three hours forward. Wildcard jobs run once, for the present minute.
      cron.find_jobs(os, cron, cron.timeRunning, WILD);
      // Fixed jobs run for every minute that was jumped over. If that uses up the real minute,
      // stop: the main loop will classify what is left.
      do {
        yield* pause_for_jobs(os, cron);
        cron.virtualTime++;
        cron.find_jobs(os, cron, cron.virtualTime, FIXED);
        cron.set_time(os, cron);
      } while (cron.virtualTime < cron.timeRunning && cron.clockTime === cron.timeRunning);
      break;

    // Up to three hours back. Fixed jobs have run for these minutes already, so only wildcard jobs
    // run, and virtualTime stands still until the clock reaches it.
    case "negative":
      cron.find_jobs(os, cron, cron.timeRunning, WILD);
      break;

    // Further than that, either way: believe the new time, and make up for nothing.
    case "large":
      cron.virtualTime = cron.timeRunning;
      cron.find_jobs(os, cron, cron.timeRunning, ALL);
  }
}

/** Starts what is queued, and gives it ten seconds, so that catching up does not swamp the machine. */
function* pause_for_jobs(os: Os, cron: Virtual): Task {
  // Emptying the queue each minute also means that no two runs are merged, as Vixie's are.
  if (job_runqueue(os, cron) > 0) yield* os.sleep(10);
}
