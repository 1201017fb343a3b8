/**
 * The scheduler decides which process runs.
 *
 * A process runs until it blocks or ends, and computing takes no time. Time
 * passes only when every process is asleep, and then it can jump to the next timer. That is why a
 * year takes a second to simulate, and why every run comes out the same.
 *
 * To switch to a process is to call `next` on its generator. The process switches back by yielding.
 *
 * A new child runs inside its parent's `fork`, and so does every process that the child wakes. The
 * parent goes on only when all of those have blocked or ended.
 *
 * That is one order among the many that Unix allows. To try others, the machine can be given a
 * `policy`, which picks the process that is to run, and may `preempt` the one that is running.
 */

import { LIMITS, LimitReached } from "../limits.ts";
import { Alarms } from "./alarm.ts";
import { exit, exitStatus, PROCESS_ENDED, sendOwedSigchld } from "./exit.ts";
import type { Machine } from "./machine.ts";
import type { Process } from "./process.ts";
import { leaveQueue } from "./sleep.ts";
import { Timers } from "./timers.ts";

export class YieldedWithoutBlocking extends Error {}

export interface SchedulingPolicy {
  /** Which of the ready processes is to run next. They are listed as they became ready. */
  pick(ready: readonly Process[]): Process;
}

export class Scheduler {
  /** The process that is running now. */
  current: Process | undefined = undefined;
  readonly timers = new Timers();
  readonly alarms = new Alarms();
  policy: SchedulingPolicy | undefined = undefined;
  /** No `stallable` process runs before this elapsed second, as on an overloaded machine. */
  stalledUntil = 0;
  /** No process at all runs before this elapsed second. */
  suspendedUntil = 0;
  /** The processes that have been woken, and are waiting for their turn. */
  private readonly ready: Process[] = [];
  /** How many calls of `fork` are in progress, one inside another. */
  private nesting = 0;

  constructor(private readonly machine: Machine) {}

  /** Makes a sleeping process ready. It checks again what it waited for, so this never harms it. */
  wake(process: Process): void {
    if (process.state !== "sleeping" || process.stopped) return;
    process.state = "ready";
    this.ready.push(process);
  }

  /**
   * Takes the processor from the running process, which stays ready. The caller must yield next.
   */
  preempt(process: Process): void {
    process.state = "ready";
    this.ready.push(process);
  }

  /** Takes a process that has been stopped off the list of those that are ready. */
  withdraw(process: Process): void {
    if (process.state !== "ready") return;
    process.state = "sleeping";
    leaveQueue(this.ready, process);
  }

  /** The next elapsed second in which a sleep ends or an alarm rings, or Infinity. */
  get next(): number {
    return Math.min(this.timers.next, this.alarms.next);
  }

  /** Does all that is to be done in this second. Afterwards no process is ready. */
  runDue(): void {
    const { elapsed } = this.machine;
    if (this.alarms.next <= elapsed) this.alarms.ringAll(elapsed);
    // A policy may pick any of the processes whose sleep ends in this second.
    while (this.policy && this.timers.next <= elapsed) this.wake(this.timers.ring());

    this.runReady();
    while (this.timers.next <= elapsed) {
      this.switchTo(this.timers.ring());
      this.runReady();
    }
  }

  /** Runs the ready processes, and those that they wake. The first `skipped` are left waiting. */
  runReady(skipped = 0): void {
    if (this.policy) return this.runPicked(this.policy);
    while (this.ready.length > skipped) {
      for (const process of this.ready.splice(skipped)) {
        // A process may have been killed while it waited for its turn.
        if (process.state === "ready") this.switchTo(process);
      }
    }
  }

  private runPicked(policy: SchedulingPolicy): void {
    for (let ready = this.stillReady(); ready.length > 0; ready = this.stillReady()) {
      const process = policy.pick(ready);
      leaveQueue(this.ready, process);
      this.switchTo(process);
    }
  }

  /** The processes that are waiting for their turn, without any that were killed meanwhile. */
  stillReady(): Process[] {
    return this.ready.filter((process) => process.state === "ready");
  }

  /** Runs a new process ahead of those that are ready, and then all that it wakes. */
  runFirst(process: Process): void {
    if (this.nesting >= LIMITS.nesting) {
      throw new LimitReached(`nested its processes ${LIMITS.nesting} deep`);
    }
    const readyBefore = this.ready.length;
    this.nesting++;
    this.switchTo(process);
    if (!this.policy) this.runReady(readyBefore);
    this.nesting--;
  }

  /** Keeps the stallable processes from running. Their timers go on counting. */
  stall(seconds: number): void {
    this.stalledUntil = Math.max(this.stalledUntil, this.machine.elapsed + seconds);
  }

  /** Freezes every process and its timer, as shutting a laptop's lid does. The clock goes on. */
  suspend(seconds: number): void {
    const { elapsed } = this.machine;
    const frozenUntil = Math.max(this.suspendedUntil, elapsed);
    if (elapsed + seconds <= frozenUntil) return;
    this.suspendedUntil = elapsed + seconds;
    this.timers.postponeAll(this.suspendedUntil - frozenUntil);
    this.alarms.postponeAll(this.suspendedUntil - frozenUntil);
  }

  /** Gives a process the processor, and returns when it has blocked or ended. */
  private switchTo(process: Process): void {
    const { elapsed, observer } = this.machine;

    if (process.stopped) return;

    // A process that may not run yet goes back to sleep until it may.
    const heldUntil = this.heldUntil(process);
    if (heldUntil > elapsed) {
      this.timers.set(process, heldUntil);
      process.state = "sleeping";
      return;
    }

    const { current, nesting } = this;
    this.current = process;
    if (process.task) observer.woke?.(process);
    try {
      run(process);
    } catch (error) {
      this.nesting = nesting;
      if (error !== PROCESS_ENDED) fault(process, error);
    }
    this.current = current;
  }

  private heldUntil(process: Process): number {
    if (process.stallable) return Math.max(this.stalledUntil, this.suspendedUntil);
    return this.suspendedUntil;
  }
}

/** Runs a process's code until it blocks or ends. */
function run(process: Process): void {
  process.state = "running";

  // Each `exec` leaves a new entry, and so goes round this loop once more.
  do {
    const { entry } = process;
    if (entry) {
      process.entry = undefined;
      const started = entry(process);
      // Code that cannot block is an ordinary function, and has now run to its end.
      if (typeof started !== "object") return returnFromMain(process, started);
      process.task = started;
    }
    const step = process.task?.next();
    if (step?.done) return returnFromMain(process, step.value);
  } while (process.entry);

  if (process.state === "running") {
    throw new YieldedWithoutBlocking("a program yielded without blocking: use yield*, not yield");
  }

  // It has only lost the processor, and is waiting for nothing.
  if (process.state === "ready") return;

  // The process has blocked. If a child of its has ended meanwhile, this wakes it again at once.
  process.machine.observer.blocked?.(process);
  sendOwedSigchld(process);
}

function returnFromMain(process: Process, returned: unknown): void {
  if (!process.leader) process.stdout?.flush(process);
  exit(process, exitStatus(returned));
}

/** The process's code has thrown. The kernel leaves its fate to the observer. */
function fault(process: Process, error: unknown): void {
  const { observer } = process.machine;
  if (!observer.faulted) throw error;
  observer.faulted(process, error);
}

/** Leaves a process in an endless loop. It holds all that it held, and never runs again. */
export function spin(process: Process): void {
  process.state = "spinning";
  process.task = undefined;
}
