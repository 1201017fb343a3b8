/** Calling a process's signal handlers, on its way out of the kernel. */
import type { SignalFrame } from "../kernel/handlers.ts";
import { isTask } from "../kernel/process.ts";
import type { Errno, Task } from "../kernel/syscalls.ts";

/** A process's side of the delivery. kernel/handlers.ts has the kernel's. */
export interface SignalReceiver {
  errno: Errno | undefined;
  enterHandler(): SignalFrame | undefined;
  callHandler(signal: number): unknown;
  leaveHandler(frame: SignalFrame): void;
}

/** Runs every handler that is due. Returns whether the call that has just ended is to be remade. */
export function* runHandlers(receiver: SignalReceiver): Task<boolean> {
  const { errno } = receiver;
  const frames: SignalFrame[] = [];
  let restart = false;
  for (;;) {
    // As on Linux, each further signal interrupts the handler of the last before that has begun.
    for (let next = receiver.enterHandler(); next; next = receiver.enterHandler())
      frames.push(next);
    const frame = frames.pop();
    if (!frame) break;

    const started = receiver.callHandler(frame.signal);
    if (isTask(started)) yield* started;
    receiver.leaveHandler(frame);
    restart ||= frame.restart;
  }
  // The program is about to see the result of its own call, and not of the handler's calls.
  receiver.errno = errno;
  return restart;
}
