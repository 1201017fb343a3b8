/**
 * What the kernel knows about a process. This is only data: the other files work on it.
 *
 *      fork                      exit         the parent's wait
 *     ------> ready ---> running ----> zombie -----------------> gone
 *               ^           |
 *          wake |           | block
 *               +-- sleeping
 *
 * A process in any state but the last can also be stopped, which keeps it from running. stop.ts
 * has that.
 *
 * A real kernel saves a blocked process's registers and stack. Here a program is a JavaScript
 * generator, and the suspended generator is all that needs to be kept.
 */
import type { Machine } from "./machine.ts";
import type { OpenFile } from "./open-file.ts";
import type { Environment, Errno, ProcessEntry, Task } from "./syscalls.ts";

// biome-ignore-start lint/suspicious/noConfusingVoidType: a program need not end in a return

/** An exit status, or work that may block on its way to one. No status means 0. */
export type Completion = Task<number | void> | number | void;

// biome-ignore-end lint/suspicious/noConfusingVoidType: only Completion needs it

export function isTask(value: unknown): value is Task {
  if (typeof value !== "object" || value === null) return false;
  return Symbol.toStringTag in value && value[Symbol.toStringTag] === "Generator";
}

/** What a process runs. */
export type Code = (process: Process) => Completion;

/** The machine code in an executable file. */
export type Executable = (process: Process, argv: readonly string[]) => Completion;

export interface SignalHandler {
  /** It may return a `Task`. Any other result is ignored. */
  readonly code: (process: Process) => unknown;
  /** Whether a call that the signal has interrupted is made again. In C, this is SA_RESTART. */
  readonly restart: boolean;
}

/** What `printf` has been given and has not yet written. libc/stdout.ts has the rules. */
export interface StdoutBuffer {
  readonly text: string;
  readonly isByLine: boolean;
  /** Writes the text out. The C library does that when a program's `main` returns. */
  readonly flush: (process: Process) => void;
}

export interface Process {
  readonly machine: Machine;
  readonly pid: number;

  // Running

  /** A process that is `spinning` is in an endless loop, and will do nothing until it is killed. */
  state: "ready" | "running" | "sleeping" | "spinning" | "zombie";
  /** Whether a signal has stopped it. */
  stopped: boolean;
  /** The code that it is to start on, after a `fork` or an `exec`. */
  entry: Code | undefined;
  /** The code that it has started on, suspended where it blocked. */
  task: Task<unknown> | undefined;
  /** The system call in which it last blocked, or "" if it never has. */
  call: string;
  /** The elapsed second at which its sleep ends, or NO_TIMER. */
  wakeAt: number;
  /** The elapsed second at which it is to get SIGALRM, or NO_TIMER. */
  alarmAt: number;
  /** Whether `unpark` has asked for its `park` to be cut short. */
  unparked: boolean;
  /** Whether it is one of those that get no processor while the scheduler is stalled. */
  stallable: boolean;
  /** From -20 to 19. nice.ts says what it means. */
  niceness: number;
  /** Why its last failed system call failed. */
  errno: Errno | undefined;
  /** Its exit status, once it is a zombie. */
  status: number;
  /** The signal that killed it, if one did. */
  fatalSignal: number | undefined;

  // Family

  /** Only init has no parent. */
  parent: Process | undefined;
  /** Whether init is its parent only because its own has ended. */
  adopted: boolean;
  /** Oldest first, with the zombies among them. */
  children: Process[];
  /** How many of the children are zombies. */
  zombies: number;
  /** The pid that it asked for when it last blocked in `wait`. wait.ts says what it can mean. */
  awaited: number;
  /** A thread has an entry in the process table, as on Linux. This is the one that started it. */
  leader: Process | undefined;
  /** The pids of the processes that began its process group and its session. */
  group: number;
  session: number;

  // Signals. A set of them is a number, in which bit n stands for signal n.

