/** What changed, and why: the log says more about how the daemon started. */
import type { Os, Task } from "../../shared/unix.ts";
import type { Cron } from "../../vixie/globals.ts";
import { run_reboot_jobs as vixie_run_reboot_jobs } from "../../vixie/job.ts";
import { acquire_daemonlock as vixie_acquire_daemonlock } from "../../vixie/main.ts";
import { is_first_start } from "../successors/reboot.ts";

const REBOOT_FILE = "/var/run/crond.reboot";

/** Takes the lock as before, and logs the descriptor that holds it. */
export function* acquire_daemonlock(os: Os, cron: Cron): Task {
  const had_lock = cron.PidFD >= 0;
  yield* vixie_acquire_daemonlock(os, cron);
  if (!had_lock) cron.log_it(os, cron, "CRON", "INFO", `pidfile fd = ${cron.PidFD}`);
}

/** Starts the @reboot jobs once for each boot. The log says so even if there are none. */
export function run_reboot_jobs(os: Os, cron: Cron): void {
  const excuse = "Skipping @reboot jobs -- not system startup";
  if (!is_first_start(os, cron, REBOOT_FILE, excuse)) return;
  cron.log_it(os, cron, "CRON", "INFO", "Running @reboot jobs");
  vixie_run_reboot_jobs(os, cron);
}
