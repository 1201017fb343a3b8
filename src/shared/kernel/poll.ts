/**
 * poll: waiting for several things at once.
 *
 * `read` waits for one descriptor, and `sleep` for one moment. A daemon that must both take orders
 * and keep appointments can use neither, since it would miss the one while it waited for the other.
 * `poll` joins the queue of every descriptor, sets a timer too, and returns at the first of:
 *
 *     a descriptor can be read     the descriptors that can
 *     a signal has been caught     failure, with EINTR
 *     the time is up               no descriptors
 *
 * If several have happened by the time that the process runs, the highest in this list counts.
 */

import { readWouldBlock } from "./pipe.ts";
import { fail, type Process } from "./process.ts";
import {
  block,
  hasSignalToHandle,
  leaveQueue,
  mustSleepOn,
  startTimer,
  type WaitQueue,
} from "./sleep.ts";
import type { Task } from "./syscalls.ts";

/** With 0 seconds it only looks, and with Infinity it has no timeout. It reads nothing. */
export function* poll(
  process: Process,
  fds: readonly number[],
  seconds: number,
): Task<number[] | undefined> {
  const { machine } = process;
  const { timers } = machine.scheduler;
  if (!fds.every((fd) => process.files[fd])) return fail(process, "EBADF", undefined);

  let ready = readableAmong(process, fds);
  if (ready.length > 0) return ready;

  const until = startTimer(process, seconds);
  if (until === Infinity) machine.observer.timerSet?.(process, Infinity);

  // Only a pipe can be unready, so each of the descriptors leads to one.
  const queues = fds.map((fd) => process.files[fd]?.pipe?.waiting ?? []);
  while (ready.length === 0 && mustSleepOn(process, until)) {
    yield* sleepOnAll(process, queues);
    ready = readableAmong(process, fds);
  }
  timers.clear(process);

  if (ready.length === 0 && hasSignalToHandle(process)) return fail(process, "EINTR", undefined);
  return ready;
}

/** The descriptors on which `read` would return at once, if only with the end of the file. */
function readableAmong(process: Process, fds: readonly number[]): number[] {
  return fds.filter((fd) => {
    const pipe = process.files[fd]?.pipe;
    return !pipe || !readWouldBlock(pipe);
  });
}

/** Any one queue can wake the process. It then leaves the others, which would wake it in vain. */
function* sleepOnAll(process: Process, queues: readonly WaitQueue[]): Task {
  for (const queue of queues) queue.push(process);
  block(process, "poll");
  yield;
  for (const queue of queues) leaveQueue(queue, process);
}
