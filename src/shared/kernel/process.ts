import type { Body, Notes, Os } from "../libc/os.ts";
import type { Costs } from "../simulation/events.ts";
import type { OpenFile } from "./descriptors.ts";
import type { Machine } from "./machine.ts";
import type { Environment, Errno, ProcessInfo } from "./syscalls.ts";

/** One command line, from cron or from a scenario's `run`, with all the processes that it makes. */
export interface RunningCommand {
  readonly user: string;
  readonly command: string;
  readonly pid: number;
  /** The table line and minutes that it serves. A `run` command has none. */
  readonly purpose: Notes["job"] | undefined;
  simulated: boolean;
  /** The first thing that it wrote to standard error. */
  complaint: string | undefined;
  processes: number;
  /** The steps that it has taken in the second `stepsAt`. */
  steps: number;
  stepsAt: number;
  /** Called when its first process ends. */
  onExit: ((status: number) => void) | undefined;
}

type Handlers = readonly (((os: Os) => void) | undefined)[];

const NO_HANDLERS: Handlers = [];
const NO_ARGUMENTS: readonly string[] = [];
const NO_ENVIRONMENT: Environment = Object.freeze({});

/** An entry in the process table. A thread has one too, as on Linux. */
export class Process {
  state: "ready" | "running" | "sleeping" | "spinning" | "zombie" = "ready";
  /** What to start when next scheduled, after a `fork` or an `exec`. */
  entry: Body | undefined = undefined;
  /** The program, suspended where it blocked. */
  body: Iterator<void, unknown, void> | undefined = undefined;
  /** The call that it is blocked in. */
  call = "";
  /** The elapsed second at which its timer rings, or -1. */
  alarm = -1;
  /** A handler ran, or `unpark` was called, since it last looked. */
  interrupted = false;
  status = 0;
  errno: Errno | undefined = undefined;

  children: Process[] | undefined = undefined;
  zombies = 0;
  /** For a thread, its process. */
  leader: Process | undefined = undefined;
  /** Sets of signals, a bit each. */
  pending = 0;
  ignored: number;
  caught: number;
  handlers: Handlers;

  uid: number;
  euid: number;
  /** The effective uid at the last `exec`, to which a set-uid program may return. */
  savedUid: number;
  gid: number;
  session: number;
  cwd: string;
  environ: Environment;
  argv: readonly string[];
  title: string | undefined;
  files: (OpenFile | undefined)[];

  /** Whether it runs the engine's code: the daemon does, and its children do until they `exec`. */
  cron: boolean;
  /** Whether it is, or once was, the daemon or one of its threads. */
  daemon = false;
  /** Where its work is counted. */
  costs: Costs;
  job: RunningCommand | undefined;
  /** What it said that its `exec` is for. */
  purpose: Notes["job"] | undefined = undefined;

  constructor(
    readonly machine: Machine,
    readonly pid: number,
    public parent: Process | undefined,
  ) {
    this.ignored = parent ? parent.ignored : 0;
    this.caught = parent ? parent.caught : 0;
    this.handlers = parent ? parent.handlers : NO_HANDLERS;
    this.uid = parent ? parent.uid : 0;
    this.euid = parent ? parent.euid : 0;
    this.savedUid = parent ? parent.savedUid : 0;
    this.gid = parent ? parent.gid : 0;
    this.session = parent ? parent.session : pid;
    this.cwd = parent ? parent.cwd : "/";
    this.environ = parent ? parent.environ : NO_ENVIRONMENT;
    this.argv = parent ? parent.argv : NO_ARGUMENTS;
    this.title = parent?.title;
    this.files = parent ? parent.files.slice() : [];
    this.cron = parent ? parent.cron : false;
    this.costs = parent ? parent.costs : machine.otherCosts;
    this.job = parent?.cron ? undefined : parent?.job;
    for (const file of this.files) if (file) file.references++;
  }

  get alive(): boolean {
    return this.state !== "zombie";
  }

  info(): ProcessInfo {
    return {
      pid: this.pid,
      ppid: this.parent?.pid ?? 0,
      session: this.session,
      uid: this.euid,
      state: this.state === "ready" ? "running" : this.state,
      call: this.state === "sleeping" ? this.call : "",
      command: this.title ?? this.argv.join(" "),
    };
  }

  /** It and all its descendants, parents first. */
  family(): Process[] {
    const found: Process[] = [];
    for (const stack: Process[] = [this]; stack.length > 0; ) {
      const next = stack.pop() as Process;
      found.push(next);
      for (const child of next.children?.toReversed() ?? []) stack.push(child);
    }
    return found;
  }
}
