/**
 * How `fork` can return twice.
 *
 * JavaScript cannot copy a function that is running, but it can run it again. All that a program
 * learns comes through `os`. So a process is no more than its program and its history: the answers
 * that its calls have had. To fork, we start the program afresh in the child, answer its calls from
 * the parent's history without troubling the kernel, and answer the `fork` with 0. The child then
 * stands where the parent does, with variables of its own. That is called a replay.
 *
 * The same trick lets a call with no `yield*` block, or lose the processor. We throw the running
 * program away, finish the call when its time comes, and replay the program up to there.
 *
 * This file has the kernel's side, which lasts. replay.ts has the side that is thrown away.
 */
import { guard } from "../debugger/guard.ts";
import { probe } from "../debugger/probe.ts";
import { isTask, type Process } from "../kernel/process.ts";
import { hasSignalToHandle } from "../kernel/sleep.ts";
import { waitWhileStopped } from "../kernel/stop.ts";
import type { Errno, Task } from "../kernel/syscalls.ts";
import type { Os, Program } from "../libc/os.ts";
import type { ProcessOs } from "../libc/process-os.ts";
import { SYSTEM_CALL_NAMES } from "../libc/system-calls.ts";
import { LIMITS } from "../limits.ts";
import { MUST_WAIT, Replay } from "./replay.ts";
import { GO_ON, type TurnTaking } from "./turn-taking.ts";

/** What came of one call. */
export interface CallAnswer {
  readonly call: string;
  readonly args: readonly unknown[];
  readonly result: unknown;
  readonly errno: Errno | undefined;
  /** Whether a signal's handler is to run next. */
  readonly hasSignal: boolean;
  /** Whether that signal came first, so that the call has yet to be made. */
  readonly isPutOff: boolean;
}

/** What a process has been given by `exec`. */
export interface ProgramImage {
  /** Gives the program, with fresh variables. Undefined if it cannot be had a second time. */
  readonly reload: (() => Program) | undefined;
  readonly program: Program;
  readonly argv: readonly string[];
  /** False for the machine's own commands, whose calls need no checks. */
  readonly isUsersOwn: boolean;
}

/** What the processes of one machine share. */
export interface Programs {
  readonly turns: TurnTaking;
  /** The process that runs each program now. */
  readonly running: WeakMap<Process, ProgramProcess>;
  replayedCalls: number;
}

/** The calls before which another process may run. */
const TAKES_A_TURN: ReadonlySet<string> = new Set([...SYSTEM_CALL_NAMES, "_exit", "drain"]);

const TOO_LONG =
  "a program is run again from its start each time that it forks, or waits in a call that has no " +
  "yield*. Make fewer calls, or make the module an engine, which has no such limit";

export class ProgramProcess {
  /** The system calls of this process, with no replay. */
  readonly os: ProcessOs;
  /** If its variables cannot be made again by a replay, why not. */
  obstacle: string | undefined = undefined;
  /** The call that is being made. */
  private current: Task<CallAnswer> | undefined = undefined;

  constructor(
    os: Os,
    readonly image: ProgramImage,
    readonly programs: Programs,
    readonly history: CallAnswer[] = [],
  ) {
    this.os = os as ProcessOs;
    this.os.runsHandlers = false;
    this.os.check = undefined;
    programs.running.set(this.os.process, this);
    guard.hasOwnVariables.add(this.os.process);
    if (!image.reload) this.obstacle = "its module uses await";
  }

  /** The whole life of the process, or all of it until its next `exec`. */
  *run(isChild = false): Task {
    if (isChild) probe.keepFrames(this.os.process.parent);
    this.programs.turns.admit(this.os.process);
    yield;
    if (isChild) this.record("fork", [], 0);

    for (;;) {
      try {
        yield* this.replay().run();
      } catch (error) {
        guard.unwinding = undefined;
        guard.isReplaying = false;
        if (error !== MUST_WAIT) throw error;
      }
      yield;
      yield* this.current as Task<CallAnswer>;
    }
  }

  /** Makes a call that is not yet in the history, and adds its answer there. */
  begin(call: string, args: readonly unknown[]): Task<CallAnswer> {
    this.current = this.perform(call, args);
    return this.current;
  }

  /** To be called before the running program is thrown away, or copied. `need` says why it is. */
  requireReplay(need: string): void {
    if (this.obstacle) throw new Error(`this process cannot ${need}, because ${this.obstacle}`);
    if (this.history.length >= LIMITS.history) {
      throw new Error(`this process has made over ${LIMITS.history} calls: ${TOO_LONG}`);
    }
    this.programs.replayedCalls += this.history.length;
    if (this.programs.replayedCalls > LIMITS.replayedCalls) {
      throw new Error(`this program has too long a history: ${TOO_LONG}`);
    }
  }

  private replay(): Replay {
    const { reload, program } = this.image;
    guard.isReplaying = this.history.length > 0;
    probe.keepFrames(undefined);
    return new Replay(this, reload?.() ?? program);
  }

  /** Whether the process keeps the processor. One that cannot be replayed always does. */
  private mayGoOn(step: string): boolean {
    const canWait = !this.obstacle && this.history.length < LIMITS.history;
    return !canWait || this.programs.turns.mayGoOn(this.os.process, step);
  }

  private *perform(call: string, args: readonly unknown[]): Task<CallAnswer> {
    const { os } = this;
    const { process } = os;
    process.errno = undefined;
    if (TAKES_A_TURN.has(call)) {
      if (!this.mayGoOn(call)) yield;
      if (hasSignalToHandle(process)) return this.record(call, args, undefined, true);
    }

    const isCopy = call === "fork" && args.length === 0;
    const started = isCopy ? this.fork() : this.makeCall(call, args);
    const result = isTask(started) ? yield* started : started;
    if (process.stopped) yield* waitWhileStopped(process);
    return this.record(call, args, result);
  }

  private makeCall(call: string, args: readonly unknown[]): unknown {
    const member: unknown = Reflect.get(this.os, call);
    return typeof member === "function" ? Reflect.apply(member, this.os, args) : member;
  }

  private *fork(): Task<number> {
    const { image, programs } = this;
    const history = this.history.slice();
    const pid = this.os.fork((os) => new ProgramProcess(os, image, programs, history).run(true));
    if (!this.mayGoOn(GO_ON)) yield;
    return pid;
  }

  private record(
    call: string,
    args: readonly unknown[],
    result: unknown,
    isPutOff = false,
  ): CallAnswer {
    const { process } = this.os;
    const hasSignal = hasSignalToHandle(process);
    const answer = { call, args, result, errno: process.errno, hasSignal, isPutOff };
    if (this.history.length < LIMITS.history) this.history.push(answer);
    return answer;
  }
}
