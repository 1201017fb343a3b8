/**
 * cronie 1.7.2: the cron of Fedora, Red Hat and SUSE. It has OpenBSD's loop by way of Vixie 4.1.
 *
 * What changed, and why: the clocks count local minutes, which mends daylight saving. The kernel
 * reports edits, so no file is polled. And a line may have its own zone, or a random delay.
 */
import { gmtime, type Os, type Task, type Tm } from "../../shared/unix.ts";
import { matches } from "../../vixie/entry.ts";
import { job_add, job_runqueue } from "../../vixie/job.ts";
import { start_clocks, type time_min } from "../cron.ts";
import { ALL, is_chosen, type JobKinds, WILD } from "../entry.ts";
import { check_orphans, type Local } from "../successors/orphans.ts";
import { wakeup_kind as openbsd_wakeup_kind, time_jump, type WakeupKind } from "../time_jump.ts";
import { check_inotify_database } from "./database.ts";
import { type CronieEntry, update_owner } from "./entry.ts";
import { detach, shut_down } from "./main.ts";
import type { SignalFlags } from "./signals.ts";

export interface Cronie extends Local, SignalFlags {
  /** Whether it was summer time when GMToff was read. */
  isdst: boolean | undefined;
  /** The offset before the last change, kept while the minutes jumped over are made up. */
  oldGMToff: number;
  /** The inotify descriptor. */
  ifd: number;
  /** Whether the output of jobs goes to the log, for want of a sendmail. */
  SyslogOutput: boolean;
}

/** The main loop. At its top, all jobs up to and including virtualTime have been started. */
export function* daemon(os: Os, cron: Cronie): Task {
  yield* detach(os, cron);
  start_clocks(os, cron);
  cron.oldGMToff = cron.GMToff;

  while (!cron.got_sigintterm) {
    do {
      // [Sleep a minute] This daemon wakes at second 0, where OpenBSD wakes at second 1.
      yield* cron_sleep(os, cron, cron.timeRunning + 1);
      set_time(os, cron);
    } while (cron.clockTime === cron.timeRunning && !cron.got_sigintterm);
    if (cron.got_sigintterm) break;
    cron.timeRunning = cron.clockTime;

    // [Reload] The kernel reports an edit at once, but the daemon listens only once a minute.
    check_orphans(os, cron);
    check_inotify_database(os, cron);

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
    sigchld_reaper(os, cron);
  }
  shut_down(os, cron);
}

/** Reads the clock on the wall, in minutes. */
export function set_time(os: Os, cron: Cronie): void {
  const now = os.time();
  const tm = os.localtime(now);
  // BUG: the offset is read only when summer time begins or ends. If a zone moves for good, as
  // Moscow did in 2014, every job is an hour out until the daemon is restarted.
  if (tm.tm_isdst !== cron.isdst) {
    cron.isdst = tm.tm_isdst;
    cron.GMToff = tm.tm_gmtoff;
  }
  // [Read the clock] The offset that is added is the one last read.
  cron.clockTime = Math.floor((now + cron.GMToff) / 60);
}

/** Sleeps until second 0 of the minute `target`. */
function* cron_sleep(os: Os, cron: Cronie, target: time_min): Task {
  let t1 = os.time();
  let seconds_to_wait = target * 60 - (t1 + cron.GMToff);
  // Always sleep a little, so that catching up cannot become a busy loop.
  if (seconds_to_wait === 0) seconds_to_wait = 1;
  while (seconds_to_wait > 0 && seconds_to_wait < 65) {
    yield* os.sleep(seconds_to_wait);
    if (cron.got_sigintterm) return;
    sigchld_reaper(os, cron);
    // Go by the clock, not by what sleep says is left. A small step back makes this sleep longer.
    const t2 = os.time();
    seconds_to_wait -= t2 - t1;
    t1 = t2;
  }
}

/** Collects the children that have ended. Until this runs, they are zombies. */
function sigchld_reaper(os: Os, cron: Cronie): void {
  if (!cron.got_sigchld) return;
  cron.got_sigchld = false;
  // [Collect zombies] `reap` never blocks.
  while (os.reap());
}

/** Sorts a jump as OpenBSD does, except that exactly three hours back is not yet "large". */
export function wakeup_kind(timeDiff: number): WakeupKind {
  return timeDiff === -180 ? "negative" : openbsd_wakeup_kind(timeDiff);
}

/** Queues the jobs of one local minute. Each entry may now have a time of its own. */
export function find_jobs(os: Os, cron: Cronie, vtime: time_min, jobs: JobKinds): void {
  // Minutes that were jumped over belong to the old offset, until the daemon has caught up.
  const has_caught_up = jobs !== WILD && vtime >= cron.timeRunning;
  if (has_caught_up) cron.oldGMToff = cron.GMToff;
  const vGMToff = jobs === WILD ? cron.GMToff : cron.oldGMToff;
  const now = gmtime(vtime * 60);

  for (const u of cron.db.users) {
    for (const e of u.crontab as readonly CronieEntry[]) {
      // RANDOM_DELAY does not hold a job back. It shows the entry a clock that is slow.
      const tm = e.delay === 0 ? now : gmtime((vtime - e.delay) * 60);
      const in_its_zone = e.tz ? in_zone(os, tm, vGMToff, e.tz) : tm;
      if (!matches(e, in_its_zone)) continue;

      // Another zone did not lose an hour when ours did, so its jobs are not made up. BUG: they
      // are still held back when ours repeats an hour, and that loses them.
      if (e.tz !== undefined && vGMToff !== cron.GMToff) continue;
      // [Check the kind] After a time jump, a line that matches may still be of the wrong kind.
      if (!is_chosen(e, jobs)) continue;

      const has_owner = update_owner(os, cron, e);
      // [Check the owner] The account is looked up for each run, since it may have come or gone.
      if (has_owner) job_add(cron, e, tm);
    }
    os.note("compared", u.crontab.length);
  }
}

/** One of our local minutes, as a clock in the zone CRON_TZ shows it. */
function in_zone(os: Os, tm: Tm, vGMToff: number, tz: string): Tm {
  return os.localtime(tm.tm_minutes * 60 - vGMToff, tz);
}
