/**
 * Stopping: a process can be frozen, and later go on as if nothing had happened.
 *
 * A stopped process keeps all that it holds, and its timers go on counting. It only gets no turn on
 * the processor. Ctrl-Z in a terminal sends SIGTSTP, and the shell's `fg` sends SIGCONT.
 */

import { notifyParent } from "./exit.ts";
import { isOrphaned } from "./groups.ts";
import type { Process } from "./process.ts";
import { withThreads } from "./process.ts";
import { setOf } from "./signal-set.ts";
import { takeDefaultActions } from "./signals.ts";
import { block } from "./sleep.ts";
import { SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU, type Task } from "./syscalls.ts";

export const STOP_SIGNALS: number = setOf([SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU]);

export function stop(process: Process, signal: number): void {
  if (process.stopped) return;
  // No shell is left to continue an orphaned group, so only SIGSTOP can stop it.
  if (signal !== SIGSTOP && isOrphaned(process.machine, process.group)) return;

  for (const thread of withThreads(process)) {
    thread.stopped = true;
    process.machine.scheduler.withdraw(thread);
  }
  notifyParent(process);
}

/** What SIGCONT does. The process checks again what it was waiting for, as after any wake-up. */
export function resume(process: Process): void {
  process.pending &= ~STOP_SIGNALS;
  if (!process.stopped) return;

  for (const thread of withThreads(process)) {
    thread.stopped = false;
    process.machine.scheduler.wake(thread);
  }
  notifyParent(process);
  takeDefaultActions(process);
}

/** A process that is stopped while it is running goes no further than this. */
export function* waitWhileStopped(process: Process): Task {
  while (process.stopped) {
    block(process, "kill");
    yield;
  }
}
