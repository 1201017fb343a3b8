/** What changed, and why: every child of the supervisor gives up root, and not only the job. */
import type { Os } from "../../shared/unix.ts";
import type { Cron } from "../../vixie/globals.ts";
import { log_failure } from "./log.ts";

/** Becomes the job's owner, and moves to the home directory. False if it cannot be entered. */
export function cron_change_user_permanently(os: Os, cron: Cron, uid: number, HOME = ""): boolean {
  // [Give up root] There is no way back. The supervisor has changed the group already.
  os.setuid(uid);
  if (os.chdir(HOME)) return true;
  log_failure(os, cron, "ERROR chdir failed", HOME);
  return false;
}