  /** A signal that is neither ignored nor caught has its default action. */
  ignored: number;
  caught: number;
  /** The handlers of the caught signals, by signal number. */
  handlers: readonly (SignalHandler | undefined)[];
  /** The signals that have been sent, and have yet to take effect. */
  pending: number;
  /** The signal mask: these signals stay pending. */
  blocked: number;
  /** The mask that `sigsuspend` has set aside, until a handler has run. */
  savedMask: number | undefined;
  /** Whether a child has ended whose SIGCHLD is yet to be sent. exit.ts says why it may be late. */
  sigchldOwed: boolean;
  /** Whether a signal has just interrupted a call of the kind that can be made again. */
  restartable: boolean;

  // Credentials

  /** The real user: who started it. */
  uid: number;
  /** The effective user: whose rights it has. */
  euid: number;
  /** The effective user at its last `exec`, to whom it may change back. */
  savedUid: number;
  gid: number;

  // Files

  /** The descriptor table. A descriptor is an index into it. */
  files: (OpenFile | undefined)[];
  /** The descriptors that `exec` is to close. */
  closeOnExec: readonly number[];
  /** The bits of permission that new files do not get. */
  umask: number;
  /** The working directory. */
  cwd: string;

  // The parts of its memory that the kernel can see

  /** Whether it has called `exec` since it was forked. */
  hasExecuted: boolean;
  /** The path that it last gave to `exec`. `pgrep` takes its name from this. */
  programPath: string;
  argv: readonly string[];
  environ: Environment;
  /** What `ps` shows in place of `argv`. */
  title: string | undefined;
  stdout: StdoutBuffer | undefined;
}

export const NO_TIMER = -1;

const NOTHING: readonly never[] = [];
const NO_ENVIRONMENT: Environment = Object.freeze({});

/** A process that has inherited nothing: it is root's, in `/`, with no file open. */
export function blankProcess(machine: Machine, pid: number): Process {
  return {
    machine,
    pid,
    state: "ready",
    stopped: false,
    entry: undefined,
    task: undefined,
    call: "",
    wakeAt: NO_TIMER,
    alarmAt: NO_TIMER,
    unparked: false,
    stallable: false,
    niceness: 0,
    errno: undefined,
    status: 0,
    fatalSignal: undefined,
    parent: undefined,
    adopted: false,
    children: [],
    zombies: 0,
    awaited: -1,
    leader: undefined,
    group: pid,
    session: pid,
    ignored: 0,
    caught: 0,
    handlers: NOTHING,
    pending: 0,
    blocked: 0,
    savedMask: undefined,
    sigchldOwed: false,
    restartable: false,
    uid: 0,
    euid: 0,
    savedUid: 0,
    gid: 0,
    files: [],
    closeOnExec: NOTHING,
    umask: 0o022,
    cwd: "/",
    hasExecuted: false,
    programPath: "",
    argv: NOTHING,
    environ: NO_ENVIRONMENT,
    title: undefined,
    stdout: undefined,
  };
}

/** Ends a system call in failure: `return fail(process, "EBADF", -1)`. */
export function fail<Result>(process: Process, errno: Errno, result: Result): Result {
  process.errno = errno;
  return result;
}

/** The process that a thread is part of. Any other process is its own. */
export function wholeProcess(process: Process): Process {
  return process.leader ?? process;
}

/** All the threads of a process, with their leader first. */
export function withThreads(process: Process): Process[] {
  const leader = wholeProcess(process);
  return [leader, ...leader.children.filter((child) => child.leader)];
}

/** A state as `ps` gives it, to which a process that waits for its turn counts as running. */
export function stateOf({ state, stopped }: Process): ProcessEntry["state"] {
  if (stopped && state !== "zombie") return "stopped";
  return state === "ready" ? "running" : state;
}

/** What `ps` may know of a process. */
export function processInfo(process: Process): ProcessEntry {
  return {
    pid: process.pid,
    ppid: process.parent?.pid ?? 0,
    group: process.group,
    session: process.session,
    uid: process.euid,
    state: stateOf(process),
    call: process.state === "sleeping" ? process.call : "",
    programPath: process.programPath,
    niceness: process.niceness,
    command: process.title ?? process.argv.join(" "),
  };
}
