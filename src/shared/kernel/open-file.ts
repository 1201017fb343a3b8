/**
 * An open file: what a descriptor leads to. descriptors.ts has a picture.
 *
 * Each `open` makes a new one, with a position of its own. `fork`, `dup` and `dup2` make none: they
 * add a reference to one that exists. It is closed when its last reference goes.
 */
import type { Inode } from "./inode.ts";
import type { Pipe } from "./pipe.ts";
import { O_RDWR, O_WRONLY } from "./syscalls.ts";

/** The most that a `read` is to take: so many characters, or one line. */
export type Amount = number | "line";

export interface OpenFile {
  /** As they were given to `open`: whether it is for reading, for writing or for appending. */
  readonly flags: number;
  /** It leads to an inode or a pipe. A FIFO has both. */
  readonly inode: Inode | undefined;
  readonly pipe: Pipe | undefined;
  /** Where in the inode the next `read` or `write` begins. */
  position: number;
  /** How many descriptors lead here, in all processes. */
  references: number;
  /** Lets go of the inode or the pipe. */
  readonly onLastClose: (file: OpenFile) => void;
}

/** An open file with one reference, which is the descriptor that it is about to get. */
export function newOpenFile(
  flags: number,
  inode: Inode | undefined,
  pipe: Pipe | undefined,
  onLastClose: OpenFile["onLastClose"],
): OpenFile {
  return { flags, inode, pipe, position: 0, references: 1, onLastClose };
}

export function retainFile(file: OpenFile): void {
  file.references++;
}

export function releaseFile(file: OpenFile): void {
  file.references--;
  if (file.references === 0) file.onLastClose(file);
}

export function isReadable(file: OpenFile): boolean {
  return (file.flags & O_WRONLY) === 0;
}

export function isWritable(file: OpenFile): boolean {
  return (file.flags & (O_WRONLY | O_RDWR)) !== 0;
}
