/** What to do when the time has not moved on by exactly one minute. */
import type { Os, Task } from "../shared/unix.ts";
import { job_runqueue } from "../vixie/job.ts";
import type { Virtual } from "./cron.ts";
import { ALL, FIXED, WILD } from "./entry.ts";

export type WakeupKind = "small" | "medium" | "negative" | "large";

/** Sorts a jump by its size in minutes. The limit of 180 leaves room for any daylight saving. */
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
  // [Classify the jump] Each example below starts with virtualTime at 01:55.
  switch (cron.wakeup_kind(timeDiff)) {
    case "small":
      // [Replay every minute] At 01:58, the daemon does 01:56, 01:57 and 01:58 in full.
      do {
        yield* pause_for_jobs(os, cron);
        cron.virtualTime++;
        cron.find_jobs(os, cron, cron.virtualTime, ALL);
      } while (cron.virtualTime < cron.timeRunning);
      break;

    case "medium":
      // [Wildcards for now] At 02:56, an every-minute job gets one run, and not sixty-one.
      cron.find_jobs(os, cron, cron.timeRunning, WILD);
      // [Make up fixed jobs] The backup for 02:30 is found on this walk from 01:56 to 02:56. The
      // walk is broken off if the clock reaches 02:57, and the main loop then finds a new timeDiff.
      do {
        yield* pause_for_jobs(os, cron);
        cron.virtualTime++;
        cron.find_jobs(os, cron, cron.virtualTime, FIXED);
        cron.set_time(os, cron);
      } while (cron.virtualTime < cron.timeRunning && cron.clockTime === cron.timeRunning);
      break;

    case "negative":
      // [Wildcards only] At 01:10, virtualTime is left at 01:55. So every wake-up until 01:56 comes
      // here, and a fixed job for 01:30 gets no second run.
      cron.find_jobs(os, cron, cron.timeRunning, WILD);
      break;

    case "large":
      // [Start afresh] At 09:00, the backup for 02:30 is lost. Only the jobs of 09:00 are queued.
      cron.virtualTime = cron.timeRunning;
      cron.find_jobs(os, cron, cron.timeRunning, ALL);
  }
}

/**
 * Starts what is queued and sleeps ten seconds, so that catching up does not swamp the machine.
 *
 * The SIGCHLD of any job that ends cuts the sleep short, and nothing here sleeps again. So after a
 * quick job there is no pause at all.
 */
function* pause_for_jobs(os: Os, cron: Virtual): Task {
  // [Pause for jobs] The queue is emptied for each minute, so no runs are merged, as Vixie's are.
  if (job_runqueue(os, cron) > 0) yield* os.sleep(10);
}
