import { isWaitingOn } from "../analysis/races/blocked.ts";
import type { Frame } from "../debugger/probe.ts";
import { isReadable, isWritable, type OpenFile } from "../kernel/open-file.ts";
import { type Process, processInfo, stateOf } from "../kernel/process.ts";
import { O_APPEND } from "../kernel/syscalls.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { programName, programWords, type TraceLine } from "../simulation/strace.ts";
import { HOUR } from "../time/calendar.ts";
import type { History } from "./history.ts";
import { userName } from "./machine-views.ts";
import type { DescriptorView, ProcessView } from "./recorded-second.ts";
import { captureVariables } from "./values.ts";

/** A second has one snapshot at rest, and may have thousands while a process runs. */
const PROCESSES_COPIED = { running: 100, atRest: 1000 };
const OPERANDS_LENGTH = 200;

/** Calls that can change what another process's descriptors hold, or are called. */
const CALLS_ON_SHARED_FILES = ["flock", "rename"];

/**
 * A process's latest system calls. To trace a whole week would slow a jump down, so only the last
 * hour before it is traced. No older call is ever shown, even if it happens to be known.
 */
export const LATEST_CALLS = { most: 40, seconds: HOUR } as const;

/** The calls to show for a process when the cursor is at `elapsed`, oldest first. */
export function latestCalls({ tracedCalls }: ProcessView, elapsed: number): TraceLine[] {
  return tracedCalls.filter((line) => line.elapsed >= elapsed - LATEST_CALLS.seconds);
}

/** A process and its ancestors, with init first. */
function ancestryOf(process: Process | undefined): Process[] {
  return process ? [...ancestryOf(process.parent), process] : [];
}

function positionOf(file: OpenFile | undefined): number | undefined {
  return file && !(file.flags & O_APPEND) ? file.position : undefined;
}

/** Whether a copy is still right about all that others can change while the process is not run. */
function isCurrent(view: ProcessView, process: Process): boolean {
  const ppid = process.parent?.pid ?? 0;
  return (
    view.state === stateOf(process) &&
    view.group === process.group &&
    view.ppid === ppid &&
    view.pending === process.pending &&
    view.wakeAt === process.wakeAt &&
    view.descriptors.every(({ fd, position }) => position === positionOf(process.files[fd]))
  );
}

/** Copies of a machine's processes. One copy serves until its process changes. */
export class ProcessViews {
  private readonly views = new Map<Process, ProcessView>();
  private readonly calls = new WeakMap<Process, readonly TraceLine[]>();
  private readonly openFiles = new WeakMap<OpenFile, object>();

  constructor(
    private readonly simulation: Simulation,
    private readonly history: History,
    private readonly framesOf: (process: Process) => readonly Frame[],
  ) {}

  /** To be called when a process has run. A thread may have changed its leader's descriptors. */
  forget(process: Process): void {
    this.views.delete(process);
    if (process.leader) this.views.delete(process.leader);
  }

  forgetAll(): void {
    this.views.clear();
  }

  called(line: TraceLine): void {
    const { process, call } = line;
    const earlier = this.calls.get(process) ?? [];
    this.calls.set(process, [...earlier.slice(1 - LATEST_CALLS.most), line]);
    if (CALLS_ON_SHARED_FILES.includes(call)) this.forgetAll();
    else this.forget(process);
  }

  /** The tree of processes. If it is too large, the running one is in it all the same. */
  list(): ProcessView[] {
    const { processes, scheduler } = this.simulation.machine;
    const most = scheduler.current ? PROCESSES_COPIED.running : PROCESSES_COPIED.atRest;
    const found: ProcessView[] = [];
    const visit = (process: Process, depth: number): void => {
      // A process moves up the tree when an ancestor is adopted.
      if (this.of(process).depth !== depth) this.forget(process);
      found.push(this.of(process));
      for (const child of process.children) {
        if (found.length >= most) return;
        visit(child, depth + 1);
      }
    };
    visit(processes.init, 0);
    if (found.length < most) return found;
    const running = ancestryOf(scheduler.current).map((process) => this.of(process));
    return [...found, ...running.filter((view) => !found.includes(view))];
  }

  of(process: Process): ProcessView {
    const known = this.views.get(process);
    if (known && isCurrent(known, process)) return known;
    const view = this.copy(process);
    this.views.set(process, view);
    return view;
  }

  private copy(process: Process): ProcessView {
    const { machine, engine } = this.simulation;
    const { pid, ppid, group, session, uid, state, call, command } = processInfo(process);
    const life = this.history.lifeOf(process);
    const frames = state === "zombie" ? [] : this.framesOf(process);
    return {
      pid,
      ppid,
      group,
      session,
      uid,
      state,
      call,
      command,
      life,
      depth: ancestryOf(process.parent).length,
      name: programName(process),
      renamedFrom: process.title && programName({ argv: process.argv, title: undefined }),
      operands: programWords(process).slice(1).join(" ").slice(0, OPERANDS_LENGTH),
      user: userName(machine, process.euid),
      realUser: userName(machine, process.uid),
      isThread: process.leader !== undefined,
      isOrphan: process.adopted,
      pending: process.pending,
      ignored: process.ignored,
      caught: process.caught,
      blocked: process.blocked,
      alarmAt: process.alarmAt,
      buffered: process.stdout?.text.slice(0, OPERANDS_LENGTH) ?? "",
      wakeAt: process.wakeAt,
      awaited: call === "wait" && process.awaited > 0 ? process.awaited : undefined,
      status: process.status,
      fatalSignal: process.fatalSignal,
      descriptors: this.descriptorsOf(process),
      stack: frames.map((frame) => frame.statement).filter((each) => each !== undefined),
      variables: captureVariables(frames.at(-1)?.variables ?? {}, engine.guide),
      tracedCalls: this.calls.get(process) ?? [],
    };
  }

  private descriptorsOf(process: Process): DescriptorView[] {
    const found: DescriptorView[] = [];
    for (const [fd, file] of process.files.entries()) {
      if (!file) continue;
      const { inode } = file;
      const pipe = this.history.pipes.find(file.pipe);
      found.push({
        fd,
        kind: this.kindOf(file),
        name: inode?.path ?? pipe?.name ?? "",
        pipe,
        openFile: this.tokenOf(file),
        position: positionOf(file),
        holdsLock: inode?.lock.holders.includes(file) ?? false,
        isAwaited: process.state === "sleeping" && isWaitingOn(process, file),
      });
    }
    return found;
  }

  private tokenOf(file: OpenFile): object {
    const token = this.openFiles.get(file) ?? {};
    this.openFiles.set(file, token);
    return token;
  }

  private kindOf(file: OpenFile): DescriptorView["kind"] {
    const { inode, pipe } = file;
    if (inode && !pipe) return inode.path.startsWith("/") ? inode.kind : "unnamed";
    if (!this.history.pipes.find(pipe)) return "inotify";
    if (!isWritable(file)) return "reading end";
    return isReadable(file) ? "both ends" : "writing end";
  }
}
