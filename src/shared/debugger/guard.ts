/**
 * What the guards in a user's engine call. compiler/guards.ts puts them there, to catch the
 * mistakes that would otherwise be silence: a forgotten `yield*`, a loop that never ends, and a
 * child that changes its parent's variable.
 */

import { EngineStopped } from "../errors.ts";
import { isTask, type Process, wholeProcess } from "../kernel/process.ts";
import type { Scheduler } from "../kernel/scheduler.ts";

/** How long one loop may run, in real time, while no time passes on the simulated machine. */
const PATIENCE_MS = 1500;
/** A daemon may work through every minute that it has missed, and gets this much more for each. */
const MS_PER_MISSED_MINUTE = 0.2;
const TURNS_PER_READING = 16;
/** A longer gap between two readings of the real clock was spent elsewhere, or under Ctrl-Z. */
const LONGEST_GAP_MS = 250;

export function endlessLoopAt(place: string): EngineStopped {
  return new EngineStopped(
    `${place}: this loop seems endless, and was stopped. No time passes on the machine ` +
      "until a loop ends or blocks, as it does in yield* os.sleep(1)",
  );
}

/** Each `place` is a file and a line, as in `mine.mjs:12`. */
class Guard {
  /** The place of the latest `yield` that had no star. */
  lastYield: string | undefined = undefined;
  /** The place of the loop that has run longest in this second, if any has run. */
  longestLoop: string | undefined = undefined;
  /** What is being thrown through a program whose run is given up, if anything is. */
  unwinding: unknown = undefined;
  /** Whether a program is going through what it has done before. ../programs/ says why it would. */
  isReplaying = false;
  /** Whether a program is being run many times over, to try each order of its processes. */
  isExploring = false;

  /** The processes of programs, each of which has its own copy of every variable. */
  readonly hasOwnVariables = new WeakSet<Process>();

  private scheduler: Scheduler | undefined = undefined;
  /** For each process that has had a variable changed by another, what is to be said of that. */
  private readonly spoiled = new WeakMap<Process, string>();
  private longestMs = 0;
  private readonly blocking = new Set<string>();
  private patience = PATIENCE_MS;
  /** The milliseconds spent in loops so far, and what that was when this second began. */
  private spent = 0;
  private spentBeforeSecond = 0;
  private turns = 0;
  private lastReading: number | undefined = undefined;

  /** Simulated time has passed, so no loop has been endless so far. */
  beginSecond(scheduler: Scheduler, missedMinutes: number): void {
    this.scheduler = scheduler;
    this.patience = PATIENCE_MS + missedMinutes * MS_PER_MISSED_MINUTE;
    this.spentBeforeSecond = this.spent;
    this.turns = 0;
    this.longestLoop = undefined;
    this.longestMs = 0;
    this.lastReading = undefined;
  }

  /** The loop keeps what this returns, so that the short loops inside it are not blamed for it. */
  enterLoop(): number {
    return this.spent;
  }

  turn(spentBeforeLoop: number, place: string): void {
    this.turns++;
    if (this.turns % TURNS_PER_READING === 0) this.readClock();
    const ms = this.spent - Math.max(spentBeforeLoop, this.spentBeforeSecond);
    if (ms >= this.patience) throw endlessLoopAt(place);
    if (ms <= this.longestMs) return;
    this.longestLoop = place;
    this.longestMs = ms;
  }

  /** Each file says which of its functions block. */
  learn(names: readonly string[]): void {
    for (const name of names) this.blocking.add(name);
  }

  /**
   * Passes on the result of a call that has no `yield*` in front of it. With `ifBlocking`, a
   * generator is a mistake only if a function of that name blocks.
   */
  called<Result>(result: Result, place: string, callee: string, ifBlocking?: string): Result {
    if (!isTask(result)) return result;
    if (ifBlocking !== undefined && !this.blocking.has(ifBlocking)) return result;
    throw new EngineStopped(
      `${place}: ${callee}(…) does nothing without yield* in front of it: ` +
        `write yield* ${callee}(…), inside a function*`,
    );
  }

  /** Passes on the operand of a `yield` that has no star. */
  yielded<Value>(value: Value, place: string): Value {
    if (isTask(value)) {
      throw new EngineStopped(`${place}: this yield needs a star: write yield*`);
    }
    this.lastYield = place;
    return value;
  }

  /** Opens each `catch` and `finally` block, so that none runs in a program that is given up. */
  passOn(): void {
    if (this.unwinding !== undefined) throw this.unwinding;
  }

  /** The process that a function's variables belong to: the one that has called it. */
  owner(): Process | undefined {
    const process = this.scheduler?.current;
    return process && wholeProcess(process);
  }

  /** An inner function has assigned to an outer one's variable, or with no `owner` the module's. */
  assigned<Value>(value: Value, owner: Process | undefined, place: string, name: string): Value {
    const process = this.owner();
    if (!process || owner === process || this.hasOwnVariables.has(process)) return value;
    this.spoiled.set(
      owner ?? process.parent ?? process,
      `${place}: this child assigns to ${name}, which it shares with its parent. On Unix it ` +
        "would have a copy, but an engine's variables cannot be copied. Give the child a " +
        "variable of its own, or make the module's default export a function*",
    );
    return value;
  }

  /** A changed variable does harm only if its owner goes on. A daemon's first process does not. */
  requireOwnVariables(process: Process): void {
    const complaint = this.spoiled.get(process);
    if (complaint) throw new EngineStopped(complaint);
  }

  /**
   * A variable from outside a function. Before its declaration it is a function, which none shows.
   */
  peek(read: () => unknown): unknown {
    try {
      return read();
    } catch {
      return read;
    }
  }

  private readClock(): void {
    const now = performance.now();
    this.spent += Math.min(now - (this.lastReading ?? now), LONGEST_GAP_MS);
    this.lastReading = now;
  }
}

export const guard: Guard = new Guard();
