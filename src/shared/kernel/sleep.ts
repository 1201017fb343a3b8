/**
 * Sleeping: how a process waits without using the processor.
 *
 * Every system call that blocks has the same shape:
 *
 *     while (what we need has not happened) {
 *       if (hasSignalToHandle(process)) give up, with EINTR;
 *       block(process, "read");
 *       yield;
 *     }
 *
 * The `yield` goes back to the scheduler, which runs something else. Whoever makes the thing happen
 * wakes the sleeper. It is `while` and not `if`, because waking promises nothing: a signal wakes a
 * process too, and another reader may have emptied the pipe first.
 */
import { fail, NO_TIMER, type Process } from "./process.ts";
import type { Task } from "./syscalls.ts";

/** The processes that are waiting for one thing, such as a pipe or a lock. */
export type WaitQueue = Process[];

/** Marks the process as asleep in this call. The caller must yield next. */
export function block(process: Process, call: string): void {
  process.state = "sleeping";
  process.call = call;
}

/** Like `block`, and `wakeAll` on this queue will wake the process. */
export function blockOn(queue: WaitQueue, process: Process, call: string): void {
  queue.push(process);
  block(process, call);
}

export function leaveQueue(queue: WaitQueue, process: Process): void {
  const index = queue.indexOf(process);
  if (index >= 0) queue.splice(index, 1);
}

export function wakeAll(queue: WaitQueue): void {
  if (queue.length === 0) return;
  for (const process of queue.splice(0)) process.machine.scheduler.wake(process);
}

/** The pending signals whose handlers can run now. */
export function signalsToHandle({ pending, caught, blocked }: Process): number {
  return pending & caught & ~blocked;
}

export function hasSignalToHandle(process: Process): boolean {
  return signalsToHandle(process) !== 0;
}

/** Ends a blocked call so that a handler can run. The call may be made again afterwards. */
export function interrupt<Result>(process: Process, queue: WaitQueue, result: Result): Result {
  leaveQueue(queue, process);
  process.restartable = true;
  return fail(process, "EINTR", result);
}

/** Sleeps for that many elapsed seconds, or until a signal is caught. Returns the seconds left. */
export function* sleep(process: Process, seconds: number): Task<number> {
  const until = startTimer(process, seconds);
  while (mustSleepOn(process, until)) {
    block(process, "sleep");
    yield;
  }
  return stopTimer(process, until);
}

/**
 * Like `sleep`, but `unpark` ends it too, even if that came before the call. So a thread that looks
 * for work, finds none and parks cannot miss a wake-up. Returns whether it was interrupted.
 */
export function* park(process: Process, seconds: number): Task<boolean> {
  const until = startTimer(process, process.unparked ? 0 : seconds);
  while (!process.unparked && mustSleepOn(process, until)) {
    block(process, "park");
    yield;
  }
  stopTimer(process, until);

  const wasInterrupted = process.unparked || hasSignalToHandle(process);
  process.unparked = false;
  return wasInterrupted;
}

/** Returns the elapsed second at which the sleep is to end. An endless sleep needs no timer. */
export function startTimer(process: Process, seconds: number): number {
  const { elapsed, scheduler, observer } = process.machine;
  const needsSleep = seconds > 0;
  if (!needsSleep) return elapsed;
  if (seconds === Infinity) return Infinity;

  const wholeSeconds = Math.ceil(seconds);
  scheduler.timers.set(process, elapsed + wholeSeconds);
  observer.timerSet?.(process, wholeSeconds);
  return elapsed + wholeSeconds;
}

/** Whether a sleep has time left, and no signal has cut it short. */
export function mustSleepOn(process: Process, until: number): boolean {
  const { elapsed, scheduler } = process.machine;
  if (hasSignalToHandle(process)) return false;
  // If the process was woken during a stall, the scheduler has used its one timer to hold it up.
  const hasLostTimer = process.wakeAt === NO_TIMER && elapsed < until && until < Infinity;
  if (hasLostTimer) scheduler.timers.set(process, until);
  return process.wakeAt !== NO_TIMER || until === Infinity;
}

/** Returns the seconds that were left. A suspension may have moved the timer beyond `until`. */
function stopTimer(process: Process, until: number): number {
  const { elapsed, scheduler } = process.machine;
  const end = process.wakeAt === NO_TIMER ? until : process.wakeAt;
  scheduler.timers.clear(process);
  return Math.max(end - elapsed, 0);
}
