import type { Body } from "../libc/os.ts";
import { LIMITS, LimitReached } from "../limits.ts";
import type { Machine } from "./machine.ts";
import type { Process } from "./process.ts";
import { SIGCHLD, SIGKILL } from "./syscalls.ts";
import type { SystemCalls } from "./system-calls.ts";

const FIRST_PID = 100;
const PID_MAX = 32_768;

export type ProcessClass = new (
  machine: Machine,
  pid: number,
  parent: Process | undefined,
) => SystemCalls;

/** Births, deaths and signals. */
export class ProcessTable {
  /** Process 1. It adopts orphans and collects them the moment that they end. */
  readonly init: SystemCalls;
  private readonly taken = new Uint8Array(PID_MAX);
  private count = 0;
  private lastPid = FIRST_PID - 1;

  constructor(
    private readonly machine: Machine,
    private readonly Kind: ProcessClass,
  ) {
    this.init = new Kind(machine, 1, undefined);
    this.init.argv = ["init"];
    this.init.state = "sleeping";
    this.init.call = "wait";
  }

  get full(): boolean {
    return this.count >= LIMITS.processes;
  }

  find(pid: number): Process | undefined {
    return this.init.family().find((process) => process.pid === pid);
  }

  /** A copy of `parent` that has not run yet. */
  spawn(parent: Process, entry: Body): SystemCalls {
    if (parent.job && !parent.cron && ++parent.job.processes > LIMITS.processesPerJob) {
      throw new LimitReached(`made more than ${LIMITS.processesPerJob} processes at once`);
    }
    do this.lastPid = this.lastPid + 1 < PID_MAX ? this.lastPid + 1 : FIRST_PID;
    while (this.taken[this.lastPid]);
    this.taken[this.lastPid] = 1;
    this.count++;
    const child = new this.Kind(this.machine, this.lastPid, parent);
    child.entry = entry;
    this.adopt(parent, child);
    return child;
  }

  /** Closes a process's files, gives its children to init, and leaves a zombie for its parent to collect. */
  end(process: Process, status: number): void {
    if (!process.alive) return;
    const { machine } = this;
    process.state = "zombie";
    process.status = status;
    process.body = undefined;
    process.entry = undefined;
    machine.scheduler.clearAlarm(process);
    if (!process.leader) for (const file of process.files) file?.release();
    machine.ended(process);
    if (process.children) this.orphan(process);
    const parent = process.parent as Process;
    parent.zombies++;
    if (parent === this.init || process.leader) this.collect(process);
    else this.notify(parent);
  }

  /** Frees a zombie's slot. */
  collect(zombie: Process): void {
    const parent = zombie.parent as Process;
    const siblings = parent.children as Process[];
    if (siblings[siblings.length - 1] === zombie) siblings.pop();
    else siblings.splice(siblings.indexOf(zombie), 1);
    parent.zombies--;
    this.taken[zombie.pid] = 0;
    this.count--;
    if (zombie.job) zombie.job.processes--;
  }

  /** A signal is ignored, or caught when its target next runs, or fatal. */
  send(target: Process, signal: number): void {
    const bit = 1 << signal;
    if (!target.alive || target === this.init || target.ignored & bit) return;
    this.machine.tracer?.signalled(target, signal);
    if (target.caught & bit) {
      target.pending |= bit;
      this.machine.scheduler.wake(target);
    } else if (signal !== SIGCHLD) {
      this.end(target.leader ?? target, 128 + signal);
    }
  }

  /** Kills these processes at once, youngest first, so that none lives to see another die. */
  killAll(victims: readonly Process[]): void {
    for (const victim of victims.toReversed())
      if (victim !== this.init) this.end(victim, 128 + SIGKILL);
  }

  private notify(parent: Process): void {
    if (parent.call === "wait") this.machine.scheduler.wake(parent);
    if (parent.caught & (1 << SIGCHLD)) this.send(parent, SIGCHLD);
  }

  private adopt(parent: Process, child: Process): void {
    child.parent = parent;
    if (parent.children) parent.children.push(child);
    else parent.children = [child];
  }

  private orphan(process: Process): void {
    const children = process.children as Process[];
    if (children.length === 0) return;
    for (const child of children.slice()) {
      if (child.leader === process) this.end(child, process.status);
      else if (!child.alive) this.collect(child);
    }
    for (const child of children) this.adopt(this.init, child);
    process.children = undefined;
  }
}
