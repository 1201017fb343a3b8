/**
 * Signals: how one process, or the kernel, interrupts another.
 *
 * A signal is sent at one moment and delivered at a later one. The sender cannot run the handler,
 * which is the target's own code. So it sets a bit in the target's `pending`, and wakes the target.
 * The target runs the handler when it next leaves the kernel.
 *
 * One bit cannot count. If two children end before their parent runs, it gets one SIGCHLD, and its
 * handler must collect them both.
 */
import { exit, PROCESS_ENDED } from "./exit.ts";
import { fail, type Process, type SignalHandler } from "./process.ts";
import { SIG_DFL, SIG_IGN, SIGCHLD, SIGKILL, SIGURG } from "./syscalls.ts";

/** The highest signal that has a bit in a set. */
const LAST_SIGNAL = 31;

/** A process that a signal kills has this status plus the signal's number, as a shell shows it. */
export const KILLED_BY_SIGNAL = 128;

/** What a process wants done with a signal: the default, nothing, or a call to its handler. */
export type SignalAction = typeof SIG_DFL | typeof SIG_IGN | SignalHandler;

/** The set that holds just this signal. A number that is no signal gives the empty set. */
function bit(signal: number): number {
  return signal >= 1 && signal <= LAST_SIGNAL ? 1 << signal : 0;
}

/** Chooses what a signal is to do to this process. In C, this is `signal`. */
export function setSignalAction(process: Process, signal: number, action: SignalAction): void {
  // SIGKILL cannot be caught or ignored, so that there is always a way to end a process.
  if (signal === SIGKILL) return;

  process.ignored &= ~bit(signal);
  process.caught &= ~bit(signal);
  if (action === SIG_IGN) {
    process.ignored |= bit(signal);
  } else if (action !== SIG_DFL) {
    process.caught |= bit(signal);
    // The handlers are changed in a copy, because `fork` shares them between parent and child.
    const handlers = process.handlers.slice();
    handlers[signal] = action;
    process.handlers = handlers;
  }
}

export function catchesSignal(process: Process, signal: number): boolean {
  return (process.caught & bit(signal)) !== 0;
}

/** Sends a signal to the process `pid`. A negative pid names a session, and 0 the sender's own. */
export function kill(sender: Process, pid: number, signal: number): boolean {
  const session = pid === 0 ? sender.session : -pid;
  const targets = sender.machine.processes
    .all()
    .filter((process) => (pid > 0 ? process.pid === pid : process.session === session));
  if (targets.length === 0) return fail(sender, "ESRCH", false);

  // Root may signal any process. Other users may signal only their own.
  const permitted = targets.filter((target) => sender.euid === 0 || sender.uid === target.uid);
  if (permitted.length === 0) return fail(sender, "EPERM", false);

  // Signal 0 is never sent. It only asks whether a signal could be.
  if (signal !== 0) {
    for (const target of permitted) sendSignal(target, signal);
  }

  // The sender may have been one of the targets.
  deliverSignals(sender);
  return true;
}

/** The first half of a signal, which happens while the sender is running. */
export function sendSignal(target: Process, signal: number): void {
  const { processes, scheduler, observer } = target.machine;

  // A zombie is dead already, and the machine cannot do without init.
  if (target.state === "zombie" || target === processes.init) return;

  if (target.ignored & bit(signal)) {
    observer.signalIgnored?.(target, signal);
    return;
  }
  observer.signalled?.(target, signal);

  if (catchesSignal(target, signal)) {
    target.pending |= bit(signal);
    scheduler.wake(target);
    return;
  }

  // By default SIGCHLD and SIGURG do nothing. Every other signal kills the process and its threads.
  if (signal === SIGCHLD || signal === SIGURG) return;
  exit(target.leader ?? target, KILLED_BY_SIGNAL + signal, signal);
}

/**
 * The second half, which happens while the target is running: when the scheduler resumes it, and
 * at the end of each system call in which a signal could have reached it.
 */
export function deliverSignals(process: Process): void {
  // If the signal was fatal, there is no program to go back to.
  if (process.state === "zombie") throw PROCESS_ENDED;

  while (process.pending !== 0) {
    const signal = lowestPending(process);
    process.pending &= ~bit(signal);
    process.interrupted = true;
    process.handlers[signal]?.(process);
  }
}

function lowestPending(process: Process): number {
  let signal = 0;
  while ((process.pending & bit(signal)) === 0) signal++;
  return signal;
}
