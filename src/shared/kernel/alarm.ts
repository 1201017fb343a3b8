/**
 * alarm: a signal for later.
 *
 * It is the oldest way to put a time limit on a call that could block for ever. The process sets an
 * alarm and makes the call, and SIGALRM interrupts the call if it takes too long.
 */
import { NO_TIMER, type Process, wholeProcess } from "./process.ts";
import { sendSignal } from "./signals.ts";
import { SIGALRM } from "./syscalls.ts";

/** A process has one alarm, and 0 cancels it. Returns the seconds that the old one had left. */
export function alarm(caller: Process, seconds: number): number {
  const process = wholeProcess(caller);
  const { elapsed, scheduler } = process.machine;
  const left = process.alarmAt === NO_TIMER ? 0 : process.alarmAt - elapsed;
  scheduler.alarms.set(process, seconds > 0 ? elapsed + Math.ceil(seconds) : NO_TIMER);
  return left;
}

/** The processes that have an alarm set. */
export class Alarms {
  /** The elapsed second at which the next one rings, or Infinity. */
  next = Infinity;
  private owners: Process[] = [];

  set(process: Process, alarmAt: number): void {
    process.alarmAt = alarmAt;
    this.owners = this.owners.filter((owner) => owner !== process);
    if (alarmAt !== NO_TIMER) this.owners.push(process);
    this.next = Math.min(...this.owners.map((owner) => owner.alarmAt));
  }

  ringAll(elapsed: number): void {
    for (const owner of this.owners.filter(({ alarmAt }) => alarmAt <= elapsed)) {
      this.set(owner, NO_TIMER);
      sendSignal(owner, SIGALRM);
    }
  }

  postponeAll(seconds: number): void {
    for (const owner of this.owners) owner.alarmAt += seconds;
    this.next += seconds;
  }
}
