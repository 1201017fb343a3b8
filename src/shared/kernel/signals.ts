/**
 * Signals: how one process, or the kernel, interrupts another.
 *
 * A signal is sent at one moment and delivered at a later one. The sender cannot run the handler,
 * which is the target's own code. So it sets a bit in the target's `pending`, and wakes the target.
 * This file has the sending, and handlers.ts has the delivery.
 *
 * One bit cannot count. If two children end before their parent runs, it gets one SIGCHLD, and its
 * handler must collect them both.
 */
import { exit } from "./exit.ts";
import { membersOf } from "./groups.ts";
import { fail, type Process, type SignalHandler, wholeProcess } from "./process.ts";
import { bit, hasSignal, isSignal, setOf, signalsIn } from "./signal-set.ts";
import { resume, STOP_SIGNALS, stop } from "./stop.ts";
import {
  SIG_DFL,
  SIG_IGN,
  SIGCHLD,
  SIGCONT,
  SIGKILL,
  SIGSTOP,
  SIGURG,
  SIGWINCH,
} from "./syscalls.ts";

/** A process that a signal kills has this status plus the signal's number, as a shell shows it. */
export const KILLED_BY_SIGNAL = 128;

/**
 * These cannot be caught, ignored or blocked, so there is always a way to end or stop a process.
 */
export const UNCATCHABLE: number = setOf([SIGKILL, SIGSTOP]);

const HARMLESS = setOf([SIGCHLD, SIGCONT, SIGURG, SIGWINCH]);

/** What a process wants done with a signal: the default, nothing, or a call to its handler. */
export type SignalAction = typeof SIG_DFL | typeof SIG_IGN | SignalHandler;

/** What a signal does to a process that neither catches nor ignores it. */
export function defaultAction(signal: number): "nothing" | "stop" | "die" {
  if (hasSignal(HARMLESS, signal)) return "nothing";
  return hasSignal(STOP_SIGNALS, signal) ? "stop" : "die";
}

/** Chooses what a signal is to do to this process. In C, this is `sigaction`. */
export function setSignalAction(process: Process, signal: number, action: SignalAction): boolean {
  if (!isSignal(signal) || hasSignal(UNCATCHABLE, signal)) return fail(process, "EINVAL", false);

  process.ignored &= ~bit(signal);
  process.caught &= ~bit(signal);
  if (action === SIG_IGN) {
    process.ignored |= bit(signal);
    process.pending &= ~bit(signal);
  } else if (action === SIG_DFL) {
    if (defaultAction(signal) === "nothing") process.pending &= ~bit(signal);
  } else {
    process.caught |= bit(signal);
    // The handlers are changed in a copy, because `fork` shares them between parent and child.
    const handlers = process.handlers.slice();
    handlers[signal] = action;
    process.handlers = handlers;
  }
  return true;
}

/** Sends a signal. A pid of 0 means the sender's process group, -n group n, and -1 everybody. */
export function kill(sender: Process, pid: number, signal: number): boolean {
  if (signal !== 0 && !isSignal(signal)) return fail(sender, "EINVAL", false);
  const targets = targetsOf(sender, pid);
  if (targets.length === 0) return fail(sender, "ESRCH", false);
  const permitted = targets.filter((target) => maySignal(sender, target, signal));
  if (permitted.length === 0) return fail(sender, "EPERM", false);

  // Signal 0 is never sent. It only asks whether a signal could be.
  if (signal !== 0) {
    for (const target of permitted) sendSignal(target, signal);
  }
  return true;
}

function targetsOf(sender: Process, pid: number): Process[] {
  const { machine } = sender;
  if (pid === 0) return membersOf(machine, wholeProcess(sender).group);
  if (pid < -1) return membersOf(machine, -pid);
  const everybody = machine.processes.all();
  if (pid > 0) return everybody.filter((process) => process.pid === pid);
  return everybody.filter((each) => each.parent && !each.leader && each !== wholeProcess(sender));
}

/** Root may signal any process. Others may signal their own, and continue any in their session. */
function maySignal(sender: Process, target: Process, signal: number): boolean {
  if (sender.euid === 0) return true;
  if (signal === SIGCONT && sender.session === target.session) return true;
  return [sender.uid, sender.euid].some((uid) => uid === target.uid || uid === target.savedUid);
}

/** The first half of a signal, which happens while the sender is running. */
export function sendSignal(target: Process, signal: number): void {
  const { processes, scheduler, observer } = target.machine;

  // A zombie is dead already, and the machine cannot do without init.
  if (target.state === "zombie" || target === processes.init) return;

  const isIgnored = hasSignal(target.ignored & ~target.blocked, signal);
  if (isIgnored) observer.signalIgnored?.(target, signal);
  else observer.signalled?.(target, signal);

  // SIGCONT ends a stop even if it is ignored. It and the signals that stop cancel each other.
  if (hasSignal(STOP_SIGNALS, signal)) target.pending &= ~bit(SIGCONT);
  if (signal === SIGCONT) resume(wholeProcess(target));
  if (isIgnored) return;

  target.pending |= bit(signal);
  if (hasSignal(target.caught & ~target.blocked, signal)) scheduler.wake(target);
  else takeDefaultActions(target);
}

/** Acts on each pending signal that needs no handler, unless something holds it back. */
export function takeDefaultActions(process: Process): void {
  const unhandled = process.pending & ~process.blocked & ~process.caught;
  if (unhandled === 0) return;

  for (const signal of signalsIn(unhandled)) {
    const action = hasSignal(process.ignored, signal) ? "nothing" : defaultAction(signal);
    // A stopped process dies of no signal but SIGKILL, until it has been continued.
    if (action === "die" && process.stopped && signal !== SIGKILL) continue;

    process.pending &= ~bit(signal);
    if (action === "stop") stop(wholeProcess(process), signal);
    if (action === "die") exit(wholeProcess(process), KILLED_BY_SIGNAL + signal, signal);
  }
}
