import { checkSize } from "../../limits.ts";
import type { Environment, Os, Task } from "../../unix.ts";
import { DEFAULT_PATH } from "../execvp.ts";
import { complain } from "../tools.ts";
import type { PipelineNode, Statement } from "./syntax.ts";

/** An error that ends a shell which is not interactive, with status 2. */
export class ShellError extends Error {}

/** Why the commands that come next are being skipped. */
export interface Jump {
  readonly kind: "break" | "continue" | "return" | "exit";
  levels: number;
}

/** The interpreter's entry points, for the parts of it that call back into it. */
export interface Interpreter {
  list(shell: Shell, statements: readonly Statement[], last: boolean): Task;
  node(shell: Shell, node: PipelineNode, last: boolean): Task;
  source(shell: Shell, text: string, last: boolean): Task;
  /** Forks a copy of the shell, and returns its pid. */
  subshell(shell: Shell, body: (child: Shell) => Task): number;
}

const NONE: readonly never[] = [];

/** One shell's state. Everything in it is replaced, never changed, so that a subshell can start as a shallow copy. */
export class Shell {
  /** Variables that are not exported. */
  private locals: Environment | undefined = undefined;
  /** Names that were exported before they were set. */
  private promised: readonly string[] = NONE;
  functions: ReadonlyMap<string, PipelineNode> | undefined = undefined;
  /** The letters given to `set`. */
  options = "";
  status = 0;
  /** The status of the last command substitution, which a bare assignment takes as its own. */
  substituted = 0;
  jump: Jump | undefined = undefined;
  /** While above 0, a command's failure is being tested, and `set -e` lets it pass. */
  tested = 0;
  loops = 0;
  depth = 0;
  lastBackground: number | undefined = undefined;
  onExit: string | undefined = undefined;
  /** Descriptors put aside by redirections that are to be undone. */
  saved: readonly number[] = NONE;
  /** What `local` has hidden in the function that is running. */
  hidden: readonly (readonly [string, string | undefined])[] = NONE;
  /** `$$`, which a subshell inherits. */
  private pid: number | undefined = undefined;

  constructor(
    public os: Os,
    readonly run: Interpreter,
    public name: string,
    public args: readonly string[],
    public env: Environment,
  ) {}

  /** The shell that a child starts with. */
  copyFor(os: Os, pid: number): Shell {
    return Object.assign(new Shell(os, this.run, this.name, this.args, this.env), this, {
      os,
      pid,
      onExit: undefined,
    });
  }

  getPid(): number {
    this.pid ??= this.os.getpid();
    return this.pid;
  }

  get PATH(): string {
    return this.env.PATH ?? this.locals?.PATH ?? DEFAULT_PATH;
  }

  get(name: string): string | undefined {
    if (Object.hasOwn(this.env, name)) return this.env[name];
    if (this.locals && Object.hasOwn(this.locals, name)) return this.locals[name];
    if (/^\d+$/.test(name)) return name === "0" ? this.name : this.args[Number(name) - 1];
    if (name === "?") return String(this.status);
    if (name === "#") return String(this.args.length);
    if (name === "$") return String(this.getPid());
    if (name === "!") return this.lastBackground?.toString();
    if (name === "-") return this.options;
    if (name === "*" || name === "@") return this.args.join(this.get("IFS")?.charAt(0) ?? " ");
    if (name === "PWD") return this.os.getcwd();
    if (name === "PPID") return String(this.os.getppid());
    return name === "PATH" ? DEFAULT_PATH : undefined;
  }

  set(name: string, value: string): void {
    checkSize(value);
    const exported =
      Object.hasOwn(this.env, name) || this.promised.includes(name) || this.options.includes("a");
    if (exported) this.env = { ...this.env, [name]: value };
    else this.locals = { ...this.locals, [name]: value };
    this.os.tick(Object.keys((exported ? this.env : this.locals) ?? {}).length >> 4);
  }

  export(name: string): void {
    const value = this.get(name);
    this.unset(name);
    if (value === undefined) this.promised = [...this.promised, name];
    else this.env = { ...this.env, [name]: value };
  }

  unset(name: string): void {
    const without = (from: Environment): Environment =>
      Object.fromEntries(Object.entries(from).filter(([key]) => key !== name));
    this.env = without(this.env);
    this.locals = without(this.locals ?? {});
  }

  /** Gives a variable back a value that it had, or the lack of one. */
  restore(name: string, value: string | undefined): void {
    if (value === undefined) this.unset(name);
    else this.set(name, value);
  }

  complain(message: string, status = 2): number {
    return complain(this.os, `${this.name}: ${message}`, status);
  }

  /** Stops, sooner than misread something. */
  refuse(what: string): never {
    this.os.note("unsimulated", `shell syntax: ${what}`);
    throw new ShellError(`not simulated: ${what}`);
  }
}
