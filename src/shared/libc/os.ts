/** The `os` object: everything that a program can ask of the machine. */

import type { Completion } from "../kernel/process.ts";
import type {
  Ended,
  Environment,
  Errno,
  Passwd,
  ProcessEntry,
  SIG_DFL,
  SIG_IGN,
  Stat,
  Task,
} from "../kernel/syscalls.ts";
import type { Tm, time_t } from "../time/calendar.ts";
import type { Clue, FileAspect } from "./clue.ts";
import type { MinuteList } from "./minute-list.ts";
import type { FILE, Origin } from "./stdio.ts";

/** What a process runs. What it returns is its exit status, and nothing is 0. */
export type Body = (os: Os) => Completion;

/** What `exec` finds in an executable file. */
export type Program = (os: Os, argv: readonly string[]) => Completion;

export type Handler = typeof SIG_DFL | typeof SIG_IGN | ((os: Os) => unknown);

/** Facts that a kernel cannot see. Reporting one never changes what happens. */
export interface Notes {
  /** The shell that this process is about to execute serves these minutes of this line. */
  job: {
    readonly origin: Origin;
    readonly due: readonly Tm[] | MinuteList;
    readonly stdin: string;
  };
  /** The shell that this process is about to execute reads this script, which runs only once. */
  script: string;
  /** This table is being parsed. */
  load: string;
  /** The parser refused this line, and perhaps the whole table for its sake. */
  rejected: { readonly origin: Origin; readonly reason: string; readonly wholeTable?: boolean };
  /** This many entries were looked at. */
  compared: number;
  /** This line went to the log. */
  log: string;
  /** This message reached a mailbox. */
  mail: { readonly to: string; readonly subject: string; readonly body: string };
  /** The job asked for this, and the machine only pretends to have it. */
  unsimulated: string;
  /** Something that bears on how the job ends. */
  clue: Clue;
}

/** Calls that fail return -1, false or undefined, and leave the reason in `errno`. */
export interface Os {
  readonly errno: Errno | undefined;

  /** Reads the clock. */
  time(): time_t;
  /** Steps the clock. Root only. */
  settime(time: time_t): boolean;
  /**
   * Sleeps for elapsed seconds, whatever the clock does. A caught signal cuts it short, and it then
   * returns the seconds that were left.
   */
  sleep(seconds: number): Task<number>;

  /**
   * Copies this process. It returns twice: with 0 in the child, and with the child's pid in the
   * parent. If it is given a function, the child runs that and then exits. An engine must give one.
   */
  fork(child?: Body): number;
  /** Replaces this process's program. It comes back only if it fails. */
  exec(path: string, argv: readonly string[], env?: Environment): Task;
  /** Like `exec`, but a name with no slash is looked for in the directories of `PATH`. */
  execvp(file: string, argv: readonly string[]): Task;
  /** Writes what `printf` has buffered, and ends this process. Returning from it does the same. */
  exit(status: number): never;
  /** Ends this process, and loses what `printf` has buffered. */
  _exit(status: number): never;
  /** Waits for a child to end: that child, or any. 0 means one of our group, and -n of group n. */
  wait(pid?: number): Task<Ended | undefined>;
  /** Like `wait`, but only for a child that has ended already. In C, this is WNOHANG. */
  reap(pid?: number): Ended | undefined;
  /** Moves a process into a process group. As a pid, 0 means ours, and as a group, a new one. */
  setpgid(pid: number, group: number): boolean;
  getpgid(pid?: number): number;
  /** Begins a new session, and returns its number. It fails in the leader of a process group. */
  setsid(): number;
  getsid(pid?: number): number;
  getpid(): number;
  getppid(): number;
  getuid(): number;
  geteuid(): number;
  getgid(): number;
  setuid(uid: number): boolean;
  seteuid(uid: number): boolean;
  setgid(gid: number): boolean;
  /** Adds to the niceness, which children inherit. Only root may lower it. */
  nice(increment: number): boolean;
  /** Changes the name that `ps` shows. */
  setproctitle(title: string): void;
  /** The process table. */
  processes(): ProcessEntry[];

  /**
   * A handler may be a `function*`. A `read`, `write`, `wait` or `flock` that it interrupts then
   * carries on, unless `restart` is false: then the call fails, with EINTR.
   */
  signal(signal: number, handler: Handler, options?: { readonly restart?: boolean }): boolean;
  /** A pid of 0 means our process group, and -n group n. Signal 0 only asks whether it exists. */
  kill(pid: number, signal: number): boolean;
  /** Asks for SIGALRM after so many seconds, or with 0 for none. Returns what the last had left. */
  alarm(seconds: number): number;
  /** Sleeps until a handler has run. It then fails, with EINTR. */
  pause(): Task<false>;
  /** `how` is SIG_BLOCK, SIG_UNBLOCK or SIG_SETMASK. Returns the signals that were blocked. */
  sigprocmask(how: number, signals: readonly number[]): number[] | undefined;
  /** The signals that have been sent while they were blocked. */
  sigpending(): number[];
  /** Like `pause`, with just these signals blocked for as long as it lasts. */
  sigsuspend(signals: readonly number[]): Task<false>;

  /** Starts a thread, which shares this process's descriptors and ends with it. Returns its id. */
  thread(name: string, body: Body): number;
  /** This thread's id. `getpid` gives the same number in every thread of a process. */
  gettid(): number;
  /** Blocks this thread for that long, or until `unpark`. Returns true if it was interrupted. */
  park(seconds?: number): Task<boolean>;
  /** Interrupts a thread's `park`: the present one, or else its next. */
  unpark(thread: number): void;

