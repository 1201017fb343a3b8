/**
 * The `os` object of one process: a stub for each system call, and the functions of the C library
 * that need no kernel.
 */

import { fileAt } from "../kernel/descriptors.ts";
import { exit, exitStatus, PROCESS_ENDED } from "../kernel/exit.ts";
import { enterHandler, leaveHandler, type SignalFrame } from "../kernel/handlers.ts";
import { drain } from "../kernel/pipe.ts";
import type { Process } from "../kernel/process.ts";
import { wholeProcess } from "../kernel/process.ts";
import { hasSignalToHandle } from "../kernel/sleep.ts";
import { waitWhileStopped } from "../kernel/stop.ts";
import type { Environment, Errno, Passwd, Task } from "../kernel/syscalls.ts";
import { STDOUT } from "../kernel/syscalls.ts";
import type { Tm, time_t } from "../time/calendar.ts";
import { type Zone, zoneOrUtc } from "../time/zone.ts";
import type { FileAspect } from "./clue.ts";
import type { Notes, Os } from "./os.ts";
import { hashText, seededRandom } from "./random.ts";
import { runHandlers, type SignalReceiver } from "./run-handlers.ts";
import { addToBuffer, emptyBuffer } from "./stdout.ts";
import {
  canBlock,
  HOSTNAME,
  type LibraryServices,
  type Note,
  SYSTEM_CALL_NAMES,
  SYSTEM_CALLS,
  type SystemCall,
} from "./system-calls.ts";

/** The `PATH` with which a program starts, and which `execvp` takes if there is none. */
export const USUAL_PATH = "/usr/bin:/bin";

export interface ProcessOs extends Pick<Os, SystemCall> {}

// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the loop below adds the stubs
export class ProcessOs implements Os, SignalReceiver {
  /** False if whoever makes the calls will run the signal handlers too. */
  runsHandlers = true;
  /** Looks at each call before it is made, and throws if it is a slip. Our own code needs none. */
  check: ((os: ProcessOs, call: string, ...args: unknown[]) => void) | undefined = undefined;

  constructor(
    readonly process: Process,
    readonly services: LibraryServices,
  ) {}

  get errno(): Errno | undefined {
    return this.process.errno;
  }

  set errno(errno: Errno | undefined) {
    this.process.errno = errno;
  }

  _exit(status: number): never {
    exit(wholeProcess(this.process), exitStatus(status));
    throw PROCESS_ENDED;
  }

  setproctitle(title: string): void {
    this.check?.(this, "setproctitle", title);
    this.process.title = title;
  }

  /** In Unix this is part of `write`, so it does not count as a call of its own. */
  drain(fd: number): Task {
    return interruptible(this, () => drain(this.process, fd)) as Task;
  }

  getcwd(): string {
    return this.process.cwd;
  }

  // Signals

  enterHandler(): SignalFrame | undefined {
    return enterHandler(this.process);
  }

  callHandler(signal: number): unknown {
    return this.process.handlers[signal]?.code(this.process);
  }

  leaveHandler(frame: SignalFrame): void {
    leaveHandler(this.process, frame);
    requireAlive(this.process);
  }

  // The C library

  exit(status: number): never {
    this.check?.(this, "exit", status);
    this.fflush();
    return this._exit(status);
  }

  printf(...args: [text: string]): boolean {
    this.check?.(this, "printf", ...args);
    const due = this.addToBuffer(args[0]);
    return due === "" || this.write(STDOUT, due);
  }

  fflush(): boolean {
    const due = this.emptyBuffer();
    return due === "" || this.write(STDOUT, due);
  }

  addToBuffer(text: string): string {
    return addToBuffer(this.process, text, (process) => this.services.osFor(process).fflush());
  }

  emptyBuffer(): string {
    return emptyBuffer(this.process);
  }

  *execvp(file: string, argv: readonly string[]): Task {
    this.check?.(this, "execvp", file, argv);
    const directories = (this.environ.PATH ?? USUAL_PATH).split(":");
    const paths = directories.map((directory) => `${directory || "."}/${file}`);
    let wasRefused = false;
    for (const path of file.includes("/") || file === "" ? [file] : paths) {
      yield* this.exec(path, argv);
      // A text file with no #! line is taken for a shell script.
      if (this.errno === "ENOEXEC") yield* this.exec("/bin/sh", ["sh", path, ...argv.slice(1)]);
      wasRefused ||= this.errno === "EACCES";
    }
    if (wasRefused) this.errno = "EACCES";
  }

  get environ(): Environment {
    return this.process.environ;
  }

  setenv(name: string, value: string): void {
    this.check?.(this, "setenv", name, value);
    // The environment is changed in a copy, because `fork` shares it between parent and child.
    this.process.environ = { ...this.process.environ, [name]: value };
  }

