/**
 * Debian's cron, 3.0pl1-162: Vixie's, with OpenBSD's patch and twenty-five years of others.
 *
 * What changed, and why: the three clocks count local minutes. A change of summer time is then a
 * jump of sixty, which the patch already knew how to treat. This is what bin/24485 asked for.
 */
import { gmtime, type Os, type Task } from "../../shared/unix.ts";
import { job_runqueue } from "../../vixie/job.ts";
import { detach } from "../../vixie/main.ts";
import { cron_sleep, queue_matches, start_clocks, type time_min } from "../cron.ts";
import { ALL, type JobKinds } from "../entry.ts";
import { check_orphans, type Local } from "../successors/orphans.ts";
import { time_jump } from "../time_jump.ts";

/** The main loop. At its top, all jobs up to and including virtualTime have been started. */
export function* daemon(os: Os, cron: Local): Task {
  yield* detach(os, cron);
  start_clocks(os, cron);

  for (;;) {
    do {
      // [Sleep a minute] `cron_sleep` still counts in universal time, so the offset is taken off.
      yield* cron_sleep(os, cron.timeRunning + 1 - cron.GMToff / 60);
      set_time(os, cron);
    } while (cron.clockTime === cron.timeRunning);
    cron.timeRunning = cron.clockTime;

    // [Reload] It follows the sleep again, as in 3.0pl1, so an edit counts from the next minute.
    check_orphans(os, cron);
    cron.load_database(os, cron);

    const timeDiff = cron.timeRunning - cron.virtualTime;
    // [Compare clocks] timeDiff is 61 on the night that summer time begins, and -59 when it ends.
    if (timeDiff === 1) {
      // [Queue matches] Both kinds of job are wanted.
      cron.virtualTime = cron.timeRunning;
      find_jobs(os, cron, cron.virtualTime, ALL);
    } else {
      // [Handle the jump] A change of summer time now comes here too.
      yield* time_jump(os, cron, timeDiff);
    }
    // [Start the queue] None of the jobs is waited for.
    job_runqueue(os, cron);
  }
}

/** Reads the clock on the wall, in minutes. */
export function set_time(os: Os, cron: Local): void {
  // [Read the clock] This is the whole cure: add the zone's offset, and read that every time.
  const now = os.time();
  cron.GMToff = os.localtime(now).tm_gmtoff;
  cron.clockTime = Math.floor((now + cron.GMToff) / 60);
}

/** Queues the jobs of one local minute. */
export function find_jobs(os: Os, cron: Local, vtime: time_min, jobs: JobKinds): void {
  // [Find the local time] `vtime` is local already, so gmtime breaks it down. That can give 02:30
  // on a night that had none.
  queue_matches(os, cron, gmtime(vtime * 60), jobs);
}
