/**
 * The second half of a signal, which happens while its target is running.
 *
 * A handler runs when its process leaves the kernel: after a system call, and before the program
 * sees the result. A call that is blocked gives up first, with the error EINTR. The kernel only
 * says which handler is next, and libc/run-handlers.ts calls it.
 *
 * A process can put signals off, by blocking them. They then stay pending until it lets them in.
 */
import { fail, type Process } from "./process.ts";
import { bit, isSignal, lowestIn, setOf, signalsIn } from "./signal-set.ts";
import { takeDefaultActions, UNCATCHABLE } from "./signals.ts";
import { block, hasSignalToHandle, signalsToHandle } from "./sleep.ts";
import { SIG_BLOCK, SIG_SETMASK, SIG_UNBLOCK, type Task } from "./syscalls.ts";

/** What must be remembered while a handler runs. A real kernel puts it on the process's stack. */
export interface SignalFrame {
  readonly signal: number;
  /** The mask to go back to. */
  readonly mask: number;
  /** Whether the signal has interrupted a call that is to be made again. */
  readonly restart: boolean;
}

/** Takes the next signal whose handler is to run, if there is one. */
export function enterHandler(process: Process): SignalFrame | undefined {
  if (!hasSignalToHandle(process)) return undefined;
  const signal = lowestIn(signalsToHandle(process));
  process.pending &= ~bit(signal);

  const mask = process.savedMask ?? process.blocked;
  const restart = process.restartable && process.handlers[signal]?.restart === true;
  process.savedMask = undefined;
  process.restartable = false;

  // A signal is blocked while its own handler runs, so a handler never interrupts itself.
  process.blocked |= bit(signal);
  return { signal, mask, restart };
}

/** The handler has returned. In Linux, this is the system call `sigreturn`. */
export function leaveHandler(process: Process, { mask }: SignalFrame): void {
  setMask(process, mask);
}

function setMask(process: Process, mask: number): void {
  process.blocked = mask & ~UNCATCHABLE;
  takeDefaultActions(process);
}

/** Adds signals to the mask, takes them out, or replaces it. Returns the mask as it was. */
export function sigprocmask(
  process: Process,
  how: number,
  signals: readonly number[],
): number[] | undefined {
  if (!signals.every(isSignal)) return fail(process, "EINVAL", undefined);
  const old = process.blocked;
  if (how === SIG_BLOCK) setMask(process, old | setOf(signals));
  else if (how === SIG_UNBLOCK) setMask(process, old & ~setOf(signals));
  else if (how === SIG_SETMASK) setMask(process, setOf(signals));
  else return fail(process, "EINVAL", undefined);
  return signalsIn(old);
}

export function sigpending(process: Process): number[] {
  return signalsIn(process.pending);
}

/** Sleeps until there is a handler to run. It does not notice one that ran before the call. */
export function* pause(process: Process, call = "pause"): Task<false> {
  while (!hasSignalToHandle(process)) {
    block(process, call);
    yield;
  }
  return fail(process, "EINTR", false);
}

/**
 * Sets the mask and pauses, in one step, so that no signal can come between the two. The old mask
 * is back when the handler has run.
 */
export function* sigsuspend(process: Process, signals: readonly number[]): Task<false> {
  if (!signals.every(isSignal)) return fail(process, "EINVAL", false);
  process.savedMask = process.blocked;
  setMask(process, setOf(signals));
  if (process.state === "zombie") return false;
  return yield* pause(process, "sigsuspend");
}
