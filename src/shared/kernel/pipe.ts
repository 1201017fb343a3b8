/**
 * A pipe: a buffer in the kernel, with an open file at each end.
 *
 *     write(fd[1]) ---> [ buffer ] ---> read(fd[0])
 *
 * Four rules make a pipeline work:
 *
 *   - A reader of an empty pipe sleeps, for as long as anybody could still write.
 *   - When the writing end is closed, the reader gets what is left and then the end of the file.
 *   - A writer that gets far ahead sleeps, until the reader catches up.
 *   - When the reading end is closed, a writer gets SIGPIPE. That is how `yes | head` ends.
 *
 * An end is closed only when every descriptor for it is, in every process. A parent that forgets
 * to close its own copy of the writing end, and then reads, waits for itself for ever.
 */

import { LIMITS, LimitReached, megabytes } from "../limits.ts";
import { allocateDescriptor } from "./descriptors.ts";
import { type Amount, isReadable, newOpenFile, type OpenFile } from "./open-file.ts";
import { fail, type Process } from "./process.ts";
import { sendSignal } from "./signals.ts";
import {
  blockOn,
  hasSignalToHandle,
  interrupt,
  leaveQueue,
  type WaitQueue,
  wakeAll,
} from "./sleep.ts";
import { O_RDONLY, O_WRONLY, SIGPIPE, type Task } from "./syscalls.ts";

export const PIPE_CAPACITY = 65_536;
/** A write of no more than this goes in whole, and is never mixed with another process's text. */
const PIPE_BUF = 4096;

export interface Pipe {
  /** What has been written and not yet read. */
  buffer: string;
  /** How many open files there are at each end. Each may have many descriptors. */
  readers: number;
  writers: number;
  /** Readers that wait for text, and writers that wait for room. */
  readonly waiting: WaitQueue;
}

export function newPipe(readers = 1, writers = 1): Pipe {
  return { buffer: "", readers, writers, waiting: [] };
}

/** Makes a pipe. Returns the descriptors of its reading end and its writing end. */
export function openPipe(process: Process): [number, number] {
  const pipe = newPipe();
  process.machine.observer.pipeOpened?.(process, pipe);
  const readingEnd = newOpenFile(O_RDONLY, undefined, pipe, closePipeEnd);
  const writingEnd = newOpenFile(O_WRONLY, undefined, pipe, closePipeEnd);
  return [allocateDescriptor(process, readingEnd), allocateDescriptor(process, writingEnd)];
}

/** Whether a reader would have to wait: there is nothing to read, but there may be later. */
export function readWouldBlock(pipe: Pipe): boolean {
  return pipe.buffer === "" && pipe.writers > 0;
}

/** Takes text from the front of the buffer. If the read would not block, "" is the file's end. */
export function takeFromPipe(pipe: Pipe, amount: Amount): string {
  const text = pipe.buffer.slice(0, amount === "line" ? firstLineLength(pipe.buffer) : amount);
  pipe.buffer = pipe.buffer.slice(text.length);
  // There is now room for a writer.
  wakeAll(pipe.waiting);
  return text;
}

function firstLineLength(text: string): number {
  const newline = text.indexOf("\n");
  return newline < 0 ? text.length : newline + 1;
}

export function writePipe(process: Process, pipe: Pipe, text: string): boolean {
  if (text === "") return true;
  if (pipe.readers === 0) {
    // SIGPIPE kills the writer. Only one that catches or ignores it lives to see EPIPE.
    sendSignal(process, SIGPIPE);
    return fail(process, "EPIPE", false);
  }
  putInPipe(pipe, text);
  process.machine.observer.pipeWritten?.(process, pipe, text);
  return true;
}

/** Writes as much as fits, and sleeps until the rest does. Returns how much it wrote, or -1. */
export function* fillPipe(process: Process, pipe: Pipe, text: string): Task<number> {
  let written = 0;
  while (written < text.length) {
    const room = PIPE_CAPACITY - pipe.buffer.length;
    const needed = text.length <= PIPE_BUF ? text.length : 1;
    if (room >= needed || pipe.readers === 0) {
      const part = text.slice(written, written + Math.max(room, needed));
      if (!writePipe(process, pipe, part)) return written > 0 ? written : -1;
      written += part.length;
    } else if (hasSignalToHandle(process)) {
      // What has been written cannot be taken back, so such a call cannot be made again.
      if (written === 0) return interrupt(process, pipe.waiting, -1);
      leaveQueue(pipe.waiting, process);
      break;
    } else {
      blockOn(pipe.waiting, process, "write");
      yield;
    }
  }
  return written;
}

export function putInPipe(pipe: Pipe, text: string): void {
  if (pipe.buffer.length + text.length > LIMITS.textBytes) {
    throw new LimitReached(`wrote more than ${megabytes(LIMITS.textBytes)} that nobody read`);
  }
  pipe.buffer += text;
  // There is now text for a reader.
  wakeAll(pipe.waiting);
}

/**
 * Sleeps until the pipe behind `fd` holds no more than it should. `write` may have overfilled it.
 */
export function* drain(process: Process, fd: number): Task {
  const pipe = process.files[fd]?.pipe;
  if (!pipe) return;
  while (pipe.buffer.length > PIPE_CAPACITY && pipe.readers > 0) {
    if (hasSignalToHandle(process)) return interrupt(process, pipe.waiting, undefined);
    blockOn(pipe.waiting, process, "write");
    yield;
  }
}

/** The last descriptor for one end has gone. Whoever sleeps at the other end must be told. */
function closePipeEnd(end: OpenFile): void {
  const { pipe } = end;
  if (!pipe) return;
  if (isReadable(end)) pipe.readers--;
  else pipe.writers--;
  wakeAll(pipe.waiting);
}
