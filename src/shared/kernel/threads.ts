/**
 * Threads, as Linux makes them: a thread is a child that shares what `fork` would have copied.
 *
 * Here it shares the descriptor table. It ends when its leader does, and nobody waits for it.
 */
import { copyProcess, startChild } from "./fork.ts";
import { releaseFile } from "./open-file.ts";
import type { Code, Process } from "./process.ts";

/** Starts a thread that runs `code`, and returns its id, which is a pid. */
export function startThread(leader: Process, name: string, code: Code): number {
  const thread = copyProcess(leader, code);
  thread.leader = leader;
  thread.title = `{${name}}`;

  // The thread gives up its copy of the descriptor table, and uses its leader's.
  for (const file of thread.files) {
    if (file) releaseFile(file);
  }
  thread.files = leader.files;

  startChild(leader, thread);
  return thread.pid;
}

/** Cuts short the `park` of another thread of this process: its present one, or else its next. */
export function unpark(caller: Process, id: number): void {
  const leader = caller.leader ?? caller;
  const thread = leader.pid === id ? leader : leader.children.find((child) => child.pid === id);
  if (!thread) return;
  thread.interrupted = true;
  caller.machine.scheduler.wake(thread);
}
