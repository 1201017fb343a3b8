/** The log has moved to syslog, which adds the time and the pid, and sees to rotation. */
import type { Os } from "../../shared/unix.ts";
import type { Cron } from "../../vixie/globals.ts";

/** Logs `(user) EVENT (detail)`. */
export function log_it(os: Os, cron: Cron, username: string, event: string, detail: string): void {
  os.syslog(cron.ProgramName, `(${username}) ${event} (${detail})`);
}
