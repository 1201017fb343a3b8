/** The calls that read or change what an inode says of its file: its owner, mode and time. */
import { fileAt } from "./descriptors.ts";
import { F_OK, lookUp, mayAccess } from "./paths.ts";
import { fail, type Process } from "./process.ts";
import { type Stat, W_OK } from "./syscalls.ts";

/** The nine bits of permission, with set-uid, set-gid and sticky above them. */
const MODE_BITS = 0o7777;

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
  return fileAt(process, fd)?.inode?.stat;
}

export function access(process: Process, path: string, wanted: number): boolean {
  return lookUp(process, path, wanted) !== undefined;
}

/** Changes a file's mode. Its mtime stays, so a program that watches mtimes sees nothing. */
export function chmod(process: Process, path: string, mode: number): boolean {
  const inode = lookUp(process, path, F_OK);
  if (!inode) return false;
  if (process.euid !== 0 && process.euid !== inode.stat.uid) return fail(process, "EPERM", false);
  process.machine.disk.setOwnership(inode, { ...inode.stat, mode: mode & MODE_BITS });
  return true;
}

/** Only root may give a file away. */
export function chown(process: Process, path: string, uid: number, gid: number): boolean {
  const inode = lookUp(process, path, F_OK);
  if (!inode) return false;
  if (process.euid !== 0) return fail(process, "EPERM", false);
  process.machine.disk.setOwnership(inode, { mode: inode.stat.mode, uid, gid });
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
