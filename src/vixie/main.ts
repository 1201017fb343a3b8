/** Becoming a daemon: one copy only, with no parent to wait for it and no terminal to kill it. */
import {
  LOCK_EX,
  LOCK_NB,
  O_CLOEXEC,
  O_CREAT,
  O_RDWR,
  type Os,
  SIGCHLD,
  SIGHUP,
  STDERR,
  strerror,
  type Task,
} from "../shared/unix.ts";
import type { Cron } from "./globals.ts";
import { log_close } from "./log.ts";

/** Does all that can fail while someone is still watching, then leaves a child to run `daemon`. */
export function* main<This extends Cron>(
  os: Os,
  cron: This,
  daemon: (os: Os, cron: This) => Task,
): Task {
  // [Catch signals] Children are collected as they end, so that none stays a zombie.
  os.signal(SIGCHLD, sigchld_handler);
  // A hangup does not reload the tables, as many believe. It reopens the log, after rotation.
  os.signal(SIGHUP, (os) => log_close(os, cron));

  // [Take the lock] It comes before the fork, so that a second cron can complain to its terminal.
  yield* cron.acquire_daemonlock(os, cron);
  set_cron_uid(os);
  set_cron_cwd(os, cron);
  os.setenv("PATH", "/usr/bin:/bin");

  // [Fork away] The parent returns, so whoever started cron can go on. Init adopts the child.
  const pid = os.fork((os) => daemon(os, cron));
  if (pid < 0) cron.log_it(os, cron, "CRON", "DEATH", "can't fork");
}

/** The child's first steps. */
export function* detach(os: Os, cron: Cron): Task {
  cron.log_it(os, cron, "CRON", "STARTUP", "fork ok");
  // [Leave the terminal] A new session has no terminal, so no hangup or Ctrl-C can reach it. Only a
  // child can start one, which is the other reason for the fork.
  os.setsid();
  // The lock came with the descriptor. The pid in the file is the parent's, so write it again.
  yield* cron.acquire_daemonlock(os, cron);
}

/**
 * Locks the pid file and writes our pid in it, or exits.
 *
 * The lock is what counts, not the file. A file outlives a crash; a lock dies with its holder.
 */
export function* acquire_daemonlock(os: Os, cron: Cron): Task {
  const { PIDFILE } = cron.paths;
  if (cron.PidFD < 0) {
    // Close on exec, or a job could keep the lock after the daemon had gone.
    const fd = os.open(PIDFILE, O_RDWR | O_CREAT | O_CLOEXEC, 0o644);
    if (fd < 0) cron.die(os, cron, `can't open or create ${PIDFILE}`, strerror(os));
    const locked = yield* os.flock(fd, LOCK_EX | LOCK_NB);
    if (!locked) {
      const reason = strerror(os);
      const otherpid = yield* os.read(fd);
      cron.die(os, cron, `can't lock ${PIDFILE}, otherpid may be ${otherpid?.trim()}`, reason);
    }
    cron.PidFD = fd;
  }
  os.ftruncate(cron.PidFD);
  os.write(cron.PidFD, `${os.getpid()}\n`);
}

/** Says why on the terminal and in the log, and exits. */
export function die(os: Os, cron: Cron, problem: string, reason: string): never {
  os.write(STDERR, `${cron.ProgramName}: ${problem}: ${reason}\n`);
  cron.log_it(os, cron, "CRON", "DEATH", `${problem}: ${reason}`);
  os.exit(1);
}

/** Only root can become each job's owner, so there is no use in going on as anyone else. */
function set_cron_uid(os: Os): void {
  if (os.seteuid(0)) return;
  os.write(STDERR, `seteuid: ${strerror(os)}\n`);
  os.exit(1);
}

/** Moves into cron's own directory, making it and the spool if this is the first run ever. */
function set_cron_cwd(os: Os, { paths }: Cron): void {
  if (!os.stat(paths.CRONDIR)) os.mkdir(paths.CRONDIR, 0o700);
  if (!os.chdir(paths.CRONDIR)) os.exit(1);
  if (!os.stat(paths.SPOOL_DIR)) os.mkdir(paths.SPOOL_DIR, 0o700);
}

/** Collects every child that has ended. Signals are not counted, so one may stand for several. */
function sigchld_handler(os: Os): void {
  // [Collect zombies] `reap` never blocks. It returns nothing when no child is left to collect.
  while (os.reap());
}
