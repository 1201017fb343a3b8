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

export interface Virtual extends Cron {
  /** What the clock said when we last looked. */
  clockTime: time_min;
  /** What it said when we last woke. */
  timeRunning: time_min;
  /** What it would say if we had always woken on time and nobody had ever set it. */
  virtualTime: time_min;
  set_time(os: Os, cron: Virtual): void;
  find_jobs(os: Os, cron: Virtual, vtime: time_min, jobs: JobKinds): void;
  wakeup_kind(timeDiff: number): WakeupKind;
}

/** The main loop. At its top, all jobs up to and including virtualTime have been started. */
export function* daemon(os: Os, cron: Virtual): Task {
  yield* start_clocks(os, cron);

  for (;;) {
    // This now comes before the sleep, so an edit takes effect a minute later than under Vixie.
    cron.load_database(os, cron);
    // Sleep until the minute changes. A signal may end a sleep early, so look each time.
    do {
      yield* cron_sleep(os, cron.timeRunning + 1);
      set_time(os, cron);
    } while (cron.clockTime === cron.timeRunning);
    cron.timeRunning = cron.clockTime;

    // How far has the real time moved from ours? One minute, unless something has happened.
    const timeDiff = cron.timeRunning - cron.virtualTime;
    if (timeDiff === 1) {
      cron.virtualTime = cron.timeRunning;
      find_jobs(os, cron, cron.virtualTime, ALL);
    } else {
      // We woke late, or the clock was set. The daemon cannot tell which, and need not.
      yield* time_jump(os, cron, timeDiff);
    }
    // Jobs start now, not on the way into the next sleep.
    job_runqueue(os, cron);
  }
}

/** Starts up as Vixie does, with all three clocks at the present minute. Its jobs count as done. */
export function* start_clocks(os: Os, cron: Virtual): Task {
  yield* detach(os, cron);
  cron.load_database(os, cron);
  cron.set_time(os, cron);
  cron.run_reboot_jobs(os, cron);
  cron.timeRunning = cron.virtualTime = cron.clockTime;
}

/**
 * Reads the clock, in minutes.
 *
 * BUG: this is universal time, which does not jump when summer time begins or ends. The patch's
 * manual promises to handle daylight saving, but the loop never sees it happen.
 */
export function set_time(os: Os, cron: Virtual): void {
  cron.clockTime = Math.floor(os.time() / 60);
}

/** Sleeps until one second into the minute `target`, so as not to wake just short of it. */
export function* cron_sleep(os: Os, target: time_min): Task {
  const seconds_to_wait = target * 60 - os.time() + 1;
  // Any other wait means that the clock has been set. Return at once, and let the loop find out.
  if (seconds_to_wait > 0 && seconds_to_wait < 65) yield* os.sleep(seconds_to_wait);
}

/** Vixie's `cron_tick`, for any minute and for one or both kinds of job. */
export function find_jobs(os: Os, cron: Virtual, vtime: time_min, jobs: JobKinds): void {
  // Local time enters only here, after the clocks have been compared.
  queue_matches(os, cron, os.localtime(vtime * 60), jobs);
}

/** Queues the entries of the chosen kinds that match this time. */
export function queue_matches(os: Os, cron: Cron, tm: Tm, jobs: JobKinds): void {
  for (const u of cron.db.users) {
    for (const e of u.crontab) {
      if (!matches(e, tm)) continue;
      // After a time jump, a line that matches may still be of the wrong kind.
      if (is_chosen(e, jobs)) job_add(cron, e, tm);
    }
    os.note("compared", u.crontab.length);
  }
}
