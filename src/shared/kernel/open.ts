/**
 * open: from a name to a descriptor.
 *
 * Permission is checked here and never again. A process that has a file open can go on using it
 * after it has changed user, and after the file has been renamed or removed.
 */
import { allocateDescriptor, close, setCloseOnExec } from "./descriptors.ts";
import { createEntry } from "./directories.ts";
import { awaitOtherEnd, fifoOf, hasReader, joinFifo, leaveFifo } from "./fifo.ts";
import { unlock } from "./flock.ts";
import type { Inode } from "./inode.ts";
import { newOpenFile } from "./open-file.ts";
import { lookUp, realPath } from "./paths.ts";
import { fail, type Process } from "./process.ts";
import {
  O_CLOEXEC,
  O_CREAT,
  O_EXCL,
  O_RDWR,
  O_TRUNC,
  O_WRONLY,
  R_OK,
  type Task,
  W_OK,
} from "./syscalls.ts";

/** Never blocks, as with C's O_NONBLOCK. `mode` is for the file, if this call creates it. */
export function open(process: Process, path: string, flags: number, mode: number): number {
  const inode = findOrCreate(process, path, flags, mode);
  if (!inode) return -1;
  const writesToNobody = inode.kind === "fifo" && flags & O_WRONLY && !hasReader(inode);
  if (writesToNobody) return fail(process, "ENXIO", -1);
  return openInode(process, inode, flags);
}

/** C's ordinary `open`. On a FIFO it blocks until the other end is opened too. */
export function* openWaiting(
  process: Process,
  path: string,
  flags: number,
  mode: number,
): Task<number> {
  const inode = findOrCreate(process, path, flags, mode);
  if (!inode) return -1;
  // The descriptor comes first. If the process is killed in its sleep, `exit` then closes its end.
  const fd = openInode(process, inode, flags);
  if (!inode.fifo || (yield* awaitOtherEnd(process, inode.fifo))) return fd;
  close(process, fd);
  return -1;
}

/** Opens a new file that has no name, and so lasts only until it is closed. */
export function tmpfile(process: Process): number {
  const ownership = { mode: 0o600, uid: process.euid, gid: process.gid };
  return openInode(process, process.machine.disk.createUnnamed(ownership), O_RDWR);
}

function findOrCreate(
  process: Process,
  path: string,
  flags: number,
  mode: number,
): Inode | undefined {
  // A slash at the end asks for a directory, which `open` cannot make.
  if (flags & O_CREAT && path.endsWith("/")) return fail(process, "EISDIR", undefined);

  // O_EXCL never opens a file that exists. Of two processes that try, exactly one makes the file.
  if (flags & O_EXCL && flags & O_CREAT) return createEntry(process, path, "file", mode);

  const inode = lookUp(process, path, accessNeeded(flags));
  const isMissing = !inode && process.errno === "ENOENT";
  if (!isMissing || !(flags & O_CREAT)) return inode;

  // Writing to a link that leads nowhere makes its target.
  const missingPath = realPath(process, path, "follow");
  return missingPath === undefined ? undefined : createEntry(process, missingPath, "file", mode);
}

function accessNeeded(flags: number): number {
  if (flags & O_WRONLY && !(flags & O_RDWR)) return W_OK;
  // To empty a file is to write to it, even if it is opened only for reading.
  return flags & (O_RDWR | O_TRUNC) ? R_OK | W_OK : R_OK;
}

function openInode(process: Process, inode: Inode, flags: number): number {
  const { disk, observer } = process.machine;
  const needsFile = accessNeeded(flags) & W_OK || flags & O_CREAT;
  if (inode.kind === "directory" && needsFile) return fail(process, "EISDIR", -1);
  if (flags & O_TRUNC) disk.replace(inode, "");

  disk.retain(inode);
  const fifo = inode.kind === "fifo" ? fifoOf(inode) : undefined;
  const file = newOpenFile(flags, inode, fifo?.pipe, (closed) => {
    if (fifo) leaveFifo(inode, closed);
    unlock(inode.lock, closed);
    disk.release(inode);
  });
  if (fifo) {
    joinFifo(fifo, file);
    observer.fifoOpened?.(process, fifo.pipe, inode);
  }
  const fd = allocateDescriptor(process, file);
  if (flags & O_CLOEXEC) setCloseOnExec(process, fd, true);
  return fd;
}
