/**
 * A FIFO, or named pipe: a pipe that processes find through the file system.
 *
 * An ordinary pipe passes only from parent to child, so it can join only relatives. A FIFO has a
 * path, and any process that may open the path can join in. That is how a command talks to a daemon
 * which was started long before it.
 *
 *     open(path, O_WRONLY) ---> [ buffer ] ---> open(path, O_RDONLY)
 *                                   ^
 *                            the path's inode
 *
 * The disk holds only the name. The first `open` makes the pipe, and the last `close` destroys it,
 * with any text that is still unread. In between, the rules of pipe.ts apply, and one more:
 *
 *   - Whoever opens one end sleeps until somebody opens the other.
 *
 * A daemon opens its FIFO with O_RDWR, and so holds both ends. Its `open` does not sleep, and it
 * does not meet the end of the file each time that a client closes the writing end.
 */

import { createEntry } from "./directories.ts";
import type { Inode } from "./inode.ts";
import { isReadable, isWritable, type OpenFile } from "./open-file.ts";
import { newPipe, type Pipe } from "./pipe.ts";
import type { Process } from "./process.ts";
import { blockOn, hasSignalToHandle, interrupt, type WaitQueue, wakeAll } from "./sleep.ts";
import type { Task } from "./syscalls.ts";

/** What the kernel keeps for a FIFO while anybody has it open. */
export interface Fifo {
  readonly pipe: Pipe;
  /** How many calls of `open` have found the other end open, or have opened both. */
  meetings: number;
  /** The processes that are asleep in `open`. They all hold the same end. */
  readonly opening: WaitQueue;
}

/** Makes the name. There is no pipe until somebody opens it. */
export function mkfifo(process: Process, path: string, mode: number): boolean {
  return createEntry(process, path, "fifo", mode) !== undefined;
}

export function hasReader({ fifo }: Inode): boolean {
  return fifo !== undefined && fifo.pipe.readers > 0;
}

/** What stands behind a FIFO's name. It is made now, if nobody has the FIFO open. */
export function fifoOf(inode: Inode): Fifo {
  inode.fifo ??= { pipe: newPipe(0, 0), meetings: 0, opening: [] };
  return inode.fifo;
}

/** Counts a new open file as a reader, a writer or both. */
export function joinFifo(fifo: Fifo, file: OpenFile): void {
  const { pipe } = fifo;
  if (isReadable(file)) pipe.readers++;
  if (isWritable(file)) pipe.writers++;
  if (hasBothEnds(pipe)) {
    fifo.meetings++;
    wakeAll(fifo.opening);
  }
}

/** Sleeps until the other end has been opened. The sleeper counts as holding its own end. */
export function* awaitOtherEnd(process: Process, fifo: Fifo): Task<boolean> {
  if (hasBothEnds(fifo.pipe)) return true;

  // A writer may open, write and close before the reader gets its turn. If the reader then asked
  // whether there is a writer, it would sleep on. So it asks whether there has been one.
  const meetingsBefore = fifo.meetings;
  while (fifo.meetings === meetingsBefore) {
    if (hasSignalToHandle(process)) return interrupt(process, fifo.opening, false);
    blockOn(fifo.opening, process, "open");
    yield;
  }
  return true;
}

/** The last descriptor for one open file has gone. */
export function leaveFifo(inode: Inode, file: OpenFile): void {
  const { pipe } = fifoOf(inode);
  if (isReadable(file)) pipe.readers--;
  if (isWritable(file)) pipe.writers--;

  // If that closed an end, whoever sleeps at the other must be told.
  if (!hasBothEnds(pipe)) wakeAll(pipe.waiting);

  // The name stays, but the pipe and its text are lost.
  if (pipe.readers === 0 && pipe.writers === 0) inode.fifo = undefined;
}

function hasBothEnds({ readers, writers }: Pipe): boolean {
  return readers > 0 && writers > 0;
}
