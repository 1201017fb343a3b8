/**
 * Reading and setting the clock.
 *
 * The machine has two kinds of time. `clock` is the time of day, and root may set it. `elapsed`
 * only counts up, and timers go by it. So a process that sleeps for a minute wakes a minute later,
 * whatever the clock then says, and nothing tells it that the clock has moved.
 */
import { LIMITS, LimitReached } from "../limits.ts";
import { DAY, type time_t } from "../time/calendar.ts";
import type { Machine } from "./machine.ts";
import { fail, type Process } from "./process.ts";

export function time(process: Process): time_t {
  process.machine.observer.clockRead?.(process);
  return process.machine.clock;
}

export function settime(process: Process, time: time_t): boolean {
  if (process.euid !== 0) return fail(process, "EPERM", false);
  const seconds = time - process.machine.clock;
  if (Math.abs(seconds) > LIMITS.clockStep) {
    throw new LimitReached(`moved the clock by more than ${LIMITS.clockStep / DAY} days`);
  }
  stepClock(process.machine, seconds);
  return true;
}

export function stepClock(machine: Machine, seconds: number): void {
  machine.epoch += seconds;
  machine.observer.clockStepped?.(seconds);
}
