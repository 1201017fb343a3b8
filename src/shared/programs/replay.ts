/**
 * One run of a process's program. Its calls are answered from the process's history for as long as
 * that lasts, and then by the kernel. program-process.ts says why.
 */

import { guard } from "../debugger/guard.ts";
import { probe } from "../debugger/probe.ts";
import { exitStatus } from "../kernel/exit.ts";
import type { SignalFrame } from "../kernel/handlers.ts";
import { type Completion, isTask } from "../kernel/process.ts";
import type { Errno, Task } from "../kernel/syscalls.ts";
import type { Body, Os, Program } from "../libc/os.ts";
import { runHandlers, type SignalReceiver } from "../libc/run-handlers.ts";
import { FILE } from "../libc/stdio.ts";
import { ProgramOs } from "./program-os.ts";
import type { CallAnswer, ProgramProcess } from "./program-process.ts";

/** Thrown through a program that has to wait in a call with no `yield*`. */
export const MUST_WAIT: unique symbol = Symbol("must wait");

/** Thrown through a child that was given a function, which is now all that it has to do. */
class ChildWork {
  constructor(readonly work: Completion) {}
}

/**
 * Leaves the program's functions. Its own `catch` and `finally` blocks see to it that none runs.
 */
function unwind(reason: unknown): never {
  guard.unwinding = reason;
  throw reason;
}

/** A program may change what it is given, and the history must stay as it was. */
function copyOf(result: unknown): unknown {
  if (typeof result !== "object" || result === null) return result;
  if (result instanceof FILE) return new FILE(result.name, result.contents);
  return Array.isArray(result) ? result.map(copyOf) : { ...result };
}

function isSameCall(answer: CallAnswer, call: string, args: readonly unknown[]): boolean {
  const isSame = (arg: unknown, index: number): boolean =>
    typeof arg === "object" || typeof arg === "function" || Object.is(arg, answer.args[index]);
  return answer.call === call && args.every(isSame);
}

const WENT_ASTRAY =
  "the program did something else here when it was run again. It must learn all that it knows " +
  "through os, and not from a package, or from the computer that it runs on";

export class Replay implements SignalReceiver {
  errno: Errno | undefined = undefined;
  /** The process's own `os`. A child that is given a function gets a new one. */
  os: ProgramOs;
  readonly handlers: ((os: Os) => unknown)[] = [];
  /** How many of the history's answers have been given, and how many there were at the start. */
  private given = 0;
  private readonly known: number;

  constructor(
    readonly owner: ProgramProcess,
    private readonly program: Program,
  ) {
    this.os = new ProgramOs(this);
    this.known = owner.history.length;
  }

  /** It ends only by throwing: the process has ended, or must wait. */
  *run(): Task {
    let start = (): Completion => this.program(this.os, this.owner.image.argv);
    for (;;) {
      try {
        const work = start();
        this.os.exit(exitStatus(isTask(work) ? yield* work : work));
      } catch (error) {
        if (!(error instanceof ChildWork)) throw error;
        guard.unwinding = undefined;
        start = (): Completion => error.work;
      }
    }
  }

  /** Whether the next call is a new one. */
  get isLive(): boolean {
    return this.given === this.known;
  }

  /** Makes a call, with the handlers of any signals that come before it, or interrupt it. */
  *call(call: string, args: readonly unknown[]): Task<unknown> {
    for (;;) {
      const answer = this.isLive ? yield* this.askKernel(call, args) : this.recall(call, args);
      this.errno = answer.errno ?? this.errno;
      const isToBeRemade = answer.hasSignal && (yield* runHandlers(this));
      if (!isToBeRemade && !answer.isPutOff) return copyOf(answer.result);
    }
  }

  /** Does some work inside a function that cannot yield. */
  atOnce<Result>(work: Task<Result>): Result {
    const step = work.next();
    if (step.done) return step.value;
    this.owner.requireReplay("wait in a call that has no yield*");
    probe.keepFrames(this.owner.os.process);
    return unwind(MUST_WAIT);
  }

  /** In the child of `fork(body)`: leaves the parent's code for good. */
  becomeChild(body: Body): never {
    this.os = new ProgramOs(this);
    return unwind(new ChildWork(body(this.os)));
  }

  enterHandler(): SignalFrame | undefined {
    return this.answer("enterHandler", []).result as SignalFrame | undefined;
  }

  callHandler(signal: number): unknown {
    const handler = this.handlers[signal];
    // A handler that a thread has set is known only to the kernel.
    return handler ? handler(this.os) : this.owner.os.callHandler(signal);
  }

  leaveHandler(frame: SignalFrame): void {
    this.answer("leaveHandler", [frame]);
  }

  private answer(call: string, args: readonly unknown[]): CallAnswer {
    return this.isLive ? this.atOnce(this.askKernel(call, args)) : this.recall(call, args);
  }

  private *askKernel(call: string, args: readonly unknown[]): Task<CallAnswer> {
    try {
      return yield* this.owner.begin(call, args);
    } catch (error) {
      return unwind(error);
    }
  }

  private recall(call: string, args: readonly unknown[]): CallAnswer {
    const answer = this.owner.history[this.given] as CallAnswer;
    if (!isSameCall(answer, call, args)) throw new Error(WENT_ASTRAY);
    this.given++;
    guard.isReplaying = !this.isLive;
    return answer;
  }
}
