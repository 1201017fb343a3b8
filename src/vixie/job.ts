/** The queue between finding a job and starting it. */
import { MinuteList, type Os, type Tm } from "../shared/unix.ts";
import { do_command } from "./do_command.ts";
import { type Entry, WHEN_REBOOT } from "./entry.ts";
import type { Cron } from "./globals.ts";

export interface Job {
  readonly e: Entry;
  /** For the views only: the minutes for which it was queued. */
  readonly due: MinuteList;
}

/** Queues an entry, unless it is waiting already. */
export function job_add(cron: Cron, e: Entry, tm: Tm): void {
  const job = cron.queue.get(e);
  if (job) {
    // [Merge the runs] This keeps an hour of catching up from starting sixty copies of one job.
    job.due.push(tm);
  } else {
    // [Add to the queue] The job starts when the queue is next run.
    cron.queue.set(e, { e, due: new MinuteList(tm) });
  }
}

/** Starts every queued job, oldest first, and returns how many there were. */
export function job_runqueue(os: Os, cron: Cron): number {
  const run = cron.queue.size;
  // [Count the queue] In most minutes it is empty.
  if (run === 0) return 0;
  // [Start each job] None is waited for.
  for (const job of cron.queue.values()) do_command(os, cron, job);
  cron.queue = new Map();
  return run;
}

/** Starts the @reboot jobs. Despite the name, that happens whenever the daemon starts. */
export function run_reboot_jobs(os: Os, cron: Cron): void {
  for (const u of cron.db.users) {
    for (const e of u.crontab) {
      if (e.flags & WHEN_REBOOT) cron.queue.set(e, { e, due: new MinuteList() });
    }
  }
  job_runqueue(os, cron);
}
