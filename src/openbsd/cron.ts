/**
 * OpenBSD's virtual-time patch, December 1997. All that is not in this folder is Vixie's.
 *
 * What changed, and why: 3.0pl1 counts minutes and never asks whether the clock has been set. This
 * loop keeps its own count beside the real time, and treats each size of difference in its own way.
 */
import type { Os, Task, Tm } from "../shared/unix.ts";
import { matches } from "../vixie/entry.ts";
import type { Cron } from "../vixie/globals.ts";
import { job_add, job_runqueue } from "../vixie/job.ts";
import { detach } from "../vixie/main.ts";
import { ALL, is_chosen, type JobKinds } from "./entry.ts";
import { time_jump, type WakeupKind } from "./time_jump.ts";

/** Whole minutes since 1970. */
export type time_min = number;

/**
 * The daemon keeps three times. Suppose that it goes to sleep at 01:55, and the clock is set
 * forward by an hour. On waking it reads 02:56 into clockTime, and copies that to timeRunning.
 * virtualTime stays at 01:55 until the jobs between have been dealt with.
 */
export interface Virtual extends Cron {
  /** The result of the latest `set_time`. It may change in the middle of a pass of the loop. */
  clockTime: time_min;
  /** The minute that this pass of the loop is for. */
  timeRunning: time_min;
  /** The latest minute whose jobs have been queued. */
  virtualTime: time_min;
  set_time(os: Os, cron: Virtual): void;
  find_jobs(os: Os, cron: Virtual, vtime: time_min, jobs: JobKinds): void;
  wakeup_kind(timeDiff: number): WakeupKind;
}

/** The main loop. At its top, all jobs up to and including virtualTime have been started. */
export function* daemon(os: Os, cron: Virtual): Task {
  yield* detach(os, cron);
  start_clocks(os, cron);

  for (;;) {
    // [Reload] This now comes before the sleep, so an edit counts a minute later than under Vixie.
    cron.load_database(os, cron);
    do {
      // [Sleep a minute] A job that ends cuts the sleep short. If so, go back to sleep.
      yield* cron_sleep(os, cron.timeRunning + 1);
      set_time(os, cron);
    } while (cron.clockTime === cron.timeRunning);
    cron.timeRunning = cron.clockTime;

    const timeDiff = cron.timeRunning - cron.virtualTime;
    // [Compare clocks] timeDiff counts the minutes whose jobs are not yet queued. It is usually 1.
    if (timeDiff === 1) {
      // [Queue matches] Both kinds of job are wanted.
      cron.virtualTime = cron.timeRunning;
      find_jobs(os, cron, cron.virtualTime, ALL);
    } else {
      // [Handle the jump] A stalled daemon and a stepped clock look alike from here.
      yield* time_jump(os, cron, timeDiff);
    }
    // [Start the queue] Vixie left that until the next sleep.
    job_runqueue(os, cron);
  }
}

/** Starts up as Vixie does, with all three times at the present minute, whose jobs will not run. */
export function start_clocks(os: Os, cron: Virtual): void {
  cron.load_database(os, cron);
  cron.set_time(os, cron);
  cron.run_reboot_jobs(os, cron);
  cron.timeRunning = cron.clockTime;
  cron.virtualTime = cron.clockTime;
}

/**
 * Reads the clock, in minutes.
 *
 * BUG: this is universal time, which does not jump when summer time begins or ends. The patch's
 * manual promises to handle daylight saving, but the loop never sees it happen.
 */
export function set_time(os: Os, cron: Virtual): void {
  // [Read the clock] The seconds are dropped.
  cron.clockTime = Math.floor(os.time() / 60);
}

/** Sleeps until second 1 of the minute `target`. That leaves a margin, if the timer rings early. */
export function* cron_sleep(os: Os, target: time_min): Task {
  const seconds_to_wait = target * 60 - os.time() + 1;
  // [Sleep if in step] The next minute is never over 64 seconds away, unless the clock was set.
  if (seconds_to_wait > 0 && seconds_to_wait < 65) yield* os.sleep(seconds_to_wait);
}

/** Vixie's `cron_tick`, for any minute and for one or both kinds of job. */
export function find_jobs(os: Os, cron: Virtual, vtime: time_min, jobs: JobKinds): void {
  // [Find the local time] Daylight saving is applied only now, after the times were compared.
  queue_matches(os, cron, os.localtime(vtime * 60), jobs);
}

/** Queues the entries of the chosen kinds that match this time. */
export function queue_matches(os: Os, cron: Virtual, tm: Tm, jobs: JobKinds): void {
  for (const u of cron.db.users) {
    for (const e of u.crontab) {
      if (!matches(e, tm)) continue;
      // [Check the kind] After a time jump, a line that matches may still be of the wrong kind.
      if (is_chosen(e, jobs)) job_add(cron, e, tm);
    }
    os.note("compared", u.crontab.length);
  }
}
