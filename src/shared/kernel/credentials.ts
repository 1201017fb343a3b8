/**
 * Who a process is: its user and its group.
 *
 * Root, whose uid is 0, may become anybody. Any other process may only move between the users that
 * it already is: the one who started it, and the owner of its set-uid program.
 */
import { fail, type Process } from "./process.ts";

/** For root, it changes user for good: all three ids are set, so there is no way back. */
export function setuid(process: Process, uid: number): boolean {
  if (uid < 0) return fail(process, "EINVAL", false);
  if (process.euid !== 0) return seteuid(process, uid);
  process.uid = uid;
  process.euid = uid;
  process.savedUid = uid;
  process.machine.observer.userSet?.(process);
  return true;
}

/** Changes user for a while. The real and saved ids stay, and are the way back. */
export function seteuid(process: Process, uid: number): boolean {
  if (uid < 0) return fail(process, "EINVAL", false);
  const permitted = process.euid === 0 || uid === process.uid || uid === process.savedUid;
  if (!permitted) return fail(process, "EPERM", false);
  process.euid = uid;
  return true;
}

/** Only root may change group, so a process must call this before `setuid`. */
export function setgid(process: Process, gid: number): boolean {
  if (gid < 0) return fail(process, "EINVAL", false);
  if (process.euid !== 0 && gid !== process.gid) return fail(process, "EPERM", false);
  process.gid = gid;
  return true;
}
