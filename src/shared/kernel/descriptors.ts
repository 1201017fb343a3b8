/**
 * Descriptors: the small numbers by which a process names its open files.
 *
 *     `files`       open files                   what they lead to
 *
 *       0 ------->  reading               ---->  a pipe
 *       1 ---+--->  writing, position 120 ---->  the inode of /tmp/out
 *       2 ---+
 *
 * This is the table of `command >/tmp/out 2>&1` at the end of a pipeline. Descriptors 1 and 2 lead
 * to one open file, so they share a position, and neither overwrites what the other wrote.
 *
 * A program writes to descriptor 1 without knowing where it leads. That is all that redirection
 * needs: the shell rearranges the child's table between `fork` and `exec`.
 */

import { LIMITS, LimitReached } from "../limits.ts";
import { type OpenFile, releaseFile, retainFile } from "./open-file.ts";
import { fail, type Process, wholeProcess } from "./process.ts";

/** The open file behind a descriptor. */
export function fileAt(process: Process, fd: number): OpenFile | undefined {
  return process.files[fd] ?? fail(process, "EBADF", undefined);
}

/** Gives an open file the lowest free descriptor. So after `close(0)`, the next `open` gets 0. */
export function allocateDescriptor(process: Process, file: OpenFile, lowest = 0): number {
  let fd = lowest;
  while (process.files[fd]) fd++;
  // The file goes in even beyond the limit, so that `exit` will find it and release it.
  process.files[fd] = file;
  if (fd >= LIMITS.descriptors) {
    throw new LimitReached(`opened more than ${LIMITS.descriptors} descriptors`);
  }
  return fd;
}

/** Frees a descriptor. The file stays open if any other leads to it, in any process. */
export function close(process: Process, fd: number): boolean {
  const file = fileAt(process, fd);
  if (!file) return false;
  process.files[fd] = undefined;
  setCloseOnExec(process, fd, false);
  releaseFile(file);
  process.machine.observer.closed?.(process, file);
  return true;
}

/** The mark belongs to one descriptor. A copy that `dup` or `dup2` makes does not have it. */
export function setCloseOnExec(caller: Process, fd: number, isMarked: boolean): void {
  const process = wholeProcess(caller);
  const marked = process.closeOnExec;
  // The list is changed in a copy, because `fork` shares it between parent and child.
  if (isMarked) process.closeOnExec = [...marked, fd];
  else if (marked.includes(fd)) process.closeOnExec = marked.filter((each) => each !== fd);
}

/** Makes a second descriptor for the same open file: the first free one from `lowest` up. */
export function dup(process: Process, fd: number, lowest: number): number {
  const file = fileAt(process, fd);
  if (!file) return -1;
  if (lowest < 0 || lowest >= LIMITS.descriptors) return fail(process, "EINVAL", -1);
  retainFile(file);
  return allocateDescriptor(process, file, lowest);
}

/** Makes `target` lead to the same open file as `fd`. The shell's `2>&1` is `dup2(1, 2)`. */
export function dup2(process: Process, fd: number, target: number): number {
  const file = fileAt(process, fd);
  if (!file) return -1;
  if (target < 0 || target >= LIMITS.descriptors) return fail(process, "EBADF", -1);

  // Otherwise `dup2(1, 1)` would close the very file that it is to copy.
  if (target === fd) return target;

  // Whatever `target` led to is closed, without a word.
  if (process.files[target]) close(process, target);
  process.files[target] = file;
  retainFile(file);
  return target;
}
