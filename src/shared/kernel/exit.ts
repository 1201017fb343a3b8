/**
 * exit: the first half of a process's end. wait.ts has the second.
 *
 * A process that ends gives up all that it holds, except for its pid and its exit status. It keeps
 * those, as a zombie, until its parent asks for them.
 */
import { couldBeShellOf, hangUpIfOrphaned } from "./groups.ts";
import { releaseFile } from "./open-file.ts";
import type { Process } from "./process.ts";
import { NO_TIMER } from "./process.ts";
import { hasSignal } from "./signal-set.ts";
import { KILLED_BY_SIGNAL, sendSignal } from "./signals.ts";
import { SIGCHLD, SIGKILL } from "./syscalls.ts";
import { removeZombie } from "./wait.ts";

/** Thrown inside a process that has ended, to abandon its code. The scheduler catches it. */
export const PROCESS_ENDED: unique symbol = Symbol("process ended");

/** Ends a process, whether it has asked to end or a signal has killed it. */
export function exit(process: Process, status: number, signal?: number): void {
  if (process.state === "zombie") return;
  const { processes, scheduler, observer } = process.machine;

  // It will never run again.
  process.state = "zombie";
  process.status = status;
  process.fatalSignal = signal;
  process.entry = undefined;
  process.task = undefined;
  scheduler.timers.clear(process);
  if (process.alarmAt !== NO_TIMER) scheduler.alarms.set(process, NO_TIMER);

  // Its descriptors are closed. That may free a lock, or show a pipe's reader the end of the file.
  // A thread's descriptors are its leader's, and stay open.
  if (!process.leader) {
    for (const file of process.files) {
      if (!file) continue;
      releaseFile(file);
      observer.closed?.(process, file);
    }
  }
  process.files = [];

  observer.exited?.(process);
  if (process.children.length > 0) abandonChildren(process);

  const parent = process.parent ?? processes.init;
  parent.zombies++;
  if (!process.leader) notifyParent(process);
  if (!isAwaited(process, parent)) removeZombie(parent, process);

  // It may have been the last tie between its group and a shell.
  const wasTie = !process.leader && couldBeShellOf(parent, process);
  if (wasTie) hangUpIfOrphaned(process.machine, process.group);
}

/** Whether anybody may still ask for a dead process's status. If not, it leaves no zombie. */
function isAwaited(process: Process, parent: Process): boolean {
  const { processes, keepsIgnoredChildren } = process.machine;
  // Init collects its children at once, and nobody waits for a thread.
  if (parent === processes.init || process.leader) return false;
  // A parent that ignores SIGCHLD has said that it does not want to know.
  return keepsIgnoredChildren || !hasSignal(parent.ignored, SIGCHLD);
}

/** Every process needs a parent to collect its status, so init adopts the orphans. */
function abandonChildren(process: Process): void {
  const { init } = process.machine.processes;

  // Threads end with their leader. Children that are dead already, init would collect at once.
  for (const child of process.children.slice()) {
    if (child.leader === process) exit(child, process.status, process.fatalSignal);
    else if (child.state === "zombie") removeZombie(process, child);
  }

  for (const orphan of process.children) {
    orphan.parent = init;
    orphan.adopted = true;
    init.children.push(orphan);
  }
  for (const orphan of process.children.splice(0)) {
    if (couldBeShellOf(process, orphan)) hangUpIfOrphaned(process.machine, orphan.group);
  }
}

/**
 * A parent can learn of a child's end in two ways: by blocking in `wait`, or from SIGCHLD. It gets
 * that signal when a child is stopped or continued too.
 *
 * Here a quick child can end while its parent is still inside `fork`. On a real machine the parent
 * wins that race: it reaches its next `sleep` in microseconds, and the quickest command takes a
 * millisecond. The order matters, since a signal cuts short only a sleep that has begun. So a
 * parent that is running gets no SIGCHLD until it blocks, or waits for the child.
 */
export function notifyParent({ parent }: Process): void {
  if (!parent || parent === parent.machine.processes.init) return;
  if (parent.call === "wait") parent.machine.scheduler.wake(parent);
  if (!hasSignal((parent.caught | parent.blocked) & ~parent.ignored, SIGCHLD)) return;
  parent.sigchldOwed = true;
  if (parent.state !== "running") sendOwedSigchld(parent);
}

/** Sends one SIGCHLD for all the children that have ended since the last, if any have. */
export function sendOwedSigchld(parent: Process): void {
  if (!parent.sigchldOwed) return;
  parent.sigchldOwed = false;
  sendSignal(parent, SIGCHLD);
}

/** The status for what a program returned. It is one byte, so `exit(256)` reports success. */
export function exitStatus(returned: unknown): number {
  return typeof returned === "number" ? returned & 0xff : 0;
}

/** Kills these processes, apart from init. They are listed parents first, and die in reverse. */
export function killAll(victims: readonly Process[]): void {
  for (const victim of victims.toReversed()) {
    if (victim !== victim.machine.processes.init) exit(victim, KILLED_BY_SIGNAL + SIGKILL, SIGKILL);
  }
}
