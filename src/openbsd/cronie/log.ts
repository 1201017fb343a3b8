/** What changed, and why: the log now gives the reason for which a system call failed. */
import { type Os, STDERR, strerror } from "../../shared/unix.ts";
import type { Cron } from "../../vixie/globals.ts";

/** Logs `(CRON) EVENT (detail): reason`. By default the reason is that of the last failed call. */
export function log_failure(
  os: Os,
  cron: Cron,
  event: string,
  detail: string,
  reason: string = strerror(os),
): void {
  os.syslog(cron.ProgramName, `(CRON) ${event} (${detail}): ${reason}`);
}

/** Says in which function the fork failed. */
export function log_no_fork(os: Os, cron: Cron, caller: string): void {
  log_failure(os, cron, "CAN'T FORK", caller);
}

/** Says why on the terminal and in the log, and exits. */
export function die(os: Os, cron: Cron, problem: string, reason: string): never {
  os.write(STDERR, `${cron.ProgramName}: ${problem}: ${reason}\n`);
  log_failure(os, cron, "DEATH", problem, reason);
  os.exit(1);
}
