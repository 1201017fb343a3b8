import { isWaitingOn } from "../analysis/races/blocked.ts";
import type { Inode } from "../kernel/inode.ts";
import type { Machine } from "../kernel/machine.ts";
import type { KernelObserver } from "../kernel/observer.ts";
import { isWritable, type OpenFile } from "../kernel/open-file.ts";
import type { Pipe } from "../kernel/pipe.ts";
import type { Process } from "../kernel/process.ts";
import { INIT_PID } from "../kernel/process-table.ts";
import { hasSignal } from "../kernel/signal-set.ts";
import { SIGCHLD } from "../kernel/syscalls.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { TraceLine } from "../simulation/strace.ts";
import { UNFINISHED } from "../simulation/strace.ts";
import {
  LIFE_EVENTS_KEPT,
  type Life,
  type LifeEvent,
  type Past,
  type ProcessAction,
  type SignalEffect,
} from "./life-events.ts";
import { userName } from "./machine-views.ts";
import { excerptOf, PipeNames } from "./pipe-names.ts";
import { SleepLog } from "./sleep-log.ts";

/** A life, with what must be remembered of it between events. */
interface TrackedLife extends Life {
  /** Whether it has done anything that is noted here since it last blocked. */
  hasActed: boolean;
  /** The child whose end the next SIGCHLD will announce. */
  endedChild: Life | undefined;
}

/** A program is about its calls, and these are the ones that another process can notice. */
const CALLS_SHOWN = "open stat read write rename unlink mkdir flock sigprocmask alarm".split(" ");

function newLife(pid: number, family: Life["family"], born: number): TrackedLife {
  return {
    pid,
    family,
    born,
    isDaemon: false,
    hasActed: true,
    endedChild: undefined,
  };
}

/** What a signal that is not ignored is about to do. */
function effectOf(target: Process, signal: number): SignalEffect {
  if (hasSignal(target.pending, signal)) return "merged";
  if (hasSignal(target.blocked, signal)) return "blocked";
  return hasSignal(target.caught, signal) ? "caught" : "default";
}

/**
 * Notes what processes do. It listens in every second, recorded or skipped, so that the past is the
 * same however a moment is reached. For speed, it leaves all wording to whoever draws it.
 */
export class History implements KernelObserver {
  readonly pipes = new PipeNames();
  readonly sleeps = new SleepLog();
  private readonly machine: Machine;
  /** By pid. Init is not among them. */
  private readonly lives: TrackedLife[] = [];
  private readonly init = newLife(INIT_PID, { commands: [] }, -1);
  private events: LifeEvent[] = [];
  private total = 0;
  /** The process that did the latest thing. */
  private actor: Process | undefined = undefined;

  constructor(private readonly simulation: Simulation) {
    this.machine = simulation.machine;
  }

  past(): Past {
    return { events: this.events, count: this.events.length };
  }

  lifeOf(process: Process): TrackedLife {
    return this.lives[process.pid] ?? this.init;
  }

  forked(parent: Process, child: Process): void {
    const isFromInit = parent === this.machine.processes.init;
    if (!isFromInit) this.noteActor(parent);
    const elder = this.lifeOf(parent);
    const family = isFromInit || elder.isDaemon ? { commands: [] } : elder.family;
    const life = newLife(child.pid, family, this.total);
    life.isDaemon = this.simulation.isDaemon(child);
    this.lives[child.pid] = life;
    elder.hasActed = true;
    const kind = child.leader ? "thread" : "fork";
    this.act(child, { kind, parent: isFromInit ? undefined : elder });
  }

  executed(process: Process): void {
    this.act(process, { kind: "exec" });
    const [, option, text] = process.argv;
    if (option !== "-c" || text === undefined) return;
    const { commands } = this.lifeOf(process).family;
    const isKnown = commands.some((command) => command.text === text);
    if (!isKnown) commands.push({ text, elapsed: this.machine.elapsed });
  }

