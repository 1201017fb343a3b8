/**
 * From a path to an inode, with the checks of permission on the way.
 *
 * A mode such as 0754 is three groups of three bits: read, write and execute for the file's owner,
 * for its group, and for everybody else. On a directory, execute means leave to pass through it.
 */

import { posix } from "node:path";
import { memoize } from "../memoize.ts";
import type { Inode } from "./inode.ts";
import { fail, type Process } from "./process.ts";
import { followLinks, type LastLink } from "./symlinks.ts";
import { type Errno, F_OK, X_OK } from "./syscalls.ts";

const EXECUTABLE_BY_ANYONE = 0o111;

/** The file at a path, if the process may reach it and use it in the ways that are `wanted`. */
export function lookUp(
  process: Process,
  path: string,
  wanted: number,
  lastLink: LastLink = "follow",
): Inode | undefined {
  const { disk } = process.machine;
  const direct = disk.hasSymlinks ? realPath(process, path, lastLink) : path;
  if (direct === undefined) return undefined;
  const inode = disk.resolve(process.cwd, direct);
  if (!inode) return fail(process, whyMissing(process, direct), undefined);
  if (!mayReach(process, inode) || !mayAccess(process, inode, wanted)) {
    return fail(process, "EACCES", undefined);
  }
  // A slash at the end asks for a directory.
  if (path.endsWith("/") && inode.kind !== "directory") return fail(process, "ENOTDIR", undefined);
  return inode;
}

/** A daemon asks for the same missing files every minute. */
const directoryOf = memoize(posix.dirname);

/** A path leads nowhere if a name on it is absent, or if it goes on below a file. */
function whyMissing(process: Process, path: string): Errno {
  const above = directoryOf(path);
  if (above === path) return "ENOENT";
  const inode = process.machine.disk.resolve(process.cwd, above);
  if (!inode) return whyMissing(process, above);
  return inode.kind === "directory" ? "ENOENT" : "ENOTDIR";
}

/** The absolute path that a path leads to through its symbolic links. It need not exist. */
export function realPath(process: Process, path: string, lastLink: LastLink): string | undefined {
  if (path === "") return fail(process, "ENOENT", undefined);
  const route = followLinks(process.machine.disk, process.cwd, path, lastLink);
  if (!route) return fail(process, "ELOOP", undefined);
  const mayFollow = route.followed.every((link) => mayReach(process, link));
  return mayFollow ? route.path : fail(process, "EACCES", undefined);
}

/** Like `lookUp`, for a path that must be a directory. */
export function lookUpDirectory(process: Process, path: string, wanted: number): Inode | undefined {
  const inode = lookUp(process, path, F_OK);
  if (!inode) return undefined;
  if (inode.kind !== "directory") return fail(process, "ENOTDIR", undefined);
  if (!mayAccess(process, inode, wanted)) return fail(process, "EACCES", undefined);
  return inode;
}

/** Whether the file's mode grants the process all that is `wanted`. */
export function mayAccess(process: Process, inode: Inode, wanted: number): boolean {
  const { mode, uid, gid } = inode.stat;

  // Root may do anything, except run a file that nobody may run.
  if (process.euid === 0) {
    const wantsToRun = (wanted & X_OK) !== 0 && inode.kind !== "directory";
    return !wantsToRun || (mode & EXECUTABLE_BY_ANYONE) !== 0;
  }

  // Only one group of bits counts. An owner can be refused what everybody else is allowed.
  let granted = mode;
  if (process.euid === uid) granted = mode >> 6;
  else if (process.gid === gid) granted = mode >> 3;
  return (granted & wanted) === wanted;
}

/** Whether the process may pass through every directory above the file. */
function mayReach(process: Process, inode: Inode): boolean {
  if (process.euid === 0) return true;
  for (let directory = inode.parent; directory; directory = directory.parent) {
    if (!mayAccess(process, directory, X_OK)) return false;
  }
  return true;
}
