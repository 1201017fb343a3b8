import type { Os } from "../libc/os.ts";
import type { Process } from "./process.ts";
import type { Task } from "./syscalls.ts";
import { SystemCalls } from "./system-calls.ts";

/** Watches system calls, as strace does. */
export interface Tracer {
  entered(process: Process, call: string, args: readonly unknown[]): void;
  returned(process: Process, call: string, result: unknown): void;
  signalled(process: Process, signal: number): void;
  ended(process: Process): void;
}

const IMMEDIATE = `time settime fork reap signal kill setsid getpid getppid getuid geteuid getgid setuid seteuid setgid
  processes thread unpark stat fstat access open tmpfile close dup dup2 pipe write ftruncate rewind readdir mkdir unlink rename
  chmod chown utime chdir inotify select syslog fdopen`;
const BLOCKING = "sleep exec wait park read flock";

export const TRACED_CALLS = `${IMMEDIATE} ${BLOCKING}`.split(/\s+/) as (keyof Os)[];

/** A process whose calls are reported. It is a class of its own so that an ordinary run pays nothing for tracing. */
export class TracedCalls extends SystemCalls {}

type Call = (this: Process, ...args: unknown[]) => unknown;

function* traceBlocking(
  process: Process,
  name: string,
  args: unknown[],
  task: Task<unknown>,
): Task<unknown> {
  process.errno = undefined;
  process.machine.tracer?.entered(process, name, args);
  let step = task.next();
  for (; !step.done; step = task.next()) {
    // An `exec` that succeeds has no program left to return to.
    if (process.entry) process.machine.tracer?.returned(process, name, 0);
    yield;
  }
  process.machine.tracer?.returned(process, name, name === "exec" ? -1 : step.value);
  return step.value;
}

function wrap(name: string, call: Call): Call {
  if (BLOCKING.split(" ").includes(name)) {
    return function (...args) {
      return traceBlocking(this, name, args, call.apply(this, args) as Task<unknown>);
    };
  }
  function traced(process: Process, tracer: Tracer, args: unknown[]): unknown {
    const { errno } = process;
    process.errno = undefined;
    tracer.entered(process, name, args);
    const result = call.apply(process, args);
    tracer.returned(process, name, result);
    process.errno ??= errno;
    return result;
  }
  // No call has more than three arguments. Naming them spares an array while the stepper runs ahead untraced.
  return function (a, b, c) {
    const { tracer } = this.machine;
    return tracer
      ? traced(
          this,
          tracer,
          [a, b, c].filter((each) => each !== undefined),
        )
      : call.call(this, a, b, c);
  };
}

const methods = TracedCalls.prototype as unknown as Record<string, Call>;
for (const name of TRACED_CALLS) methods[name] = wrap(name, methods[name] as Call);
