/** System calls as text, in the manner of `strace -f`. */
import type { Process } from "../kernel/process.ts";
import {
  ERRORS,
  LOCK_EX,
  LOCK_NB,
  LOCK_SH,
  LOCK_UN,
  O_APPEND,
  O_CLOEXEC,
  O_CREAT,
  O_EXCL,
  O_TRUNC,
  SIGNALS,
} from "../kernel/syscalls.ts";
import { TRACED_CALLS, type Tracer } from "../kernel/tracing.ts";
import { FILE } from "../libc/stdio.ts";
import { clockTime } from "../words.ts";

export interface TraceLine {
  readonly elapsed: number;
  readonly process: Process;
  /** The program that the process had at the time. */
  readonly program: string;
  /** The call's name, or `signal` or `exit`. */
  readonly call: string;
  readonly text: string;
}

/** Where C's name for a call is not ours. */
const C_NAMES: Readonly<Record<string, string>> = {
  exec: "execve",
  reap: "waitpid",
  fdopen: "read",
  settime: "settimeofday",
  rewind: "lseek",
  thread: "clone",
};

export const cName = (call: string): string =>
  Object.hasOwn(C_NAMES, call) ? (C_NAMES[call] as string) : call;

export const CALL_NAMES: readonly string[] = [
  ...new Set([...TRACED_CALLS.map(cName), "exit"]),
].sort();

const STRING_SHOWN = 48;

function show(value: unknown): string {
  if (typeof value === "string")
    return (
      JSON.stringify(value.slice(0, STRING_SHOWN)) + (value.length > STRING_SHOWN ? "..." : "")
    );
  if (Array.isArray(value))
    return `[${value.slice(0, 8).map(show).join(", ")}${value.length > 8 ? ", ..." : ""}]`;
  if (typeof value === "function") return "handler";
  if (typeof value !== "object" || value === null) return String(value);
  return `{${Object.entries(value)
    .map(([name, member]) => `${name}=${show(member)}`)
    .join(", ")}}`;
}

const signalName = (signal: unknown): string =>
  `SIG${Object.entries(SIGNALS).find(([, number]) => number === signal)?.[0] ?? signal}`;
const octal = (mode: unknown): string => `0${Number(mode).toString(8)}`;

function flagNames(value: number, flags: Record<string, number>): string[] {
  return Object.keys(flags).filter((name) => value & (flags[name] as number));
}

function showArguments(call: string, args: readonly unknown[]): string {
  const [first, second, third] = args;
  switch (call) {
    case "open": {
      const flags = [
        ["O_RDONLY", "O_WRONLY", "O_RDWR"][Number(second) & 3],
        ...flagNames(Number(second), { O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_CLOEXEC }),
      ];
      return `${show(first)}, ${flags.join("|")}${third === undefined ? "" : `, ${octal(third)}`}`;
    }
    case "flock":
      return `${first}, ${flagNames(Number(second), { LOCK_SH, LOCK_EX, LOCK_NB, LOCK_UN }).join("|")}`;
    case "signal":
      return `${signalName(first)}, ${typeof second === "string" ? second : "handler"}`;
    case "kill":
      return `${first}, ${second === 0 ? 0 : signalName(second)}`;
    case "chmod":
    case "mkdir":
      return `${show(first)}, ${octal(second)}`;
    case "exec":
      return `${show(first)}, ${show(second)}, /* ${Object.keys(third ?? {}).length} vars */`;
    case "reap":
      return "-1, WNOHANG";
    case "read":
    case "thread":
      return show(first);
    default:
      return args
        .filter((arg) => arg !== undefined && typeof arg !== "function")
        .map(show)
        .join(", ");
  }
}

function showResult({ errno, machine }: Process, call: string, result: unknown): string {
  const wall = (time: number): string => clockTime(machine.zone.wall(time));
  if (errno && (result === undefined || result === false || result === -1))
    return `-1 ${errno} (${ERRORS[errno]})`;
  if (call === "time") return `${result} (${wall(Number(result))})`;
  if (call === "select" || call === "park") return result ? "1" : "0";
  if (result === undefined || result === true) return "0";
  if (result instanceof FILE) return `the contents of ${result.name}`;
  if (call === "processes") return `${(result as unknown[]).length} processes`;
  if (!call.endsWith("stat")) return show(result);
  const { mode, size, mtime } = result as { mode: number; size: number; mtime: number };
  return `{mode=${octal(mode)}, size=${size}, mtime=${wall(mtime)}}`;
}

/** A call that others interrupt is shown in two halves, as strace shows it. */
export class Strace implements Tracer {
  private open: TraceLine | undefined = undefined;

  private written = 0;

  constructor(private readonly emit: (line: TraceLine) => void) {}

  entered(process: Process, call: string, args: readonly unknown[]): void {
    this.flush();
    const name = cName(call);
    this.open = this.line(
      process,
      name,
      `${name}(${showArguments(call, call === "exec" ? [args[0], args[1], args[2] ?? process.environ] : args)}`,
    );
    if (call === "write") this.written = String(args[1]).length;
  }

  returned(process: Process, call: string, result: unknown): void {
    const name = cName(call);
    const whole = this.open?.process === process ? this.open : undefined;
    if (!whole) this.flush();
    this.open = undefined;
    this.emit(
      this.line(
        process,
        name,
        `${whole?.text ?? `<... ${name} resumed>`}) = ${showResult(process, call, call === "write" && result ? this.written : result)}`,
      ),
    );
  }

  signalled(process: Process, signal: number): void {
    this.flush();
    this.emit(this.line(process, "signal", `--- ${signalName(signal)} ---`));
  }

  ended(process: Process): void {
    this.flush();
    const { status } = process;
    const killed = Object.values<number>(SIGNALS).includes(status - 128);
    this.emit(
      this.line(
        process,
        "exit",
        `+++ ${killed ? `killed by ${signalName(status - 128)}` : `exited with ${status}`} +++`,
      ),
    );
  }

  /** Shows a call that has blocked. To be called at the end of each second. */
  flush(): void {
    const { open } = this;
    this.open = undefined;
    if (open) this.emit({ ...open, text: `${open.text} <unfinished ...>` });
  }

  private line(process: Process, call: string, text: string): TraceLine {
    const name =
      process.title ??
      process.argv[process.argv[1]?.includes("/") && process.argv[0]?.endsWith("sh") ? 1 : 0] ??
      "";
    return {
      elapsed: process.machine.elapsed,
      process,
      program: name.slice(name.lastIndexOf("/") + 1),
      call,
      text,
    };
  }
}