  /** The zone for a value of `TZ`. With no value, it is the machine's. */
  private zoneFor(tz: string | undefined): Zone {
    const local = this.process.machine.zone;
    return tz === undefined ? local : zoneOrUtc(tz, local);
  }

  localtime(time: time_t, tz = this.environ.TZ): Tm {
    this.check?.(this, "localtime", time, tz);
    return this.zoneFor(tz).localtime(time);
  }

  nextTransition(time: time_t): time_t {
    this.check?.(this, "nextTransition", time);
    return this.zoneFor(this.environ.TZ).periodAt(time).until;
  }

  getpwnam(name: string): Passwd | undefined {
    this.check?.(this, "getpwnam", name);
    return this.process.machine.accounts.byName(name);
  }

  getpwuid(uid: number): Passwd | undefined {
    this.check?.(this, "getpwuid", uid);
    return this.process.machine.accounts.byUid(uid);
  }

  getpwent(): readonly Passwd[] {
    return this.process.machine.accounts.all();
  }

  gethostname(): string {
    return HOSTNAME;
  }

  random(key: string): number {
    this.check?.(this, "random", key);
    const nextNumber = seededRandom(hashText(key) ^ this.services.seed);
    return nextNumber();
  }

  // The simulator

  tick(steps: number): void {
    this.services.tick(this.process, steps);
  }

  assume(path: string, kind: "file" | "directory"): boolean {
    return this.services.assume(this.process, path, kind);
  }

  isKnown(path: string, aspect: FileAspect): boolean {
    this.note("clue", { kind: "looked-around" });
    return this.services.isKnown(this.process, path, aspect);
  }

  descriptorPath(fd: number): string | undefined {
    const file = fileAt(this.process, fd);
    return file && (file.inode?.path ?? "");
  }

  note<Kind extends keyof Notes>(kind: Kind, fact: Notes[Kind]): void {
    this.services.note(this.process, { kind, fact } as Note);
  }
}

/** If a signal was fatal, there is no program to go back to. */
function requireAlive({ state }: Process): void {
  if (state === "zombie") throw PROCESS_ENDED;
}

/** A function of the table of system calls. */
type Perform = (this: LibraryServices, process: Process, ...args: never[]) => unknown;

/** Makes a call that can block, and then sees to any signal that has come meanwhile. */
function* interruptible(os: ProcessOs, perform: () => Task<unknown>): Task<unknown> {
  const result = yield* perform();
  return isUndisturbed(os.process) ? result : yield* leaveKernel(os, result, perform);
}

/** Runs the handlers that are due, and makes the call again if they ask for that. */
function* leaveKernel(os: ProcessOs, result: unknown, perform: () => Task<unknown>): Task<unknown> {
  requireAlive(os.process);
  if (os.process.stopped) yield* waitWhileStopped(os.process);
  const isToBeRemade = os.runsHandlers && (yield* runHandlers(os));
  return isToBeRemade ? yield* interruptible(os, perform) : result;
}

/** Most processes have no handlers, and are spared the cost of looking for them. */
function mayBeInterrupted({ caught, blocked, stopped }: Process): boolean {
  return caught !== 0 || blocked !== 0 || stopped;
}

function isUndisturbed(process: Process): boolean {
  return process.state !== "zombie" && !process.stopped && !hasSignalToHandle(process);
}

/** The same for a call with no `yield*`. A stop takes effect only at the next call that has one. */
function leaveKernelAtOnce(os: ProcessOs): boolean {
  requireAlive(os.process);
  if (!os.runsHandlers) return false;
  const step = runHandlers(os).next();
  if (!step.done) throw new Error(HANDLER_CANNOT_BLOCK);
  return step.value;
}

const HANDLER_CANNOT_BLOCK =
  "in an engine, a handler cannot block while it interrupts a call that has no yield*: " +
  "let the handler set a variable, and do the waiting in the main loop";

/**
 * In C a stub puts its arguments in registers and executes a trap instruction, and the kernel looks
 * the call up in its table. Here the stub tells the observer, and then calls the table's function.
 */
function stubFor(call: SystemCall): (this: ProcessOs, ...args: never[]) => unknown {
  const perform: Perform = SYSTEM_CALLS[call];
  if (canBlock(call)) {
    return function (...args) {
      const { process, services } = this;
      this.check?.(this, call, ...args);
      process.machine.observer.systemCall?.(process);
      const start = (): Task<unknown> => perform.call(services, process, ...args) as Task<unknown>;
      return mayBeInterrupted(process) ? interruptible(this, start) : start();
    };
  }
  return function (...args) {
    const { process, services } = this;
    this.check?.(this, call, ...args);
    process.machine.observer.systemCall?.(process);
    const result = perform.call(services, process, ...args);
    if (isUndisturbed(process) || !leaveKernelAtOnce(this)) return result;
    return perform.call(services, process, ...args);
  };
}

for (const call of SYSTEM_CALL_NAMES) Object.assign(ProcessOs.prototype, { [call]: stubFor(call) });
