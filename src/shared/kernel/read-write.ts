/**
 * read and write: the same two calls serve a file, a device and a pipe.
 *
 * The only devices are like /dev/null: they give nothing, and discard what they are given.
 */
import { fileAt } from "./descriptors.ts";
import type { Inode } from "./inode.ts";
import type { Machine } from "./machine.ts";
import { type Amount, isReadable, isWritable, type OpenFile } from "./open-file.ts";
import { readWouldBlock, takeFromPipe, writePipe } from "./pipe.ts";
import { fail, type Process } from "./process.ts";
import { blockOn } from "./sleep.ts";
import { O_APPEND, type Task } from "./syscalls.ts";

/** Returns what is there, up to that amount. The end of the file is "". */
export function* read(process: Process, fd: number, amount: Amount): Task<string | undefined> {
  const file = fileAt(process, fd);
  if (!file || !isReadable(file)) return fail(process, "EBADF", undefined);
  if (file.inode?.kind === "directory") return fail(process, "EISDIR", undefined);
  if (amount !== "line" && amount < 1) return fail(process, "EINVAL", undefined);

  // Only a pipe can keep its reader waiting.
  while (file.pipe && readWouldBlock(file.pipe)) {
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

export function write(process: Process, fd: number, text: string): boolean {
  const { machine } = process;
  machine.observer.writing?.(process, fd, text);
  const file = fileAt(process, fd);
  if (!file || !isWritable(file)) return fail(process, "EBADF", false);

  const { inode, pipe } = file;
  if (pipe) return writePipe(process, pipe, text);
  if (!inode) return false;

  if (file.flags & O_APPEND) {
    // The kernel finds the end and writes there in one step, so two writers can share a log.
    append(machine, inode, text);
    file.position = inode.stat.size;
  } else {
    // Another process may have truncated the file. Unix would leave a hole; here there are none.
    const start = Math.min(file.position, inode.stat.size);
    machine.disk.write(inode, start, text);
    file.position = start + text.length;
  }
  return true;
}

export function append({ disk, observer }: Machine, inode: Inode, text: string): void {
  observer.appending?.(inode);
  disk.write(inode, inode.stat.size, text);
}

/** Goes back to the start of the file. */
export function rewind(process: Process, fd: number): void {
  const file = fileAt(process, fd);
  if (file) file.position = 0;
}

/** Empties the file, and goes back to its start. */
export function ftruncate(process: Process, fd: number): void {
  const file = fileAt(process, fd);
  if (!file?.inode) return;
  process.machine.disk.replace(file.inode, "");
  file.position = 0;
}
