/** What changed, and why: restarting the daemon is not a reboot, and should not look like one. */
import { type Os, writeFile } from "../../shared/unix.ts";
import type { Cron } from "../../vixie/globals.ts";
import { run_reboot_jobs as vixie_run_reboot_jobs } from "../../vixie/job.ts";

/** Starts the @reboot jobs once for each boot. */
export function run_reboot_jobs(os: Os, cron: Cron): void {
  // /var/run is emptied at boot, so a file there means that cron has been started since.
  const marker = cron.paths.PIDFILE.replace(/pid$/, "reboot");
  if (os.stat(marker)) {
    // [Skip the reboot jobs] This is a restart, and not a boot.
    return cron.log_it(os, cron, "CRON", "INFO", "Skipping @reboot jobs -- not system startup");
  }
  writeFile(os, marker, "", 0);
  vixie_run_reboot_jobs(os, cron);
}
