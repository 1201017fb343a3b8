/**
 * The table of system calls: for each, the function that does its work. os.ts declares the calls
 * and says what they do. To add one, declare it there and give it a line here.
 */

import { alarm } from "../kernel/alarm.ts";
import {
  access,
  chmod,
  chown,
  fstat,
  lstat,
  readlink,
  stat,
  umask,
  utime,
} from "../kernel/attributes.ts";
import { settime, time } from "../kernel/clock.ts";
import { seteuid, setgid, setuid } from "../kernel/credentials.ts";
import { close, dup, dup2, fileAt } from "../kernel/descriptors.ts";
import { chdir, mkdir, readdir, rename, symlink, unlink } from "../kernel/directories.ts";
import { exec } from "../kernel/exec.ts";
import { mkfifo } from "../kernel/fifo.ts";
import { flock } from "../kernel/flock.ts";
import { fork } from "../kernel/fork.ts";
import { getpgid, getsid, setpgid, setsid } from "../kernel/groups.ts";
import { pause, sigpending, sigprocmask, sigsuspend } from "../kernel/handlers.ts";
import { inotify } from "../kernel/inotify.ts";
import { nice } from "../kernel/nice.ts";
import { open, openWaiting, tmpfile } from "../kernel/open.ts";
import { openPipe } from "../kernel/pipe.ts";
import { poll } from "../kernel/poll.ts";
import { type Process, processInfo, wholeProcess } from "../kernel/process.ts";
import {
  ftruncate,
  lseek,
  read,
  readAvailable,
  select,
  write,
  writeWaiting,
} from "../kernel/read-write.ts";
import { kill, setSignalAction } from "../kernel/signals.ts";
import { park, sleep } from "../kernel/sleep.ts";
import type { Task } from "../kernel/syscalls.ts";
import { SEEK_SET } from "../kernel/syscalls.ts";
import { startThread, unpark } from "../kernel/threads.ts";
import { ANY_CHILD, reap, wait } from "../kernel/wait.ts";
import type { FileAspect } from "./clue.ts";
import type { Notes, Os } from "./os.ts";
import { FILE } from "./stdio.ts";
import { writeSyslog } from "./syslog.ts";

export const HOSTNAME = "pdp";

/** The umask then takes bits away from this. */
const USUAL_MODE = 0o666;

/** To open one of these is to duplicate the descriptor that is its index. */
const DESCRIPTOR_PATHS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

const FORK_NEEDS_BODY =
  "in an engine or a thread, fork cannot return twice: give it the child's code, " +
  "as in os.fork(function* (os) { … }). For fork(), make the default export a function*";

/** The two arguments of `note`, as one value. */
export type Note = {
  [Kind in keyof Notes]: { readonly kind: Kind; readonly fact: Notes[Kind] };
}[keyof Notes];

/** What the C library needs from whoever runs the machine: the parts of `Os` that no Unix has. */
export interface LibraryServices {
  /** The seed of `random`. */
  readonly seed: number;
  /** The `os` to hand to code that runs in this process. */
  osFor(process: Process): Os;
  tick(process: Process, steps: number): void;
  assume(process: Process, path: string, kind: "file" | "directory"): boolean;
  isKnown(process: Process, path: string, aspect: FileAspect): boolean;
  note(process: Process, note: Note): void;
}

/** Each takes the calling process and then the call's own arguments. `this` is the services. */
type CallTable = {
  readonly [Name in keyof Os]?: Os[Name] extends (...args: infer Args) => infer Result
    ? (this: LibraryServices, process: Process, ...args: Args) => Result
    : never;
};

