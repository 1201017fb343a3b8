/**
 * The calls that list, make, remove and move names.
 *
 * A name belongs to its directory, and not to its file. So making or removing one needs leave to
 * write in the directory, and the file's own mode has no say.
 */

import { posix } from "node:path";
import { type Inode, MODE_BITS, STICKY } from "./inode.ts";
import { lookUp, lookUpDirectory, mayAccess, realPath } from "./paths.ts";
import { fail, type Process, withThreads } from "./process.ts";
import { F_OK, R_OK, W_OK, X_OK } from "./syscalls.ts";

export const PATH_MAX = 1024;

export function readdir(process: Process, path: string): string[] | undefined {
  const directory = lookUpDirectory(process, path, R_OK);
  return directory && process.machine.disk.list(directory);
}

export function chdir(process: Process, path: string): boolean {
  const directory = lookUpDirectory(process, path, X_OK);
  if (!directory) return false;
  for (const thread of withThreads(process)) thread.cwd = directory.path;
  return true;
}

export function mkdir(process: Process, path: string, mode: number): boolean {
  return createEntry(process, path, "directory", mode) !== undefined;
}

/** Makes a file, a directory or a FIFO, which belongs to the process's effective user. */
export function createEntry(
  process: Process,
  name: string,
  kind: Inode["kind"],
  mode: number,
): Inode | undefined {
  const path = freePath(process, name);
  if (path === undefined) return undefined;
  const { umask, euid, gid } = process;
  const ownership = { mode: mode & MODE_BITS & ~umask, uid: euid, gid };
  return process.machine.disk.create(path, kind, ownership);
}

/** Makes a symbolic link. The target need not exist, but the name must be free: so it can lock. */
export function symlink(process: Process, target: string, name: string): boolean {
  if (target === "") return fail(process, "ENOENT", false);
  if (target.length > PATH_MAX) return fail(process, "ENAMETOOLONG", false);
  if (target.includes("\0")) return fail(process, "EINVAL", false);
  const path = freePath(process, name);
  if (path === undefined) return false;
  // A slash at the end asks for a directory, and there is none.
  if (name.endsWith("/")) return fail(process, "ENOENT", false);
  const ownership = { mode: 0o777, uid: process.euid, gid: process.gid };
  process.machine.disk.createSymlink(path, target, ownership);
  return true;
}

/** Removes a name. The file itself lasts for as long as anybody has it open. */
export function unlink(process: Process, path: string): boolean {
  const inode = lookUpName(process, path);
  if (!inode || !mayDelete(process, inode)) return false;
  process.machine.disk.remove(inode);
  return true;
}

/** Moves a name, in one step. Whoever opens `to` finds the old file or the new, and never none. */
export function rename(process: Process, from: string, to: string): boolean {
  const { disk } = process.machine;
  const inode = lookUpName(process, from);
  if (!inode || !mayRemoveName(process, inode)) return false;
  const path = realPath(process, to, "keep");
  if (path === undefined || !mayCreate(process, path)) return false;

  // A directory cannot be moved into itself.
  if (path.startsWith(`${inode.path}/`)) return fail(process, "EINVAL", false);

  const replaced = disk.find(path);
  if (replaced === inode) return true;
  if (replaced) {
    const movesDirectory = inode.kind === "directory";
    const replacesDirectory = replaced.kind === "directory";
    if (replacesDirectory && !movesDirectory) return fail(process, "EISDIR", false);
    if (movesDirectory && !replacesDirectory) return fail(process, "ENOTDIR", false);
    if (!mayDelete(process, replaced)) return false;
    disk.remove(replaced);
  }
  disk.rename(inode, path);
  return true;
}

/** The file whose name is to be moved or removed. For a link this is the link, not its target. */
function lookUpName(process: Process, path: string): Inode | undefined {
  return lookUp(process, path, F_OK, "keep");
}

/** The absolute path of a new name, if nothing has it yet and the process may make it. */
function freePath(process: Process, name: string): string | undefined {
  const path = realPath(process, name, "keep");
  if (path === undefined) return undefined;
  if (process.machine.disk.find(path)) return fail(process, "EEXIST", undefined);
  return mayCreate(process, path) ? path : undefined;
}

function mayCreate(process: Process, path: string): boolean {
  if (path.length > PATH_MAX) return fail(process, "ENAMETOOLONG", false);
  if (path.includes("\0")) return fail(process, "EINVAL", false);
  return lookUpDirectory(process, posix.dirname(path), W_OK | X_OK) !== undefined;
}

function mayRemoveName(process: Process, inode: Inode): boolean {
  const directory = inode.parent;
  if (!directory || !mayAccess(process, directory, W_OK | X_OK)) {
    return fail(process, "EACCES", false);
  }

  // Everybody may write in /tmp. Its sticky bit keeps them from removing one another's files.
  const { euid } = process;
  const isPrivileged = euid === 0 || euid === inode.stat.uid || euid === directory.stat.uid;
  if (directory.stat.mode & STICKY && !isPrivileged) return fail(process, "EPERM", false);
  return true;
}

/** Like `mayRemoveName`, and a directory must also be empty. */
function mayDelete(process: Process, inode: Inode): boolean {
  if (!mayRemoveName(process, inode)) return false;
  if (inode.kind === "directory" && process.machine.disk.list(inode).length > 0) {
    return fail(process, "ENOTEMPTY", false);
  }
  return true;
}
