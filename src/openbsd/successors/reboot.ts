/** What changed, and why: restarting the daemon is not a reboot, and should not look like one. */
import { type Os, writeFile } from "../../shared/unix.ts";
import type { Cron } from "../../vixie/globals.ts";

/** True for the first daemon after a boot. Any later one logs `excuse`. */
export function is_first_start(os: Os, cron: Cron, marker: string, excuse: string): boolean {
  // /var/run is emptied at boot, so a file there means that cron has been started since.
  if (os.stat(marker)) {
    // [Skip the reboot jobs] This is a restart, and not a boot.
    cron.log_it(os, cron, "CRON", "INFO", excuse);
    return false;
  }
  writeFile(os, marker, "", 0);
  return true;
}
