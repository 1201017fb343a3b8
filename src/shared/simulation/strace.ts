/** System calls as lines of text, in the manner of `strace -f`. */
import type { Process } from "../kernel/process.ts";
import { SYSTEM_CALL_NAMES, type SystemCall } from "../libc/system-calls.ts";
import { showArguments, showResult, showSignal } from "./strace-format.ts";
import type { Tracer } from "./traced-os.ts";

export interface TraceLine {
  readonly elapsed: number;
  readonly process: Process;
  /** The program that the process had at the time. */
  readonly program: string;
  /** The call's name, or `signal` or `exit`. */
  readonly call: string;
  readonly text: string;
}

export const UNFINISHED = " <unfinished ...>";

/** Where C's name for a call is not ours. */
const C_NAMES: ReadonlyMap<string, string> = new Map([
  ["exec", "execve"],
  ["reap", "waitpid"],
  ["openWaiting", "open"],
  ["readBytes", "read"],
  ["writeWaiting", "write"],
  ["fdopen", "read"],
  ["settime", "settimeofday"],
  ["rewind", "lseek"],
  ["thread", "clone"],
]);

export function cName(call: string): string {
  return C_NAMES.get(call) ?? call;
}

export const CALL_NAMES: readonly string[] = [
  ...new Set([...SYSTEM_CALL_NAMES.map(cName), "exit"]),
].sort();

/** A process's program and its arguments. A shell that is running a script goes by the script's. */
export function programWords({ title, argv }: Pick<Process, "title" | "argv">): readonly string[] {
  if (title !== undefined) return [title];
  const [command = "", argument = ""] = argv;
  const runsScript = command.endsWith("sh") && argument.includes("/");
  return runsScript ? argv.slice(1) : argv;
}

/** The last part of the name of a process's program. */
export function programName(process: Pick<Process, "title" | "argv">): string {
  const [name = ""] = programWords(process);
  return name.slice(name.lastIndexOf("/") + 1);
}

function traceLine(process: Process, call: string, text: string): TraceLine {
  return { elapsed: process.machine.elapsed, process, program: programName(process), call, text };
}

/** A call during which anything else happens is shown in two halves, as strace shows it. */
export class Strace implements Tracer {
  /** The first half of the latest call. It is held back, in case the second half comes next. */
  private unfinished: TraceLine | undefined = undefined;
  /** The length of the latest `write`, which in C is its result. */
  private written = 0;

  constructor(private readonly emit: (line: TraceLine) => void) {}

  entered(process: Process, call: SystemCall, args: readonly unknown[]): void {
    this.flush();
    const name = cName(call);
    this.unfinished = traceLine(process, name, `${name}(${showArguments(call, args)}`);
    if (call === "write") this.written = String(args[1]).length;
  }

  returned(process: Process, call: SystemCall, result: unknown): void {
    const name = cName(call);
    let start = `<... ${name} resumed>`;
    if (this.unfinished?.process === process) {
      start = this.unfinished.text;
      this.unfinished = undefined;
    }
    this.flush();
    const resultInC = call === "write" && result ? this.written : result;
    this.emit(traceLine(process, name, `${start}) = ${showResult(process, call, resultInC)}`));
  }

  signalled(process: Process, signal: number): void {
    this.flush();
    this.emit(traceLine(process, "signal", `--- ${showSignal(signal)} ---`));
  }

  ended(process: Process): void {
    this.flush();
    const signal = process.fatalSignal;
    const how = signal ? `killed by ${showSignal(signal)}` : `exited with ${process.status}`;
    this.emit(traceLine(process, "exit", `+++ ${how} +++`));
  }

  /** Shows a call that has blocked. To be called at the end of each second. */
  flush(): void {
    const { unfinished } = this;
    if (!unfinished) return;
    this.unfinished = undefined;
    this.emit({ ...unfinished, text: unfinished.text + UNFINISHED });
  }
}
