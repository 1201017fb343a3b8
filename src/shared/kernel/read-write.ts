/**
 * read and write: the same two calls serve a file, a device and a pipe.
 *
 * The only devices are /dev/null and /dev/console. Both give nothing to a reader.
 */

import { fileAt } from "./descriptors.ts";
import { PROCESS_ENDED } from "./exit.ts";
import type { Inode } from "./inode.ts";
import type { Machine } from "./machine.ts";
import { type Amount, isReadable, isWritable, type OpenFile } from "./open-file.ts";
import { fillPipe, readWouldBlock, takeFromPipe, writePipe } from "./pipe.ts";
import { fail, type Process } from "./process.ts";
import { blockOn, hasSignalToHandle, interrupt } from "./sleep.ts";
import { O_APPEND, type Task } from "./syscalls.ts";

/** Returns what is there, up to that amount. The end of the file is "". */
export function* read(process: Process, fd: number, amount: Amount): Task<string | undefined> {
  const file = fileAt(process, fd);
  if (!file || !isReadable(file)) return fail(process, "EBADF", undefined);
  if (file.inode?.kind === "directory") return fail(process, "EISDIR", undefined);
  if (amount !== "line" && amount < 1) return fail(process, "EINVAL", undefined);

  // Only a pipe can keep its reader waiting.
  while (file.pipe && readWouldBlock(file.pipe)) {
    if (hasSignalToHandle(process)) return interrupt(process, file.pipe.waiting, undefined);
    blockOn(file.pipe.waiting, process, "read");
    yield;
  }

  const text = readAvailable(process.machine, file, amount);
  process.machine.observer.read?.(process, text, file);
  return text;
}

/** Reads what is there now, and never blocks. */
export function readAvailable({ disk }: Machine, file: OpenFile, amount: Amount): string {
  const { inode, pipe, position } = file;
  if (pipe) return takeFromPipe(pipe, amount);
  if (!inode) return "";
  const text =
    amount === "line" ? disk.readLine(inode, position) : disk.read(inode, position, amount);
  file.position += text.length;
  return text;
}

/** Whether `read` would return at once. */
export function select(process: Process, fd: number): boolean {
  const file = fileAt(process, fd);
  if (!file) return false;
  return !file.pipe || !readWouldBlock(file.pipe);
}

/** C's ordinary `write`, which blocks while a pipe is full. Returns how much it wrote, or -1. */
export function* writeWaiting(process: Process, fd: number, text: string): Task<number> {
  const file = process.files[fd];
  if (!file?.pipe || !isWritable(file)) return write(process, fd, text) ? text.length : -1;
  process.machine.observer.writing?.(process, fd, text);
  const written = yield* fillPipe(process, file.pipe, text);
  // If SIGPIPE has killed the writer, there is no program to go back to.
  if (process.state === "zombie") throw PROCESS_ENDED;
  return written;
}

/** Never blocks: a pipe that is full takes the text all the same. */
export function write(process: Process, fd: number, text: string): boolean {
  const { machine } = process;
  machine.observer.writing?.(process, fd, text);
  const file = fileAt(process, fd);
  if (!file || !isWritable(file)) return fail(process, "EBADF", false);

  const { inode, pipe } = file;
  if (pipe) return writePipe(process, pipe, text);
  if (!inode) return false;

  if (inode.kind === "device") {
    machine.observer.deviceWritten?.(process, inode, text);
  } else if (file.flags & O_APPEND) {
    // The kernel finds the end and writes there in one step, so two writers can share a log.
    append(machine, inode, text);
    if (text !== "") file.position = inode.stat.size;
  } else if (text !== "") {
    // A write beyond the end of the file leaves a hole, which reads as NULs.
    machine.disk.write(inode, file.position, text);
    file.position += text.length;
  }
  return true;
}

export function append({ disk, observer }: Machine, inode: Inode, text: string): void {
  observer.appending?.(inode);
  disk.write(inode, inode.stat.size, text);
}

/** Moves the open file's position, and returns the new one. It may go beyond the end. */
export function lseek(process: Process, fd: number, offset: number, whence: number): number {
  const file = fileAt(process, fd);
  if (!file) return -1;
  if (file.pipe || !file.inode) return fail(process, "ESPIPE", -1);
  if (file.inode.kind === "device") return 0;

  // The offset counts from SEEK_SET, SEEK_CUR or SEEK_END, which are 0, 1 and 2.
  const origin = [0, file.position, file.inode.stat.size][whence];
  if (origin === undefined || origin + offset < 0) return fail(process, "EINVAL", -1);
  file.position = origin + offset;
  return file.position;
}

/** Empties the file, and goes back to its start. */
export function ftruncate(process: Process, fd: number): boolean {
  const file = fileAt(process, fd);
  if (!file) return false;
  if (file.inode?.kind !== "file" || !isWritable(file)) return fail(process, "EINVAL", false);
  process.machine.disk.replace(file.inode, "");
  file.position = 0;
  return true;
}
