/**
 * /etc/cron, Seventh Edition, 1979.
 *
 * The whole idea: wake every minute, test every line, go back to sleep. It never works out when
 * a job is next due, and it never asks whether the clock has been changed.
 */
import {
  cstring,
  O_RDONLY,
  type Origin,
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
  // [Give up root] It is for good. Every job will run as uid 1, the account called daemon.
  os.setuid(1);
  // [Fork away] The child carries on and the parent exits, so that /etc/rc does not wait for ever.
  os.fork(daemon);
}

/** The main loop. At its top, every minute before `itime` has been tested exactly once. */
export function* daemon(os: Os): Task {
  detach(os);
  // [Start the count] The first minute is the one that has already begun. Its jobs run at once, and
  // again after a restart.
  let itime: time_t = os.time();
  itime -= os.localtime(itime).tm_sec;
  let filetime: time_t = 0;
  let table = NO_TABLE;

  for (;;) {
    // [Reload if newer] Ask when the table last changed. With none, the minute passes unused.
    const cstat = os.stat(CRONTAB);
    if (cstat) {
      // [Compare mtimes] BUG: an edit made after the clock was set back may look older than the
      // table in memory, and is then never read.
      if (cstat.mtime > filetime) {
        filetime = cstat.mtime;
        // [Compile the table] The text is parsed only here, and not every minute.
        table = init(os);
      }
      // [Pick the minute] cron tests itime and not the clock, so a late daemon misses nothing.
      const loct = os.localtime(itime);
      const scan = { list: table.list, cp: 0, flag: 0 };
      while (scan.list[scan.cp] !== EOS) {
        // [Test each line] Walk the byte list, in the order of the file.
        if (matches(scan, loct)) {
          // [Start a match] Check the clock once more, so that no job starts before its time.
          yield* slp(os, itime);
          yield* ex(os, table, scan.cp, loct);
        }
        skip_command(scan);
      }
      os.note("compared", table.origins.size);
    }
    // [Count a minute] The clock is not read, so time spent above cannot make the count drift.
    itime += 60;
    // [Sleep till then] If the clock has passed that minute already, there is no sleep.
    yield* slp(os, itime);
  }
}

/** Cuts the ties to the terminal and the directory from which cron was started. */
function detach(os: Os): void {
  // [Detach] A process keeps its directory's disk busy, so move to the one disk that is never
  // unmounted.
  os.chdir("/");
  // Output goes to "/", opened for reading, so every write fails. Jobs inherit that: their output
  // is lost.
  reopen(os, STDOUT);
  reopen(os, STDERR);
  // [Ignore the terminal] There are no sessions yet. The way to outlive a terminal is to ignore
  // what it sends.
  os.signal(SIGHUP, SIG_IGN);
  os.signal(SIGINT, SIG_IGN);
  os.signal(SIGQUIT, SIG_IGN);
}

/** Points a descriptor at "/". `open` takes the lowest free number, the one just closed. */
function reopen(os: Os, fd: number): void {
  os.close(fd);
  os.open("/", O_RDONLY);
}

/** Sleeps until the clock reaches `itime`. */
function* slp(os: Os, itime: time_t): Task {
  const i = itime - os.time();
  // [Sleep if early] After a step forward `i` is negative, and the loop races through every missed
  // minute. After a step back it is large, and all jobs stop until the clock has caught up.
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
  // [Fork the middle process] It will fork the job.
  const pid = os.fork((os) => middle(os, command, origin, loct));
  // [Wait for the middle process] The wait is short, since it is not for the job. BUG: a fork that
  // fails is taken for one that worked, and the job is lost without a word.
  if (pid !== 0) yield* os.wait();
}

/** The middle process. It exists only to exit, and so to make the job an orphan. */
function middle(os: Os, command: string, origin: Origin | undefined, loct: Tm): void {
  // [Fork the job] Returning from here ends this process, and init adopts the job.
  os.fork((os) => job(os, command, origin, loct));
}

/** The grandchild, which turns itself into the job. */
function* job(os: Os, command: string, origin: Origin | undefined, loct: Tm): Task {
  reopen(os, STDIN);
  if (origin) os.note("job", { origin, due: [loct], stdin: "" });
  // [Execute the shell] The environment is cron's own, which is empty.
  yield* os.exec("/bin/sh", ["sh", "-c", command]);
  // [Give up without a shell] An exec that works does not return. Nobody is told if it fails.
  os.exit(0);
}
