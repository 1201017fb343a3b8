import type { Process } from "./process.ts";
import type { Os, Task } from "./syscalls.ts";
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

function* traceBlocking(process: Process, name: string, args: unknown[], task: Task<unknown>): Task<unknown> {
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
  return function (...args) {
    const { tracer } = this.machine;
    if (!tracer) return call.apply(this, args);
    const { errno } = this;
    this.errno = undefined;
    tracer.entered(this, name, args);
    const result = call.apply(this, args);
    tracer.returned(this, name, result);
    this.errno ??= errno;
    return result;
  };
}

const methods = TracedCalls.prototype as unknown as Record<string, Call>;
for (const name of TRACED_CALLS) methods[name] = wrap(name, methods[name] as Call);
