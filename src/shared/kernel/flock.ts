/**
 * flock: a lock on a whole file, which binds only those who ask for it.
 *
 * The lock is held by an open file, and not by a process. So a child inherits it, and it ends when
 * the last descriptor is closed. A process that crashes cannot leave a stale lock behind.
 */

import { fileAt } from "./descriptors.ts";
import type { FileLock } from "./inode.ts";
import type { OpenFile } from "./open-file.ts";
import { fail, type Process } from "./process.ts";
import { blockOn, hasSignalToHandle, interrupt, wakeAll } from "./sleep.ts";
import { LOCK_EX, LOCK_NB, LOCK_SH, LOCK_UN, type Task } from "./syscalls.ts";

export function* flock(process: Process, fd: number, operation: number): Task<boolean> {
  const file = fileAt(process, fd);
  if (!file) return false;
  const kind = operation & ~LOCK_NB;
  if (![LOCK_SH, LOCK_EX, LOCK_UN].includes(kind)) return fail(process, "EINVAL", false);
  // A pipe has nothing to lock.
  if (!file.inode) return true;
  const { lock } = file.inode;

  // To change a lock is to let go of it and ask again, so another process may get in between.
  const exclusive = (operation & LOCK_EX) !== 0;
  if (operation & LOCK_UN || exclusive !== lock.exclusive) unlock(lock, file);
  if (operation & LOCK_UN) return true;

  while (conflicts(lock, file, exclusive)) {
    if (operation & LOCK_NB) return fail(process, "EAGAIN", false);
    if (hasSignalToHandle(process)) return interrupt(process, lock.waiting, false);
    blockOn(lock.waiting, process, "flock");
    yield;
  }
  if (!lock.holders.includes(file)) lock.holders.push(file);
  lock.exclusive = exclusive;
  return true;
}

export function unlock(lock: FileLock, file: OpenFile): void {
  const index = lock.holders.indexOf(file);
  if (index < 0) return;
  lock.holders.splice(index, 1);
  wakeAll(lock.waiting);
}

/** Any number may share a lock, but an exclusive holder must be the only one. */
function conflicts(lock: FileLock, file: OpenFile, exclusive: boolean): boolean {
  const heldByOthers = lock.holders.some((holder) => holder !== file);
  return heldByOthers && (exclusive || lock.exclusive);
}