  stat(path: string): Stat | undefined;
  /** Like `stat`, but of a symbolic link itself. */
  lstat(path: string): Stat | undefined;
  fstat(fd: number): Stat | undefined;
  /** Whether the real user, who need not be the effective one, may use a file in that way. */
  access(path: string, wanted: number): boolean;
  /** Returns the lowest free descriptor. Writing to a FIFO with no reader fails, with ENXIO. */
  open(path: string, flags: number, mode?: number): number;
  /** Like `open`, but on a FIFO it blocks until the other end is opened. */
  openWaiting(path: string, flags: number, mode?: number): Task<number>;
  /** Opens a new file that has no name. */
  tmpfile(): number;
  close(fd: number): boolean;
  dup(fd: number, lowest?: number): number;
  dup2(fd: number, target: number): number;
  /** Returns the reading end and the writing end. */
  pipe(): [number, number];
  /** Returns all that is there, or one line. Blocks if nothing is yet. The file's end is "". */
  read(fd: number, line?: boolean): Task<string | undefined>;
  /** Like `read`, but takes at most `count` characters, which must be 1 or more. */
  readBytes(fd: number, count: number): Task<string | undefined>;
  /**
   * In a program, it blocks while a pipe is full. In an engine it cannot, and overfills the pipe.
   */
  write(fd: number, text: string): boolean;
  /** Blocks while a pipe is full, in an engine too. Returns how much it wrote, or -1. */
  writeWaiting(fd: number, text: string): Task<number>;
  /** Blocks while the pipe is overfilled. */
  drain(fd: number): Task;
  /** Empties the file and goes back to its start. */
  ftruncate(fd: number): boolean;
  /** `whence` is SEEK_SET, SEEK_CUR or SEEK_END. Returns the new position. */
  lseek(fd: number, offset: number, whence: number): number;
  /** Goes back to the start of the file. */
  rewind(fd: number): boolean;
  /** The lock belongs to the open file: it passes to children, and ends with the last `close`. */
  flock(fd: number, operation: number): Task<boolean>;
  /** The names in a directory, in order, without `.` and `..`. */
  readdir(path: string): string[] | undefined;
  /** Sets the bits of permission that new files do not get, and returns the old ones. */
  umask(mask: number): number;
  mkdir(path: string, mode: number): boolean;
  /** Makes a named pipe. */
  mkfifo(path: string, mode: number): boolean;
  /** Makes `path` a symbolic link to `target`. */
  symlink(target: string, path: string): boolean;
  /** The target of a symbolic link. */
  readlink(path: string): string | undefined;
  /** Removes a file or an empty directory. */
  unlink(path: string): boolean;
  rename(from: string, to: string): boolean;
  chmod(path: string, mode: number): boolean;
  chown(path: string, uid: number, gid: number): boolean;
  /** Sets a file's mtime to now. */
  utime(path: string): boolean;
  chdir(path: string): boolean;
  getcwd(): string;
  /** A descriptor that gives a line for each change to these paths, or directly inside them. */
  inotify(paths: readonly string[]): number;
  /** Whether `read` would return at once. */
  select(fd: number): boolean;
  /**
   * Blocks until some of these descriptors can be read, and returns those. After `seconds`, which
   * may be 0 or Infinity, it returns none. A caught signal makes it fail, with EINTR.
   */
  poll(fds: readonly number[], seconds: number): Task<number[] | undefined>;

  // The C library. `fdopen` and `syslog` each cost one system call. The others cost none, apart
  // from the `write` that empties the buffer of `printf`.

  /**
   * Adds text to the buffer for descriptor 1. The console gets it by the line. It takes no format.
   */
  printf(text: string): boolean;
  /** Writes what `printf` has buffered. */
  fflush(): boolean;
  readonly environ: Environment;
  setenv(name: string, value: string): void;
  /**
   * Breaks an instant down in the zone that `TZ` sets, or else in the machine's. `tz` stands in for
   * that variable. A value that is neither a zone's file nor a POSIX rule means UTC.
   */
  localtime(time: time_t, tz?: string): Tm;
  /** The next instant after `time` at which the local offset may change, or Infinity. */
  nextTransition(time: time_t): time_t;
  getpwnam(name: string): Passwd | undefined;
  getpwuid(uid: number): Passwd | undefined;
  /** Every account. */
  getpwent(): readonly Passwd[];
  /** A stream over the rest of an open file. */
  fdopen(fd: number): FILE;
  /** Adds a line to the system log. */
  syslog(tag: string, message: string): void;
  gethostname(): string;
  /** A number from 0 up to 1 that depends only on the scenario's seed and the key. */
  random(key: string): number;

  // The simulator. No Unix has these.

  /** For interpreters: counts steps towards the limit on a job's work with no time passing. */
  tick(steps: number): void;
  /** For a bare crontab, makes up a missing file, and says so. Returns whether it is made up. */
  assume(path: string, kind: "file" | "directory"): boolean;
  /** False for a file of which a bare crontab does not tell this. The job is then marked. */
  isKnown(path: string, aspect: FileAspect): boolean;
  /** The path of an open file, as /proc/self/fd gives it. A pipe's is "". */
  descriptorPath(fd: number): string | undefined;
  note<Kind extends keyof Notes>(kind: Kind, fact: Notes[Kind]): void;
}