  called({ process, call, text }: TraceLine): void {
    // Until its first `exec`, a child of init is still being set up by init.
    if (process.argv === this.machine.processes.init.argv) return;
    const isShown = CALLS_SHOWN.includes(call) && !text.endsWith(UNFINISHED);
    const file = process.files[Number(/^\w+\((\d+)/.exec(text)?.[1])];
    if (isShown && !file?.pipe && !text.startsWith("<")) this.act(process, { kind: "call", text });
  }

  userSet(process: Process): void {
    this.act(process, { kind: "setuid", user: userName(this.machine, process.uid) });
  }

  sessionBegun(process: Process): void {
    this.act(process, { kind: "setsid" });
  }

  /** A daemon that wakes, finds nothing to do and sleeps again leaves no event. */
  blocked(process: Process): void {
    const life = this.lifeOf(process);
    if (!life.hasActed) return;
    life.hasActed = false;
    this.noteActor(process);
    const file = process.files.find((each) => each?.pipe && isWaitingOn(process, each));
    this.add(process, { kind: "block", call: process.call, pipe: this.pipes.find(file?.pipe) });
  }

  timerSet(process: Process, seconds: number): void {
    this.sleeps.began(process, this.lifeOf(process), seconds);
  }

  woke(process: Process): void {
    this.sleeps.woke(process);
  }

  clockStepped(seconds: number): void {
    this.sleeps.clockStepped(this.machine.elapsed, seconds);
  }

  signalled(target: Process, signal: number): void {
    this.addSignal(target, signal, effectOf(target, signal));
  }

  signalIgnored(target: Process, signal: number): void {
    this.addSignal(target, signal, "ignored");
  }

  private addSignal(target: Process, signal: number, effect: SignalEffect): void {
    const life = this.lifeOf(target);
    const { current } = this.machine.scheduler;
    let sender: Life | undefined = current && this.lifeOf(current);
    if (signal === SIGCHLD && life.endedChild) {
      sender = life.endedChild;
      life.endedChild = undefined;
    }
    this.add(target, { kind: "signal", signal, sender, effect });
  }

  exited(process: Process): void {
    this.sleeps.exited(process);
    if (process === this.machine.scheduler.current) this.noteActor(process);
    this.add(process, { kind: "exit", status: process.status, signal: process.fatalSignal });
    if (process.parent) this.lifeOf(process.parent).endedChild = this.lifeOf(process);
    for (const child of process.children) {
      if (child.leader || child.state === "zombie") continue;
      const life = this.lifeOf(child);
      // A daemon goes into the background by leaving a child to carry on.
      life.isDaemon = this.simulation.isDaemon(child);
      this.add(child, { kind: "adopted" });
    }
  }

  reaped(process: Process): void {
    const { parent, leader } = process;
    const hasWaited = parent?.state === "running" && !leader;
    const elder = hasWaited ? this.lifeOf(parent) : undefined;
    if (elder) elder.hasActed = true;
    this.add(process, { kind: "reaped", parent: elder });
  }

  pipeOpened(_process: Process, pipe: Pipe): void {
    this.pipes.add(pipe);
  }

  fifoOpened(process: Process, pipe: Pipe, inode: Inode): void {
    this.pipes.add(pipe, inode);
    // If the `open` now blocks, that is to be noted.
    this.lifeOf(process).hasActed = true;
  }

  pipeWritten(process: Process, written: Pipe, text: string): void {
    const pipe = this.pipes.find(written);
    if (!pipe || text === "") return;
    this.pipes.forget(written);
    this.act(process, { kind: "write", pipe, excerpt: excerptOf(text) });
  }

  read(process: Process, text: string, file: OpenFile): void {
    const pipe = file.pipe && this.pipes.find(file.pipe);
    if (!pipe) return;
    this.pipes.forget(file.pipe);
    this.act(process, { kind: text === "" ? "end of file" : "read", pipe });
  }

  closed(process: Process, file: OpenFile): void {
    if (!file.pipe || file.references > 0) return;
    this.pipes.forget(file.pipe);
    const pipe = this.pipes.find(file.pipe);
    const { readers, writers } = file.pipe;
    const endsInput = isWritable(file) && writers === 0 && readers > 0;
    if (pipe && endsInput) this.act(process, { kind: "close", pipe });
  }

  /** Notes something that the process has done itself. */
  private act(process: Process, action: ProcessAction): void {
    if (action.kind !== "fork" && action.kind !== "thread") this.noteActor(process);
    this.lifeOf(process).hasActed = true;
    this.add(process, action);
  }

  private noteActor(process: Process): void {
    const previous = this.actor;
    this.actor = process;
    if (!this.simulation.programs || previous === process || previous?.state !== "ready") return;
    // A child usually goes on straight from its fork, and the arrow of the fork shows that.
    if (this.lifeOf(process).born === this.total - 1) return;
    this.add(process, { kind: "handover", from: this.lifeOf(previous) });
  }

  private add(process: Process, action: ProcessAction): void {
    // Snapshots hold the old array, so it is replaced and not shortened.
    if (this.events.length >= 2 * LIFE_EVENTS_KEPT) {
      this.events = this.events.slice(-LIFE_EVENTS_KEPT);
    }
    const { elapsed, clock, zone } = this.machine;
    const { argv, title } = process;
    const life = this.lifeOf(process);
    this.events.push({ number: this.total, life, action, elapsed, clock, zone, argv, title });
    this.total++;
  }
}
