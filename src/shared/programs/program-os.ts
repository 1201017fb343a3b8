/**
 * The `os` that a program is given. Each call goes through a `Replay`, apart from the functions of
 * the C library that are made of other calls, which this class inherits.
 */
import { guard } from "../debugger/guard.ts";
import type { Ended, Environment, Errno, Task } from "../kernel/syscalls.ts";
import type { Body, Handler } from "../libc/os.ts";
import { ProcessOs } from "../libc/process-os.ts";
import { canBlock } from "../libc/system-calls.ts";
import { LIMITS } from "../limits.ts";
import type { Replay } from "./replay.ts";
import { checkCall, NOT_ITS_OWN_OS } from "./slips.ts";

export class ProgramOs extends ProcessOs {
  constructor(readonly replay: Replay) {
    super(replay.owner.os.process, replay.owner.os.services);
    this.check = checkBeforeCall;
  }

  override get errno(): Errno | undefined {
    return this.replay.errno;
  }

  override set errno(errno: Errno | undefined) {
    this.replay.errno = errno;
  }

  override get environ(): Environment {
    return callAtOnce(this, "environ", []) as Environment;
  }
}

function checkBeforeCall(os: ProcessOs, call: string, ...args: unknown[]): void {
  const { replay, process } = os as ProgramOs;
  guard.passOn();
  if (!replay.isLive || !replay.owner.image.isUsersOwn) return;
  if (os !== replay.os || process !== process.machine.scheduler.current) {
    throw new Error(NOT_ITS_OWN_OS);
  }
  checkCall(os, call, args);
}

function callAtOnce({ replay }: ProgramOs, call: string, args: readonly unknown[]): unknown {
  return replay.atOnce(replay.call(call, args));
}

/** The calls that need more than to be passed on. */
const SPECIAL_CALLS = {
  fork(os: ProgramOs, body?: Body): number {
    const { replay, process } = os;
    const { owner } = replay;
    // Such a child shares its parent's variables, as an engine's does.
    if (body && owner.obstacle) return callAtOnce(os, "fork", [body]) as number;

    if (replay.isLive) {
      if (process.machine.processes.size > LIMITS.processesPerProgram) throw forkBomb();
      owner.requireReplay("be copied by fork");
    }
    const pid = callAtOnce(os, "fork", []) as number;
    return pid === 0 && body ? replay.becomeChild(body) : pid;
  },

  thread(os: ProgramOs, name: string, body: Body): number {
    os.replay.owner.obstacle ??= "it has started a thread, which shares its variables";
    return callAtOnce(os, "thread", [name, body]) as number;
  },

  signal(os: ProgramOs, signal: number, handler: Handler, options?: object): boolean {
    const isSet = callAtOnce(os, "signal", [signal, handler, options]) as boolean;
    if (isSet && typeof handler === "function") os.replay.handlers[signal] = handler;
    return isSet;
  },

  write(os: ProgramOs, fd: number, text: string): boolean {
    // The machine's own commands call `writeWaiting` for any text that may be long.
    if (!os.replay.owner.image.isUsersOwn) return callAtOnce(os, "write", [fd, text]) as boolean;
    const written = callAtOnce(os, "writeWaiting", [fd, text]) as number;
    if (written >= 0 && written < text.length) os.note("unsimulated", SHORT_WRITE);
    return written >= 0;
  },

  *wait({ replay }: ProgramOs, pid?: number): Task<Ended | undefined> {
    const ended = (yield* replay.call("wait", [pid])) as Ended | undefined;
    const { chooser } = replay.owner.programs.turns;
    if (pid !== undefined) chooser?.sawWhoEnded?.();
    if (!ended || !chooser?.sawWhoEnded) return ended;
    return new Proxy(ended, {
      get(target, field) {
        chooser.sawWhoEnded?.();
        return Reflect.get(target, field);
      },
    });
  },
};

const SHORT_WRITE = "the count from a write that was cut short (writeWaiting returns it)";

function forkBomb(): Error {
  return new Error(
    `this fork would make more than ${LIMITS.processesPerProgram} processes at once. ` +
      "A child goes on from the same fork as its parent: end it with os.exit, and wait for it",
  );
}

function stubFor(call: string): (this: ProgramOs, ...args: unknown[]) => unknown {
  const special = Reflect.get(SPECIAL_CALLS, call) as ((...args: unknown[]) => unknown) | undefined;
  const mayBlock = canBlock(call);
  return function (...args) {
    checkBeforeCall(this, call, ...args);
    if (special) return special(this, ...args);
    return mayBlock ? this.replay.call(call, args) : callAtOnce(this, call, args);
  };
}

const NOT_PASSED_ON = ["constructor", "errno", "environ", "exit", "printf", "fflush", "execvp"];

for (const call of Object.getOwnPropertyNames(ProcessOs.prototype)) {
  if (!NOT_PASSED_ON.includes(call)) Object.assign(ProgramOs.prototype, { [call]: stubFor(call) });
}
