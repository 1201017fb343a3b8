import type { Os } from "../libc/os.ts";
import { EndlessLoop } from "../libc/stdio.ts";
import { LIMITS, LimitReached } from "../limits.ts";
import type { Machine } from "./machine.ts";
import type { Process } from "./process.ts";

/** Thrown to unwind a process that has ended in the middle of a call. */
export const ENDED: unique symbol = Symbol("ended");

/**
 * Decides who runs. There is no preemption: a process runs until it blocks, and computing takes no time.
 *
 * A program is a generator, which yields only to block. `fork` runs the child inside the call, and then whatever the
 * child woke, so that the parent goes on only when none of its descendants can run.
 */
export class Scheduler {
  current: Process | undefined = undefined;
  /** The daemon gets no processor before this elapsed second. */
  stalledUntil = 0;
  /** Nor does anything else before this one. */
  suspendedUntil = 0;
  private readonly ready: Process[] = [];
  /** Processes with a timer, the next to ring last. Ties ring in the order in which they were set. */
  private timers: Process[] = [];
  private nesting = 0;

  constructor(private readonly machine: Machine) {}

  /** The elapsed second at which the next timer rings. */
  get nextAlarm(): number {
    const { timers } = this;
    return timers.length === 0 ? Infinity : (timers[timers.length - 1] as Process).alarm;
  }

  setAlarm(process: Process, alarm: number): void {
    const { timers } = this;
    process.alarm = alarm;
    if (alarm < this.nextAlarm) timers.push(process);
    else timers.splice(this.firstRingingBy(alarm), 0, process);
  }

  clearAlarm(process: Process): void {
    if (process.alarm < 0) return;
    this.timers.splice(this.timers.indexOf(process, this.firstRingingBy(process.alarm)), 1);
    process.alarm = -1;
  }

  /** Freezes every process. Their timers do not count the time away, as on a laptop with its lid shut. */
  suspend(seconds: number): void {
    const until = this.machine.elapsed + seconds;
    const added = until - Math.max(this.suspendedUntil, this.machine.elapsed);
    if (added <= 0) return;
    for (const process of this.timers) process.alarm += added;
    this.suspendedUntil = until;
  }

  /** Makes a blocked process ready. It looks again at whatever it was waiting for, so a needless call is harmless. */
  wake(process: Process): void {
    if (process.state !== "sleeping") return;
    process.state = "ready";
    this.ready.push(process);
  }

  /** Rings the timers that are due, and runs everything until it blocks. */
  runDue(): void {
    if (this.ready.length > 0) this.runReady(0);
    while (this.nextAlarm <= this.machine.elapsed) {
      const process = this.timers.pop() as Process;
      process.alarm = -1;
      this.dispatch(process);
      if (this.ready.length > 0) this.runReady(0);
    }
  }

  /** Runs a new process, and then all that it wakes. */
  runFirst(process: Process): void {
    if (this.nesting >= LIMITS.nesting)
      throw new LimitReached(`nested its processes ${LIMITS.nesting} deep`);
    const mark = this.ready.length;
    this.nesting++;
    this.dispatch(process);
    if (this.ready.length > mark) this.runReady(mark);
    this.nesting--;
  }

  /** Runs the handlers of the signals that have arrived. */
  deliver(process: Process): void {
    while (process.pending !== 0) {
      const signal = 31 - Math.clz32(process.pending & -process.pending);
      process.pending &= ~(1 << signal);
      process.interrupted = true;
      process.handlers[signal]?.(process as unknown as Os);
    }
  }

  private firstRingingBy(alarm: number): number {
    let low = 0;
    for (let high = this.timers.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.timers[middle] as Process).alarm > alarm) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Runs what has been woken, from this place in the queue on. */
  runReady(mark: number): void {
    while (this.ready.length > mark) {
      for (const process of this.ready.splice(mark))
        if (process.state === "ready") this.dispatch(process);
    }
  }

  private dispatch(process: Process): void {
    const held =
      process.daemon && this.stalledUntil > this.suspendedUntil
        ? this.stalledUntil
        : this.suspendedUntil;
    if (held > this.machine.elapsed) {
      this.clearAlarm(process);
      this.setAlarm(process, held);
      process.state = "sleeping";
      return;
    }
    const previous = this.current;
    const { nesting } = this;
    this.current = process;
    if (process.daemon && process.body) this.machine.woke();
    try {
      this.run(process);
    } catch (error) {
      this.nesting = nesting;
      this.fault(process, error);
    }
    this.current = previous;
  }

  private run(process: Process): void {
    process.state = "running";
    if (process.pending !== 0) this.deliver(process);
    do {
      const { entry } = process;
      if (entry) {
        process.entry = undefined;
        const started = entry(process as unknown as Os);
        if (typeof started !== "object") return this.machine.processes.end(process, started ?? 0);
        process.body = started;
      }
      const { done, value } = (process.body as Iterator<void, unknown, void>).next();
      if (done)
        return this.machine.processes.end(process, typeof value === "number" ? value & 255 : 0);
    } while (process.entry);
    if (process.state === "running")
      throw new Error("a program yielded without blocking: use yield*, not yield");
  }

  private fault(process: Process, error: unknown): void {
    if (error === ENDED) return;
    if (error instanceof EndlessLoop) this.machine.hang(process, error.message);
    else if (error instanceof LimitReached) this.machine.stopRunaway(process, error.message);
    else if (error instanceof RangeError && process.job)
      this.machine.stopRunaway(process, "nested too deeply");
    else throw error;
  }
}
