/**
 * Threads, as Linux makes them: a thread is a child that shares what `fork` would have copied.
 *
 * Here it shares the descriptors, the working directory, the umask and the signal handlers.
 * It has an id of its own, but `getpid` gives its leader's. It
 * ends when its leader does, and nobody waits for it.
 */

import { copyProcess, startChild } from "./fork.ts";
import { releaseFile } from "./open-file.ts";
import type { Code, Process } from "./process.ts";
import { wholeProcess } from "./process.ts";

/** Starts a thread that runs `code`, and returns its id. */
export function startThread(caller: Process, name: string, code: Code): number {
  const leader = wholeProcess(caller);
  const thread = copyProcess(leader, code);
  thread.leader = leader;
  thread.title = `{${name}}`;

  // The thread gives up its copy of the descriptor table, and uses its leader's.
  for (const file of thread.files) {
    if (file) releaseFile(file);
  }
  thread.files = leader.files;

  startChild(caller, thread);
  return thread.pid;
}

/** Cuts short the `park` of another thread of this process: its present one, or else its next. */
export function unpark(caller: Process, id: number): void {
  const leader = wholeProcess(caller);
  const thread = leader.pid === id ? leader : leader.children.find((child) => child.pid === id);
  if (!thread) return;
  thread.unparked = true;
  caller.machine.scheduler.wake(thread);
}
