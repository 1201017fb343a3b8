/** What changed, and why: the daemon lets go of its terminal's descriptors, and ends tidily. */
import {
  O_RDWR,
  type Os,
  STDERR,
  STDIN,
  STDOUT,
  strerror,
  type Task,
  X_OK,
} from "../../shared/unix.ts";
import { run_reboot_jobs as vixie_run_reboot_jobs } from "../../vixie/job.ts";
import { MAILCMD } from "../../vixie/mail.ts";
import { is_first_start } from "../successors/reboot.ts";
import type { Cronie } from "./cron.ts";
import { log_watching } from "./database.ts";
import { PATH, random_scale } from "./entry.ts";
import { log_failure } from "./log.ts";
import { catch_signals } from "./signals.ts";

const REBOOT_LOCK = "/var/run/cron.reboot";

/** Vixie's start, except that the daemon stays in the directory in which it was started. */
export function* main(os: Os, cron: Cronie, daemon: (os: Os, cron: Cronie) => Task): Task {
  // [Catch signals] SIGTERM is among them now, so that the daemon can clear up before it ends.
  catch_signals(os, cron);

  // [Take the lock] It comes before the fork, so that a second cron can complain to its terminal.
  yield* cron.acquire_daemonlock(os, cron);
  set_cron_uid(os);
  if (!os.stat(cron.paths.SPOOL_DIR)) os.mkdir(cron.paths.SPOOL_DIR, 0o700);
  os.setenv("PATH", PATH);

  // [Fork away] The parent returns, so whoever started cron can go on. Init adopts the child.
  const pid = os.fork((os) => daemon(os, cron));
  if (pid < 0) log_failure(os, cron, "DEATH", "can't fork");
}

/** Only root can become each job's owner, so there is no use in going on as anyone else. */
function set_cron_uid(os: Os): void {
  if (os.setuid(0)) return;
  os.write(STDERR, `setuid: ${strerror(os)}\n`);
  os.exit(1);
}

/** The child's first steps. */
export function* detach(os: Os, cron: Cronie): Task {
  // [Leave the terminal] A new session has no terminal, so no hangup or Ctrl-C can reach it.
  os.setsid();
  // Three descriptors still lead to the terminal. They are pointed at /dev/null and not closed,
  // or the next files to be opened would take their numbers.
  const fd = os.open("/dev/null", O_RDWR);
  for (const standard of [STDIN, STDOUT, STDERR]) os.dup2(fd, standard);
  if (fd > STDERR) os.close(fd);
  cron.log_it(os, cron, "CRON", "STARTUP", "1.7.2");

  // [Look for sendmail] This is decided once. A sendmail that is installed later is not used.
  cron.SyslogOutput = !os.access(MAILCMD, X_OK);
  if (cron.SyslogOutput) {
    cron.log_it(os, cron, "CRON", "INFO", "Syslog will be used instead of sendmail.");
  }
  const percent = Math.floor(random_scale(os) * 100);
  const scaling = `RANDOM_DELAY will be scaled with factor ${percent}% if used.`;
  cron.log_it(os, cron, "CRON", "INFO", scaling);

  // The pid in the file is the parent's, so write it again.
  yield* cron.acquire_daemonlock(os, cron);
  log_watching(os, cron);
}

/** Starts the @reboot jobs once for each boot. */
export function run_reboot_jobs(os: Os, cron: Cronie): void {
  const excuse = "@reboot jobs will be run at computer's startup.";
  if (is_first_start(os, cron, REBOOT_LOCK, excuse)) vixie_run_reboot_jobs(os, cron);
}

/** The daemon's last steps, after SIGTERM or SIGINT. Jobs that are running are left to run. */
export function shut_down(os: Os, cron: Cronie): void {
  os.close(cron.ifd);
  cron.log_it(os, cron, "CRON", "INFO", "Shutting down");
  os.unlink(cron.paths.PIDFILE);
}