export const SYSTEM_CALLS = {
  // Time

  time,
  settime,
  sleep,

  // Processes

  fork(process, body) {
    if (!body) throw new Error(FORK_NEEDS_BODY);
    return fork(process, (child) => body(this.osFor(child)));
  },
  *exec(process, path, argv, env = process.environ) {
    this.tick(process, 1);
    const replaced = exec(process, path, argv, env);
    // The scheduler now starts the new program, and never comes back to this one.
    if (replaced) yield;
  },
  wait: (process, pid = ANY_CHILD) => wait(process, pid),
  reap: (process, pid = ANY_CHILD) => reap(process, pid),
  setpgid,
  getpgid,
  setsid,
  getsid,
  getpid: (process) => wholeProcess(process).pid,
  getppid(process) {
    const { parent } = wholeProcess(process);
    return parent ? wholeProcess(parent).pid : 0;
  },
  getuid: (process) => process.uid,
  geteuid: (process) => process.euid,
  getgid: (process) => process.gid,
  setuid,
  seteuid,
  setgid,
  nice,
  processes: (process) => process.machine.processes.all().map(processInfo),

  // Signals
  signal(process, signal, handler, { restart = true } = {}) {
    const whole = wholeProcess(process);
    if (typeof handler !== "function") return setSignalAction(whole, signal, handler);
    // A child inherits the handler, and must then be given its own `os`.
    const code = (receiver: Process): unknown => handler(this.osFor(receiver));
    return setSignalAction(whole, signal, { code, restart });
  },
  kill,
  alarm,
  pause: (process) => pause(process),
  sigprocmask,
  sigpending,
  sigsuspend,

  // Threads

  thread(process, name, body) {
    return startThread(process, name, (thread) => body(this.osFor(thread)));
  },
  gettid: (process) => process.pid,
  park: (process, seconds = Infinity) => park(process, seconds),
  unpark,

  // Descriptors

  open(process, path, flags, mode = USUAL_MODE) {
    const fd = DESCRIPTOR_PATHS.indexOf(path);
    return fd >= 0 ? dup(process, fd, 0) : open(process, path, flags, mode);
  },
  *openWaiting(process, path, flags, mode = USUAL_MODE) {
    const fd = DESCRIPTOR_PATHS.indexOf(path);
    return fd >= 0 ? dup(process, fd, 0) : yield* openWaiting(process, path, flags, mode);
  },
  tmpfile,
  close,
  dup: (process, fd, lowest = 0) => dup(process, fd, lowest),
  dup2,
  pipe: openPipe,
  read: (process, fd, line) => read(process, fd, line ? "line" : Infinity),
  readBytes: read,
  write,
  writeWaiting,
  ftruncate,
  lseek,
  rewind: (process, fd) => lseek(process, fd, 0, SEEK_SET) === 0,
  flock,
  fstat,
  inotify,
  select,
  poll,

  // Paths

  stat,
  lstat,
  symlink,
  readlink,
  access,
  readdir,
  umask,
  mkdir,
  mkfifo,
  unlink,
  rename,
  chmod,
  chown,
  utime,
  chdir,

  // Functions of the C library that cost one system call

  fdopen(process, fd) {
    const file = fileAt(process, fd);
    const text = file ? readAvailable(process.machine, file, Infinity) : "";
    return new FILE(file?.inode?.path ?? "-", text);
  },
  syslog(process, tag, message) {
    const fact = writeSyslog(process.machine, `${HOSTNAME} ${tag}[${process.pid}]: ${message}`);
    this.note(process, { kind: "log", fact });
  },
} satisfies CallTable;

export type SystemCall = keyof typeof SYSTEM_CALLS;

export const SYSTEM_CALL_NAMES = Object.keys(SYSTEM_CALLS) as readonly SystemCall[];

type BlockingCall = {
  [Name in keyof Os]: Os[Name] extends (...args: never[]) => infer Result
    ? [Result] extends [never]
      ? never
      : Result extends Task<unknown>
        ? Name
        : never
    : never;
}[keyof Os];

/** The calls that return a `Task`, and so need `yield*`. The build checks that none is missing. */
export const BLOCKING_CALLS: readonly string[] = Object.keys({
  sleep: true,
  exec: true,
  execvp: true,
  wait: true,
  pause: true,
  sigsuspend: true,
  park: true,
  openWaiting: true,
  read: true,
  readBytes: true,
  writeWaiting: true,
  drain: true,
  flock: true,
  poll: true,
} satisfies Record<BlockingCall, true>);

export function canBlock(call: string): boolean {
  return BLOCKING_CALLS.includes(call);
}
