/** What is remembered of sleeps, and of steps of the clock, for the picture of the two times. */

import { NO_TIMER, type Process } from "../kernel/process.ts";
import { signalsToHandle } from "../kernel/sleep.ts";
import type { time_t } from "../time/calendar.ts";
import type { Life } from "./life-events.ts";

/** How many of the latest sleeps can be looked back on. */
const SLEEPS_KEPT = 500;

/** One instant, by both of the machine's times. */
export interface Instant {
  readonly elapsed: number;
  readonly clock: time_t;
}

export interface SleepEnd extends Instant {
  /** The set of signals whose handlers cut the sleep short. Bit n stands for signal n. */
  readonly signals: number;
  readonly isKilled: boolean;
}

export interface Sleep {
  readonly life: Life;
  /** What the process was called then. */
  readonly argv: readonly string[];
  readonly title: string | undefined;
  /** The seconds that it asked for. */
  readonly asked: number;
  readonly start: Instant;
  readonly end?: SleepEnd;
}

/** The latest step of the clock, which leads to all those before it. */
export interface ClockStep {
  readonly elapsed: number;
  readonly seconds: number;
  readonly previous: ClockStep | undefined;
}

export interface TimeRecord {
  /** The sleeps that have ended. Later ones are added to the same array, beyond `count`. */
  readonly ended: readonly Sleep[];
  readonly count: number;
  readonly unfinished: readonly Sleep[];
  readonly latestStep: ClockStep | undefined;
}

/** The latest sleeps in the order in which they ended, and then those that have not. */
export function sleepsIn({ ended, count, unfinished }: TimeRecord): Sleep[] {
  return [...ended.slice(Math.max(0, count - SLEEPS_KEPT), count), ...unfinished];
}

/** Oldest first. */
export function stepsIn({ latestStep }: TimeRecord): ClockStep[] {
  const steps: ClockStep[] = [];
  for (let step = latestStep; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

export class SleepLog {
  private readonly unfinished = new Map<Process, Sleep>();
  private ended: Sleep[] = [];
  private latestStep: ClockStep | undefined = undefined;
  private copy: TimeRecord | undefined = undefined;

  record(): TimeRecord {
    const { ended, latestStep } = this;
    this.copy ??= {
      ended,
      count: ended.length,
      unfinished: [...this.unfinished.values()],
      latestStep,
    };
    return this.copy;
  }

  began(process: Process, life: Life, asked: number): void {
    const { argv, title, machine } = process;
    const start = { elapsed: machine.elapsed, clock: machine.clock };
    this.unfinished.set(process, { life, argv, title, asked, start });
    this.copy = undefined;
  }

  woke(process: Process): void {
    const signals = signalsToHandle(process);
    const sleepsOn = process.call === "sleep" && process.wakeAt !== NO_TIMER && signals === 0;
    if (!sleepsOn) this.finish(process, signals, false);
  }

  exited(process: Process): void {
    this.finish(process, 0, true);
  }

  clockStepped(elapsed: number, seconds: number): void {
    this.latestStep = { elapsed, seconds, previous: this.latestStep };
    this.copy = undefined;
  }

  private finish(process: Process, signals: number, isKilled: boolean): void {
    const sleep = this.unfinished.get(process);
    if (!sleep) return;
    this.unfinished.delete(process);
    // Snapshots hold the old array, so it is replaced and not shortened.
    if (this.ended.length >= 2 * SLEEPS_KEPT) this.ended = this.ended.slice(-SLEEPS_KEPT);
    const { elapsed, clock } = process.machine;
    const { life, argv, title, asked, start } = sleep;
    const end = { elapsed, clock, signals, isKilled };
    this.ended.push({ life, argv, title, asked, start, end });
    this.copy = undefined;
  }
}
