import type { Inode } from "./inode.ts";
import type { OpenFile } from "./open-file.ts";
import type { Pipe } from "./pipe.ts";
import type { Executable, Process } from "./process.ts";

/**
 * All that the kernel tells the world outside it. The kernel works the same with nobody listening.
 *
 * An observer can stop a process by throwing from one of the calls that the process is making. What
 * it threw then comes back to it in `faulted`.
 */
export interface KernelObserver {
  /** The process has entered the kernel. */
  systemCall?(process: Process): void;

  /** The process is about to be copied. */
  forking?(parent: Process): void;
  /** A new process or thread is about to run for the first time. */
  forked?(parent: Process, child: Process): void;
  /** A `fork` has failed for want of room. */
  processTableFull?(): void;
  /** The process has a new program. */
  executed?(process: Process, program: Executable): void;
  /** The process has called `setuid`, with success. */
  userSet?(process: Process): void;
  /** The process has begun a session. */
  sessionBegun?(process: Process): void;
  /** The process has ended. Its children are still its own. */
  exited?(process: Process): void;
  /** The dead process has left the process table. */
  reaped?(process: Process): void;

  /** The process has set its timer, and is about to sleep. A `poll` may give Infinity. */
  timerSet?(process: Process, seconds: number): void;
  /** The process has blocked, and is giving up the processor. */
  blocked?(process: Process): void;
  /** The process had blocked, and is about to run again. */
  woke?(process: Process): void;
  /** The process has been sent a signal that it does not ignore. */
  signalled?(process: Process, signal: number): void;
  /** The process has been sent a signal that it ignores. */
  signalIgnored?(process: Process, signal: number): void;
  /** The process's code has thrown. The observer must end it, leave it spinning, or throw again. */
  faulted?(process: Process, error: unknown): void;

  /** The process has made a pipe. */
  pipeOpened?(process: Process, pipe: Pipe): void;
  /** The process has opened a FIFO, though it may yet have to wait for the other end. */
  fifoOpened?(process: Process, pipe: Pipe, inode: Inode): void;
  /** The process has put this text in a pipe. */
  pipeWritten?(process: Process, pipe: Pipe, text: string): void;
  /** The process has given up one of its descriptors for this file. */
  closed?(process: Process, file: OpenFile): void;
  /** The process has read this text. */
  read?(process: Process, text: string, file: OpenFile): void;
  /** The process is about to write this text. */
  writing?(process: Process, fd: number, text: string): void;
  /** The process has written this text to a device. */
  deviceWritten?(process: Process, device: Inode, text: string): void;
  /** Text is about to be added to a file that was opened for appending. */
  appending?(inode: Inode): void;
  clockRead?(process: Process): void;
  clockStepped?(seconds: number): void;
}
