/** The slips that a user's code can make in a call. JavaScript would let each pass in silence. */
import { guard } from "../debugger/guard.ts";
import type { Engine } from "../engine/engine.ts";
import { isTask } from "../kernel/process.ts";
import { SIG_DFL, SIG_IGN } from "../kernel/syscalls.ts";
import type { ProcessOs } from "../libc/process-os.ts";
import { FILE } from "../libc/stdio.ts";
import type { SystemCall } from "../libc/system-calls.ts";
import { announceDifference } from "./differences.ts";

interface ArgumentType {
  /** What it must be, in words. */
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

const isText = (value: unknown): boolean => typeof value === "string";
const isListOf = (test: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(test);
const has = (field: string) => (value: unknown) => field in Object(value);

const WHOLE_NUMBER: ArgumentType = { wanted: "a whole number", accepts: Number.isInteger };
const NUMBER: ArgumentType = {
  wanted: "a number",
  accepts: (value) => typeof value === "number" && !Number.isNaN(value),
};
const TEXT: ArgumentType = { wanted: "a string", accepts: isText };
const FUNCTION: ArgumentType = {
  wanted: "a function, as in (os) => job(os)",
  accepts: (value) => typeof value === "function",
};

/** By the name of the parameter. Any that is not here is a whole number. */
const TYPES: Readonly<Record<string, ArgumentType>> = {
  ...Object.fromEntries(
    "path file from to target name tag text format key tz".split(" ").map((name) => [name, TEXT]),
  ),
  seconds: NUMBER,
  count: NUMBER,
  time: NUMBER,
  child: FUNCTION,
  body: FUNCTION,
  signal: {
    wanted: 'a signal\'s number, such as SIGTERM after import { SIGTERM } from "cronology"',
    accepts: Number.isInteger,
  },
  handler: {
    wanted: `SIG_IGN, SIG_DFL or ${FUNCTION.wanted}`,
    accepts: (value) => value === SIG_IGN || value === SIG_DFL || FUNCTION.accepts(value),
  },
  signals: { wanted: "an array, such as [SIGCHLD]", accepts: isListOf(Number.isInteger) },
  fds: { wanted: "an array of descriptors", accepts: isListOf(Number.isInteger) },
  paths: { wanted: "an array of strings", accepts: isListOf(isText) },
  argv: { wanted: 'an array of strings, such as ["echo", "hi"]', accepts: isListOf(isText) },
  env: { wanted: "an object of variables", accepts: (value) => typeof value === "object" },
  options: { wanted: "{ restart: false }", accepts: (value) => typeof value === "object" },
  line: {
    wanted: "true or false (readBytes takes a count)",
    accepts: (value) => value === !!value,
  },
  os: { wanted: "the os that this process was given", accepts: has("errno") },
  command: {
    wanted: 'an array of a path and its arguments, such as ["/bin/echo", "hi"]',
    accepts: (value) => isListOf(isText)(value) && has("0")(value),
  },
  program: { wanted: "the { fd, pid } that popen returned", accepts: has("fd") },
  stream: { wanted: "what os.fdopen(fd) returns", accepts: (value) => value instanceof FILE },
  pw: {
    wanted: "what os.getpwnam(name) returns, or undefined for a table whose lines name their users",
    accepts: has("pw_name"),
  },
  tm: { wanted: "what os.localtime(time) returns", accepts: has("tm_min") },
};

type LibraryCall =
  | "exit"
  | "_exit"
  | "printf"
  | "execvp"
  | "setenv"
  | "setproctitle"
  | "localtime"
  | "nextTransition"
  | "getpwnam"
  | "getpwuid"
  | "random";

/** The parameters of each call, as libc/os.ts declares them. One with a `?` may be left out. */
const PARAMETERS: Readonly<Record<SystemCall | LibraryCall, string>> = {
  exit: "status?",
  _exit: "status?",
  setenv: "name, text",
  time: "",
  settime: "time",
  sleep: "seconds",
  fork: "child?",
  exec: "path, argv, env?",
  execvp: "file, argv",
  wait: "pid?",
  reap: "pid?",
  setpgid: "pid, group",
  getpgid: "pid?",
  setsid: "",
  getsid: "pid?",
  getpid: "",
  getppid: "",
  getuid: "",
  geteuid: "",
  getgid: "",
  setuid: "uid",
  seteuid: "uid",
  setgid: "gid",
  nice: "increment",
  setproctitle: "name",
  processes: "",
  signal: "signal, handler, options?",
  kill: "pid, signal",
  alarm: "seconds",
  pause: "",
  sigprocmask: "how, signals",
  sigpending: "",
  sigsuspend: "signals",
  thread: "name, body",
  gettid: "",
  park: "seconds?",
  unpark: "thread",
  open: "path, flags, mode?",
  openWaiting: "path, flags, mode?",
  tmpfile: "",
  close: "fd",
  dup: "fd, lowest?",
  dup2: "fd, newFd",
  pipe: "",
  read: "fd, line?",
  readBytes: "fd, count",
  write: "fd, text",
  writeWaiting: "fd, text",
  printf: "text",
  ftruncate: "fd",
  lseek: "fd, offset, whence",
  rewind: "fd",
  flock: "fd, operation",
  fstat: "fd",
  inotify: "paths",
  select: "fd",
  poll: "fds, seconds",
  stat: "path",
  lstat: "path",
  symlink: "target, path",
  readlink: "path",
  access: "path, wanted",
  readdir: "path",
  umask: "mask",
  mkdir: "path, mode",
  mkfifo: "path, mode",
  unlink: "path",
  rename: "from, to",
  chmod: "path, mode",
  chown: "path, uid, gid",
  utime: "path",
  chdir: "path",
  fdopen: "fd",
  syslog: "tag",
  localtime: "time, tz?",
  nextTransition: "time",
  getpwnam: "name",
  getpwuid: "uid",
  random: "key",
};

/** The same for the functions of the C library that are not part of `os`. */
const LIBRARY_PARAMETERS: Readonly<Record<string, string>> = {
  popen: "os, command",
  pclose: "os, program",
  readAll: "os, fd",
  readFile: "os, path",
  writeFile: "os, path, text, mode?",
  strerror: "os",
  strftime: "format, tm",
  gmtime: "time",
};

/** By the name that a message gives the function. */
const PARAMETER_LISTS: ReadonlyMap<string, readonly string[]> = new Map(
  [
    ...Object.entries(PARAMETERS).map(([call, names]) => [`os.${call}`, names] as const),
    ...Object.entries({ ...LIBRARY_PARAMETERS, "engine.read": "os, stream, pw?" }),
  ].map(([callee, names]) => [callee, names.match(/\w+\??/g) ?? []]),
);

/** The latest call that a user's code has made through an `os`. */
export let lastCall: { os: ProcessOs; call: string; args: readonly unknown[] } | undefined;

export const NOT_ITS_OWN_OS: string =
  "this os belongs to another process. A child, a thread and a handler are each given their own: " +
  "write (os) => { … }, and use that os inside";

const NO_FORMAT = 'os.printf takes no format: put the value into the text, as in "x is " + x';
const PIPE_RETURNS_ENDS =
  "os.pipe returns the two ends: write const [reading, writing] = os.pipe()";
const SHOWN_CHARACTERS = 40;

function describe(value: unknown): string {
  if (isTask(value)) return "the result of calling a function*";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  if (!Array.isArray(value) && typeof value === "object" && value) return "an object";
  const shown = Array.isArray(value)
    ? `[${value.map(describe).join(", ")}]`
    : JSON.stringify(value);
  return shown.slice(0, SHOWN_CHARACTERS);
}

/** How to call a function, as `readAll(os, fd)`. Undefined if it is not one that is checked. */
export function usageOf(callee: string): string | undefined {
  const parameters = PARAMETER_LISTS.get(callee);
  return parameters && `${callee}(${parameters.join(", ").replaceAll("?", "")})`;
}

function checkArguments(callee: string, args: readonly unknown[]): void {
  const parameters = PARAMETER_LISTS.get(callee) ?? [];
  for (const [index, parameter] of parameters.entries()) {
    // `fork(job(os))` gives `fork` undefined, if `job` returns nothing.
    const isLeftOut = callee === "os.fork" ? args.length === 0 : args[index] === undefined;
    if (isLeftOut && parameter.endsWith("?")) continue;

    const name = parameter.replace("?", "");
    const { wanted, accepts } = TYPES[name] ?? WHOLE_NUMBER;
    if (accepts(args[index])) continue;
    const given = describe(args[index]);
    throw new Error(`in ${usageOf(callee)}, ${name} is ${given}: it must be ${wanted}`);
  }
}

/** Throws an error for a slip. Its stack leads to the user's line. */
export function checkCall(os: ProcessOs, call: string, args: readonly unknown[]): void {
  if (call !== "exit" && call !== "_exit") guard.requireOwnVariables(os.process);
  if (call === "printf" && args.length > 1) throw new Error(NO_FORMAT);
  if (call === "pipe" && args.length > 0) throw new Error(PIPE_RETURNS_ENDS);
  checkArguments(`os.${call}`, args);
  announceDifference(os, call, args);
  lastCall = { os, call, args };
}

/** The same for an engine, whose `os` is good for one process only. */
export function checkEngineCall(os: ProcessOs, call: string, ...args: unknown[]): void {
  const { process } = os;
  if (process !== process.machine.scheduler.current) throw new Error(NOT_ITS_OWN_OS);
  checkCall(os, call, args);
}

/** It is no generator, so that it throws at the user's line whether or not that has a `yield*`. */
function checked(callee: string, original: (...args: never[]) => unknown): unknown {
  return (...args: never[]): unknown => {
    checkArguments(callee, args);
    return original(...args);
  };
}

/** The library as a user's module gets it: its functions and parsers check their arguments. */
export function withChecks(library: object): object {
  const functions = Object.keys(LIBRARY_PARAMETERS).map((name) => {
    return [name, checked(name, Reflect.get(library, name))];
  });
  const { engines: unchecked } = library as { readonly engines?: readonly Engine[] };
  const engines = unchecked?.map((each) => ({ ...each, read: checked("engine.read", each.read) }));
  return { ...library, ...Object.fromEntries(functions), ...(engines && { engines }) };
}
