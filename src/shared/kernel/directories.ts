/**
 * The calls that list, make, remove and move names.
 *
 * A name belongs to its directory, and not to its file. So making or removing one needs leave to
 * write in the directory, and the file's own mode has no say.
 */
import { posix } from "node:path";
import { absolute } from "./filesystem.ts";
import { type Inode, STICKY } from "./inode.ts";
import { F_OK, lookUp, lookUpDirectory, mayAccess } from "./paths.ts";
import { fail, type Process } from "./process.ts";
import { R_OK, W_OK, X_OK } from "./syscalls.ts";

export const PATH_MAX = 1024;

export function readdir(process: Process, path: string): string[] | undefined {
  const directory = lookUpDirectory(process, path, R_OK);
  return directory && process.machine.disk.list(directory);
}

export function chdir(process: Process, path: string): boolean {
  const directory = lookUpDirectory(process, path, X_OK);
  if (!directory) return false;
  process.cwd = directory.path;
  return true;
}

export function mkdir(process: Process, path: string, mode: number): boolean {
  return createEntry(process, path, "directory", mode) !== undefined;
}

/** Makes a file or a directory, which belongs to the process's effective user. */
export function createEntry(
  process: Process,
  name: string,
  kind: Inode["kind"],
  mode: number,
): Inode | undefined {
  const { disk } = process.machine;
  if (name === "") return fail(process, "ENOENT", undefined);
  const path = absolute(process.cwd, name);
  if (disk.find(path)) return fail(process, "EEXIST", undefined);
  if (!mayCreate(process, path)) return undefined;
  return disk.create(path, kind, { mode, uid: process.euid, gid: process.gid });
}

/** Removes a name. The file itself lasts for as long as anybody has it open. */
export function unlink(process: Process, path: string): boolean {
  const inode = lookUp(process, path, F_OK);
  if (!inode || !mayDelete(process, inode)) return false;
  process.machine.disk.remove(inode);
  return true;
}

/** Moves a name, in one step. Whoever opens `to` finds the old file or the new, and never none. */
export function rename(process: Process, from: string, to: string): boolean {
  const { disk } = process.machine;
  const inode = lookUp(process, from, F_OK);
  const path = absolute(process.cwd, to);
  if (!inode || !mayRemoveName(process, inode) || !mayCreate(process, path)) return false;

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
