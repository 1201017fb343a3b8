/**
 * FreeBSD's cron, as problem report bin/24485 found it in January 2001. One function differs.
 *
 * What changed, and why: when the clock moves a long way, 3.0pl1 either races through every minute
 * between, or sleeps until the clock has caught up. FreeBSD gives up after ten minutes and starts
 * again from the present. That cures both, and loses or repeats all the jobs in between.
 */
import type { Os, Task } from "../../shared/unix.ts";
import { cron_sync, type Vixie } from "../cron.ts";
import { job_runqueue } from "../job.ts";

/** Starts the queued jobs and sleeps until TargetTime, unless that is over ten minutes from now. */
export function* cron_sleep(os: Os, cron: Vixie): Task {
  for (;;) {
    // [Read the clock] It is read after every sleep. Unlike 3.0pl1, this never runs a minute early.
    const seconds_to_wait = cron.TargetTime - os.time();

    if (seconds_to_wait < -600 || seconds_to_wait > 600) {
      // [Resync] This is too far to be lateness, so forget where we were. After a step forward the
      // minutes between are never examined. After a step back they are examined again.
      cron_sync(os, cron);
      continue;
    }
    // Within ten minutes, it catches up as 3.0pl1 does.
    if (seconds_to_wait <= 0) return;

    // [Start the queue] That takes time, so if there were jobs, read the clock again.
    if (job_runqueue(os, cron) > 0) continue;
    // [Sleep to target] A job that ends cuts the sleep short.
    yield* os.sleep(seconds_to_wait);
  }
}
