/** The calls that read or change what an inode says of its file: its owner, mode and time. */

import { fileAt } from "./descriptors.ts";
import { MODE_BITS, SET_UID } from "./inode.ts";
import { lookUp, mayAccess } from "./paths.ts";
import { fail, type Process, withThreads } from "./process.ts";
import { F_OK, type Stat, W_OK } from "./syscalls.ts";

export function stat(process: Process, path: string): Stat | undefined {
  return lookUp(process, path, F_OK)?.stat;
}

/** Like `stat`, but of a symbolic link itself, unless a slash follows its name. */
export function lstat(process: Process, path: string): Stat | undefined {
  return lookUp(process, path, F_OK, path.endsWith("/") ? "follow" : "keep")?.stat;
}

export function readlink(process: Process, path: string): string | undefined {
  const inode = lookUp(process, path, F_OK, path.endsWith("/") ? "follow" : "keep");
  if (!inode) return undefined;
  return inode.target ?? fail(process, "EINVAL", undefined);
}

export function fstat(process: Process, fd: number): Stat | undefined {
  const file = fileAt(process, fd);
  if (!file || file.inode) return file?.inode?.stat;
  // A pipe has no place on the disk.
  const { euid: uid, gid, machine } = process;
  return { kind: "fifo", mode: 0o600, uid, gid, size: 0, mtime: machine.clock };
}

/** Asks on behalf of the real user. A set-uid program can so learn what its caller may do. */
export function access(process: Process, path: string, wanted: number): boolean {
  const { euid } = process;
  process.euid = process.uid;
  const inode = lookUp(process, path, wanted);
  process.euid = euid;
  return inode !== undefined;
}

/** Sets the bits of permission that new files are not to get, and returns the old ones. */
export function umask(process: Process, mask: number): number {
  const old = process.umask;
  for (const thread of withThreads(process)) thread.umask = mask & 0o777;
  return old;
}

/** Changes a file's mode. Its mtime stays, so a program that watches mtimes sees nothing. */
export function chmod(process: Process, path: string, mode: number): boolean {
  const inode = lookUp(process, path, F_OK);
  if (!inode) return false;
  if (process.euid !== 0 && process.euid !== inode.stat.uid) return fail(process, "EPERM", false);
  process.machine.disk.setOwnership(inode, { ...inode.stat, mode: mode & MODE_BITS });
  return true;
}

/** Only root may give a file away. An id of -1 stays as it is. */
export function chown(process: Process, path: string, uid: number, gid: number): boolean {
  const inode = lookUp(process, path, F_OK);
  if (!inode) return false;
  const { stat } = inode;
  const owner = uid < 0 ? stat.uid : uid;
  const group = gid < 0 ? stat.gid : gid;
  const keepsOwn = process.euid === stat.uid && owner === stat.uid;
  const isPermitted = keepsOwn && (group === stat.gid || group === process.gid);
  if (process.euid !== 0 && !isPermitted) return fail(process, "EPERM", false);

  // A set-uid program would now run as its new owner, who has not asked for that.
  const mode = inode.kind === "directory" ? stat.mode : stat.mode & ~SET_UID;
  process.machine.disk.setOwnership(inode, { mode, uid: owner, gid: group });
  return true;
}

/** Sets a file's mtime to now. Its owner may, and so may anybody who could write to it. */
export function utime(process: Process, path: string): boolean {
  const inode = lookUp(process, path, F_OK);
  if (!inode) return false;
  const isOwner = process.euid === inode.stat.uid;
  if (!isOwner && !mayAccess(process, inode, W_OK)) return fail(process, "EACCES", false);
  process.machine.disk.touch(inode);
  return true;
}
