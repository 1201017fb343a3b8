/** The system-call interface: everything that a program can ask of the machine. */
import type { time_t } from "../time/calendar.ts";

/** Work that may block. Call it with `yield*`. */
export type Task<Result = void> = Generator<void, Result, void>;

export type Environment = Readonly<Record<string, string>>;

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export const O_RDONLY = 0;
export const O_WRONLY = 1;
export const O_RDWR = 2;
export const O_CREAT = 0o100;
export const O_EXCL = 0o200;
export const O_TRUNC = 0o1000;
export const O_APPEND = 0o2000;
export const O_CLOEXEC = 0o2000000;

/** In place of R_OK, W_OK or X_OK, it asks only that the file exist. */
export const F_OK = 0;
export const R_OK = 4;
export const W_OK = 2;
export const X_OK = 1;

export const LOCK_SH = 1;
export const LOCK_EX = 2;
export const LOCK_NB = 4;
export const LOCK_UN = 8;

export const SEEK_SET = 0;
export const SEEK_CUR = 1;
export const SEEK_END = 2;

/** The standard signals, with the numbers that Linux gives them. */
export const SIGNALS = {
  HUP: 1,
  INT: 2,
  QUIT: 3,
  ILL: 4,
  TRAP: 5,
  ABRT: 6,
  BUS: 7,
  FPE: 8,
  KILL: 9,
  USR1: 10,
  SEGV: 11,
  USR2: 12,
  PIPE: 13,
  ALRM: 14,
  TERM: 15,
  STKFLT: 16,
  CHLD: 17,
  CONT: 18,
  STOP: 19,
  TSTP: 20,
  TTIN: 21,
  TTOU: 22,
  URG: 23,
  XCPU: 24,
  XFSZ: 25,
  VTALRM: 26,
  PROF: 27,
  WINCH: 28,
  IO: 29,
  PWR: 30,
  SYS: 31,
} as const;
export const { HUP: SIGHUP, INT: SIGINT, QUIT: SIGQUIT, ILL: SIGILL, TRAP: SIGTRAP } = SIGNALS;
export const { ABRT: SIGABRT, BUS: SIGBUS, FPE: SIGFPE, KILL: SIGKILL, USR1: SIGUSR1 } = SIGNALS;
export const { SEGV: SIGSEGV, USR2: SIGUSR2, PIPE: SIGPIPE, ALRM: SIGALRM } = SIGNALS;
export const { TERM: SIGTERM, STKFLT: SIGSTKFLT, CHLD: SIGCHLD, CONT: SIGCONT } = SIGNALS;
export const { STOP: SIGSTOP, TSTP: SIGTSTP, TTIN: SIGTTIN, TTOU: SIGTTOU } = SIGNALS;
export const { URG: SIGURG, XCPU: SIGXCPU, XFSZ: SIGXFSZ, VTALRM: SIGVTALRM } = SIGNALS;
export const { PROF: SIGPROF, WINCH: SIGWINCH, IO: SIGIO, PWR: SIGPWR, SYS: SIGSYS } = SIGNALS;

export const SIG_BLOCK = 0;
export const SIG_UNBLOCK = 1;
export const SIG_SETMASK = 2;

export const SIG_DFL = "SIG_DFL";
export const SIG_IGN = "SIG_IGN";

export const ERRORS = {
  EACCES: "Permission denied",
  EAGAIN: "Resource temporarily unavailable",
  EBADF: "Bad file descriptor",
  ECHILD: "No child processes",
  EEXIST: "File exists",
  EINTR: "Interrupted system call",
  EINVAL: "Invalid argument",
  EISDIR: "Is a directory",
  ELOOP: "Too many levels of symbolic links",
  EMFILE: "Too many open files",
  ENAMETOOLONG: "File name too long",
  ENOENT: "No such file or directory",
  ENOEXEC: "Exec format error",
  ENOSPC: "No space left on device",
  ENOTDIR: "Not a directory",
  ENOTEMPTY: "Directory not empty",
  ENXIO: "No such device or address",
  EPERM: "Operation not permitted",
  EPIPE: "Broken pipe",
  ESPIPE: "Illegal seek",
  ESRCH: "No such process",
} as const;
export type Errno = keyof typeof ERRORS;

export interface Stat {
  readonly kind: "file" | "directory" | "device" | "symlink" | "fifo";
  /** Permission bits, with set-uid and sticky. */
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly size: number;
  readonly mtime: time_t;
}

export interface Passwd {
  readonly pw_name: string;
  readonly pw_uid: number;
  readonly pw_gid: number;
  readonly pw_dir: string;
}

/** A child that has ended. A signal's status is 128 plus its number, as a shell reports it. */
export interface Ended {
  readonly pid: number;
  readonly status: number;
  /** The signal that killed it, if one did. */
  readonly signal?: number | undefined;
}

export interface ProcessInfo {
  readonly pid: number;
  readonly ppid: number;
  readonly group: number;
  readonly session: number;
  readonly uid: number;
  readonly state: "running" | "sleeping" | "stopped" | "spinning" | "zombie";
  /** The call that it is blocked in. */
  readonly call: string;
  readonly command: string;
}

/** A row of the process table, as a program sees it. */
export interface ProcessEntry extends ProcessInfo {
  /** The file that it executed last. For a script, this is the script. */
  readonly programPath: string;
  /** From -20 to 19. `nice` changes it. */
  readonly niceness: number;
}
