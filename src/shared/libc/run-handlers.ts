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
  let restart = false;
  for (let frame = receiver.enterHandler(); frame; frame = receiver.enterHandler()) {
    // Another signal that is pending interrupts this handler before it has begun, as on Linux.
    yield* runHandlers(receiver);
    const started = receiver.callHandler(frame.signal);
    if (isTask(started)) yield* started;
    receiver.leaveHandler(frame);
    restart ||= frame.restart;
  }
  // The program is about to see the result of its own call, and not of the handler's calls.
  receiver.errno = errno;
  return restart;
}
