/**
 * /etc/cron, Seventh Edition, 1979.
 *
 * The whole idea: wake every minute, test every line, go back to sleep. It never works out when
 * a job is next due, and it never asks whether the clock has been changed.
 */
import {
  cstring,
  O_RDONLY,
  type Os,
  SIG_IGN,
  SIGHUP,
  SIGINT,
  SIGQUIT,
  STDERR,
  STDIN,
  STDOUT,
  type Task,
  type Tm,
  type time_t,
} from "../shared/unix.ts";
import { matches, skip_command } from "./cmp.ts";
import { CRONTAB, EOS, init, NO_TABLE, type Table } from "./init.ts";

/** Started once, from /etc/rc. Nothing stops a second copy, which would run every job again. */
export function main(os: Os): void {
  // Give up root for good. Every job will run as uid 1, the account called daemon.
  os.setuid(1);
  // The child carries on and the parent exits, so that /etc/rc does not wait for ever.
  os.fork(daemon);
}

/** The rest of C's `main`. At the top of the loop, every minute before `itime` has been tested once. */
export function* daemon(os: Os): Task {
  detach(os);
  // Start with the minute that has already begun. Its jobs run at once, and again after a restart.
  let itime: time_t = os.time();
  itime -= os.localtime(itime).tm_sec;
  let filetime: time_t = 0;
  let table = NO_TABLE;

  for (;;) {
    // Look at the table's inode every minute. With no table, the minute passes unused.
    const cstat = os.stat(CRONTAB);
    if (cstat) {
      // Parse it only if it is newer. BUG: an edit made after the clock was set back looks older,
      // and is never read.
      if (cstat.mtime > filetime) {
        filetime = cstat.mtime;
        table = init(os);
      }
      // The minute tested is itime, not the clock. A daemon that is behind therefore misses nothing.
      const loct = os.localtime(itime);
      const scan = { list: table.list, cp: 0, flag: 0 };
      while (scan.list[scan.cp] !== EOS) {
        // Walk the byte list, line by line, in the order of the file.
        if (matches(scan, loct)) {
          // Check the clock once more, so that no job starts before its time.
          yield* slp(os, itime);
          yield* ex(os, table, scan.cp, loct);
        }
        skip_command(scan);
      }
      os.note("compared", table.origins.size);
    }
    // Count minutes; do not read them from the clock. Time spent above cannot make the count drift.
    itime += 60;
    yield* slp(os, itime);
  }
}

/** Cuts the ties to the terminal and the directory from which cron was started. */
function detach(os: Os): void {
  // A process keeps its directory's disk busy, so move to the one disk that is never unmounted.
  os.chdir("/");
  // Output goes to "/", opened for reading, so every write fails. Jobs inherit that: their output
  // is lost.
  reopen(os, STDOUT);
  reopen(os, STDERR);
  // There are no sessions yet. The way to outlive a terminal is to ignore what it sends.
  os.signal(SIGHUP, SIG_IGN);
  os.signal(SIGINT, SIG_IGN);
  os.signal(SIGQUIT, SIG_IGN);
}

/** Points a descriptor at "/". `open` takes the lowest free number, which is the one just closed. */
function reopen(os: Os, fd: number): void {
  os.close(fd);
  os.open("/", O_RDONLY);
}

/** Sleeps until the clock reaches `itime`. */
function* slp(os: Os, itime: time_t): Task {
  // After a step forward this is negative, and the loop races through every missed minute. After a
  // step back it is large, and all jobs stop until the clock has made up the ground.
  const i = itime - os.time();
  if (i > 0) yield* os.sleep(i);
}

/**
 * Starts the command at `cp`, without ever having to wait for it.
 *
 * A child that ends stays a zombie until its parent waits, and `wait` can only block. So cron forks
 * twice. The middle process exits at once, and init inherits the job.
 */
function* ex(os: Os, table: Table, cp: number, loct: Tm): Task {
  const command = cstring(table.list, cp);
  const origin = table.origins.get(cp);

  function job(os: Os): Task {
    reopen(os, STDIN);
    if (origin) os.note("job", { origin, due: [loct], stdin: "" });
    // The environment is cron's own, which is empty.
    return os.exec("/bin/sh", ["sh", "-c", command]);
  }

  function middle(os: Os): void {
    // This process exists only to die, and so to make the job an orphan.
    os.fork(job);
  }

  // BUG: a fork that fails is taken for one that worked, and the job is lost without a word.
  const pid = os.fork(middle);
  // This wait is short. It is for the middle process, not for the job.
  if (pid !== 0) yield* os.wait();
}
