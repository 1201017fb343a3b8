/**
 * Whose turn it is, on a machine that runs a program.
 *
 * The processor can change hands before each system call, after each `fork`, and whenever the
 * running process blocks or ends. Each time, a `chooser` may name the process that goes next. If it
 * does not, the usual order holds: a new child goes first, and a process runs until it blocks.
 */

import type { Process } from "../kernel/process.ts";
import type { Scheduler, SchedulingPolicy } from "../kernel/scheduler.ts";
import { hasSignal } from "../kernel/signal-set.ts";
import { SIGCHLD } from "../kernel/syscalls.ts";
import { addTurn, pidsIn, type Turns } from "./schedule.ts";

/** The two turns that make no call: a process begins, or a parent comes back from `fork`. */
export const BEGIN = "begin";
export const GO_ON = "go on";

/**
 * A process that takes this many turns in a row must let another run, as it may be waiting for it.
 */
const FIRST_TIME_SLICE = 1000;

export interface Chooser {
  /** One of the candidates. */
  choose(candidates: readonly Process[], usual: Process): Process;
  /**
   * A program has named a child to `wait`, or looked at its result. So it cares which ends first.
   */
  sawWhoEnded?(): void;
}

/** Keeps to a schedule for as long as that lasts and fits the program. */
export function following(
  schedule: readonly Turns[],
  complain: (problem: string) => void,
): Chooser {
  const pids = pidsIn(schedule);
  return {
    choose(candidates, usual) {
      const { value: pid } = pids.next();
      const named = candidates.find((candidate) => candidate.pid === pid);
      if (pid === undefined || named) return named ?? usual;
      pids.return(undefined);
      complain(`the schedule does not fit this program: it names ${pid}, which is not ready then`);
      return usual;
    },
  };
}

export class TurnTaking implements SchedulingPolicy {
  /** Every turn so far, and their number. */
  readonly taken: Turns[] = [];
  count = 0;
  chooser: Chooser | undefined = undefined;
  /** What each process that has lost the processor was about to do. */
  private readonly interrupted = new Map<Process, string>();
  /** The process for whose sake the running one is giving up the processor. */
  private successor: Process | undefined = undefined;
  private timeSlice = FIRST_TIME_SLICE;

  constructor(private readonly scheduler: Scheduler) {
    scheduler.policy = this;
  }

  /** What a ready process would do with a turn: make a call, or go on with one that had blocked. */
  nextStepOf(process: Process): string {
    return this.interrupted.get(process) ?? process.call;
  }

  /** Whether a ready process has yet to begin its next step, and has not been woken inside it. */
  hasLostProcessor(process: Process): boolean {
    return this.interrupted.has(process);
  }

  /** Makes a process that has just begun wait for its first turn. The caller must yield next. */
  admit(process: Process): void {
    this.interrupted.set(process, BEGIN);
    this.scheduler.preempt(process);
  }

  /** Whether the running process may take its next step now. If not, the caller must yield next. */
  mayGoOn(process: Process, step: string): boolean {
    this.interrupted.set(process, step);
    const chosen = this.choose([...this.scheduler.stillReady(), process], process);
    if (chosen === process) return true;

    this.successor = chosen;
    this.scheduler.preempt(process);
    return false;
  }

  pick(ready: readonly Process[]): Process {
    const chosen = this.successor ?? this.choose(ready, undefined);
    this.successor = undefined;
    return chosen;
  }

  private choose(candidates: readonly Process[], running: Process | undefined): Process {
    const usual = this.usualAmong(candidates, running);
    const chosen = this.chooser?.choose(candidates, usual) ?? usual;
    this.interrupted.delete(chosen);
    addTurn(this.taken, chosen.pid);
    this.count++;
    return chosen;
  }

  private usualAmong(candidates: readonly Process[], running: Process | undefined): Process {
    const newborn = candidates.findLast((each) => this.nextStepOf(each) === BEGIN);
    if (newborn && (!running || this.nextStepOf(running) === GO_ON)) return newborn;
    if (running) return this.rivalOf(running, candidates) ?? running;
    const woken = candidates.find((each) => !this.hasLostProcessor(each));
    return woken ?? (candidates.at(-1) as Process);
  }

  /** The process, if any, to which the running one usually gives way. */
  private rivalOf(running: Process, candidates: readonly Process[]): Process | undefined {
    // On a real machine a parent is nearly always asleep before its quickest child has ended. That
    // matters to one that catches SIGCHLD, since a signal cuts short only a sleep that has begun.
    const parent = candidates.find((each) => each === running.parent);
    const isEnding = this.nextStepOf(running) === "_exit";
    if (isEnding && parent && hasSignal(parent.caught, SIGCHLD)) return parent;

    const inARow = this.taken.at(-1)?.count ?? 0;
    if (inARow < this.timeSlice || candidates.length === 1) return undefined;
    // To take the processor away costs a replay, so each slice is longer than the last.
    this.timeSlice *= 2;
    return candidates[0];
  }
}
