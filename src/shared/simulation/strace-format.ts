/** How strace writes the name, the arguments and the result of a system call. */

import type { Process } from "../kernel/process.ts";
import { signalsIn } from "../kernel/signal-set.ts";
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
  type Stat,
} from "../kernel/syscalls.ts";
import { FILE } from "../libc/stdio.ts";
import type { SystemCall } from "../libc/system-calls.ts";
import { clockTime } from "../words.ts";

const CHARACTERS_SHOWN = 48;
const ITEMS_SHOWN = 8;

/** The lowest two bits of the flags of `open` are an index into this. */
const ACCESS_MODES = ["O_RDONLY", "O_WRONLY", "O_RDWR"];
const OPEN_FLAGS = { O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_CLOEXEC };
const MASK_CHANGES = ["SIG_BLOCK", "SIG_UNBLOCK", "SIG_SETMASK"];
const SEEK_ORIGINS = ["SEEK_SET", "SEEK_CUR", "SEEK_END"];
const LOCK_FLAGS = { LOCK_SH, LOCK_EX, LOCK_NB, LOCK_UN };

/** One of JSON's escapes. Matching them all keeps `\\u0000` from being taken for a NUL. */
const JSON_ESCAPE = /\\u0000|\\./g;

/** A text in quotes, with each NUL as `\0`. */
function quoteAsC(text: string): string {
  return JSON.stringify(text).replace(JSON_ESCAPE, (found) =>
    found === "\\u0000" ? "\\0" : found,
  );
}

function showValue(value: unknown): string {
  if (typeof value === "string") {
    const shown = quoteAsC(value.slice(0, CHARACTERS_SHOWN));
    return value.length > CHARACTERS_SHOWN ? `${shown}...` : shown;
  }
  if (Array.isArray(value)) {
    const items = value.slice(0, ITEMS_SHOWN).map(showValue);
    if (value.length > ITEMS_SHOWN) items.push("...");
    return `[${items.join(", ")}]`;
  }
  if (typeof value === "object" && value !== null) {
    const members = Object.entries(value)
      .filter(([, member]) => member !== undefined)
      .map(([name, member]) => `${name}=${showValue(member)}`);
    return `{${members.join(", ")}}`;
  }
  return String(value);
}

export function showSignal(signal: unknown): string {
  const known = Object.entries(SIGNALS).find(([, number]) => number === signal);
  return `SIG${known?.[0] ?? signal}`;
}

/** A set of signals, as `SIGHUP SIGCHLD`. */
export function signalNames(set: number): string {
  return signalsIn(set).map(showSignal).join(" ");
}

function showSignals(signals: unknown): string {
  return Array.isArray(signals) ? `[${signals.map(showSignal).join(" ")}]` : showValue(signals);
}

function showMode(mode: unknown): string {
  return `0${Number(mode).toString(8)}`;
}

function flagNames(value: unknown, flags: Readonly<Record<string, number>>): string[] {
  return Object.entries(flags)
    .filter(([, bit]) => Number(value) & bit)
    .map(([name]) => name);
}

function showOpenArguments([path, flags, mode]: readonly unknown[]): string {
  const names = [ACCESS_MODES[Number(flags) & 3], ...flagNames(flags, OPEN_FLAGS)];
  const shown = `${showValue(path)}, ${names.join("|")}`;
  return mode === undefined ? shown : `${shown}, ${showMode(mode)}`;
}

export function showArguments(call: SystemCall, args: readonly unknown[]): string {
  const [first, second, third] = args;
  switch (call) {
    case "open":
    case "openWaiting":
      return showOpenArguments(args);
    case "flock":
      return `${first}, ${flagNames(second, LOCK_FLAGS).join("|")}`;
    case "signal":
      return `${showSignal(first)}, ${typeof second === "string" ? second : "handler"}`;
    case "kill":
      return `${first}, ${second === 0 ? 0 : showSignal(second)}`;
    case "sigprocmask":
      return `${MASK_CHANGES[Number(first)] ?? first}, ${showSignals(second)}`;
    case "sigsuspend":
      return showSignals(first);
    case "lseek":
      return `${first}, ${second}, ${SEEK_ORIGINS[Number(third)] ?? third}`;
    case "umask":
      return showMode(first);
    case "chmod":
    case "mkdir":
    case "mkfifo":
      return `${showValue(first)}, ${showMode(second)}`;
    case "exec": {
      const variables = Object.keys(third ?? {}).length;
      return `${showValue(first)}, ${showValue(second)}, /* ${variables} vars */`;
    }
    case "reap":
      return `${first ?? -1}, WNOHANG`;
    case "fork":
      return "";
    case "poll":
      return `${showValue(first)}, ${second === Infinity ? "no timeout" : `${second} s`}`;
    case "read":
    case "thread":
      return showValue(first);
    default:
      return args
        .filter((arg) => arg !== undefined)
        .map(showValue)
        .join(", ");
  }
}

export function showResult({ errno, machine }: Process, call: SystemCall, result: unknown): string {
  const looksFailed = result === undefined || result === false || result === -1;
  if (errno && looksFailed) return `-1 ${errno} (${ERRORS[errno]})`;

  if (call === "time") return `${result} (${clockTime(machine.zone.wall(Number(result)))})`;
  if (call === "umask") return showMode(result);
  if (call === "sigprocmask" || call === "sigpending") return showSignals(result);
  if (call === "select" || call === "park") return result ? "1" : "0";
  if (call === "poll" && Array.isArray(result) && result.length === 0) return "0 (Timeout)";
  if (result === undefined || result === true) return "0";
  if (result instanceof FILE) return `the contents of ${result.name}`;
  if (call === "processes" && Array.isArray(result)) return `${result.length} processes`;
  if (call === "stat" || call === "fstat") {
    const { kind, mode, size, mtime } = result as Stat;
    const shownMode = kind === "fifo" ? `S_IFIFO|${showMode(mode)}` : showMode(mode);
    return `{mode=${shownMode}, size=${size}, mtime=${clockTime(machine.zone.wall(mtime))}}`;
  }
  return showValue(result);
}
