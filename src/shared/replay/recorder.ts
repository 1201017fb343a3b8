import {
  Arming,
  type Debugger,
  type Frame,
  probe,
  type Statement,
  type Variables,
} from "../debugger/probe.ts";
import { FrameScope, remarksOf } from "../debugger/scope.ts";
import { modulesOf } from "../debugger/source.ts";
import type { Engine } from "../engine/engine.ts";
import type { Process } from "../kernel/process.ts";
import type { Origin } from "../libc/stdio.ts";
import type { Plan } from "../scenario/plan.ts";
import { Simulation } from "../simulation/simulation.ts";
import { Strace, type TraceLine } from "../simulation/strace.ts";
import type { RecordedSecond, Snapshot } from "./recorded-second.ts";
import { Snapshots } from "./snapshots.ts";
import { capture } from "./values.ts";

/** The most statements, and calls, kept of one second. */
export const STEPS_KEPT = 20_000;

/** Deeper than any call stack, so that each fork is a step inwards. */
const FORK_DEPTH = 16;

/** A second that is being recorded. */
interface Take {
  readonly steps: Snapshot[];
  readonly processes: Process[];
  readonly calls: TraceLine[];
  readonly jobs: RecordedSecond["jobs"][number][];
  readonly latest: Map<Frame | Process, Snapshot>;
  readonly generations: Map<Process, number>;
  cut: boolean;
}

/**
 * Runs one engine with a debugger attached. While it only fast-forwards, just the statements that can block are armed:
 * those are all that is needed to know where every sleeping process stands when recording starts.
 */
export class Recorder implements Debugger {
  readonly simulation: Simulation;
  /** The last second lived through. */
  done = -1;
  private readonly snapshots: Snapshots;
  private readonly everything: Arming;
  private readonly blocking: Arming;
  private readonly frames = new WeakMap<Process, Frame[]>();
  private take: Take | undefined = undefined;

  constructor(
    plan: Plan,
    private readonly engine: Engine,
    private readonly most: number = STEPS_KEPT,
  ) {
    this.simulation = new Simulation(plan, engine, {
      events: ["log", "mail", "output", "hang", "notice"],
      traceable: true,
    });
    this.snapshots = new Snapshots(this.simulation);
    this.everything = new Arming(modulesOf(engine), () => true);
    this.blocking = new Arming(modulesOf(engine), (site) => site.blocks);
    this.simulation.observe({
      executed: (process) => this.frames.delete(process),
      jobStarted: ({ purpose }) =>
        purpose &&
        this.take?.jobs.push({ step: this.take.steps.length - 1, origin: purpose.origin }),
    });
  }

  /** Lives through at most this many busy seconds before `until`, unrecorded. */
  skip(until: number, most: number): void {
    const { simulation } = this;
    probe.during(this, this.blocking, () => {
      for (let left = most; left > 0 && simulation.next < until; left--) simulation.step();
    });
    this.done = simulation.machine.elapsed;
    this.snapshots.recent();
  }

  /** Lives through the next busy second, and records it. */
  record(): RecordedSecond {
    const { simulation } = this;
    const { machine } = simulation;
    const take: Take = {
      steps: [],
      processes: [],
      calls: [],
      jobs: [],
      latest: new Map(),
      generations: new Map(),
      cut: false,
    };
    const strace = new Strace((line) => {
      if (take.calls.length < STEPS_KEPT) take.calls.push(line);
      if (simulation.runsEngineCode(line.process) && this.engine.guide.files.length === 0)
        this.addStep(take, line.process, undefined);
    });
    this.take = take;
    simulation.trace(strace);
    probe.during(this, this.everything, () => simulation.step(), true);
    strace.flush();
    simulation.trace(undefined);
    this.take = undefined;
    this.done = machine.elapsed;
    // Only now is it known which child has become the daemon.
    for (const [index, step] of take.steps.entries()) {
      const process = take.processes[index] as Process;
      step.inDaemon = simulation.isDaemon(process);
      if (!step.inDaemon) step.depth += FORK_DEPTH * (take.generations.get(process) ?? 1);
    }
    return {
      ...this.quiet(take.calls.length),
      from: machine.elapsed,
      steps: take.steps,
      calls: take.calls.map((line) => ({ ...line, inDaemon: simulation.isDaemon(line.process) })),
      jobs: take.jobs,
      cut: take.cut,
    };
  }

  /** The stretch from just after the last busy second to the next. */
  quiet(calls = 0): RecordedSecond {
    const { machine, next, plan, daemon } = this.simulation;
    const { scheduler, zone, elapsed } = machine;
    return {
      from: elapsed + 1,
      until: Math.min(next, plan.duration),
      busy: elapsed,
      steps: [],
      cut: false,
      rest: this.step(daemon?.state === "sleeping" ? daemon : undefined, undefined, calls),
      calls: [],
      jobs: [],
      zone,
      daemon: !daemon ? "down" : daemon.state === "spinning" ? "hung" : "asleep",
      alarm: daemon?.alarm ?? -1,
      heldUntil: Math.max(scheduler.stalledUntil, scheduler.suspendedUntil),
    };
  }

  enter(): Frame | undefined {
    const process = this.simulation.machine.scheduler.current;
    if (!process) return undefined;
    const stack = this.framesOf(process);
    const frame = { site: undefined, variables: {}, stack };
    stack.push(frame);
    this.frames.set(process, stack);
    return frame;
  }

  hit(site: Statement, variables: Variables): void {
    const process = this.simulation.machine.scheduler.current;
    const frame = this.framesOf(process).at(-1);
    if (!process || !frame) return;
    frame.site = site;
    frame.variables = variables;
    if (this.take) this.addStep(this.take, process, frame);
  }

  private framesOf(process: Process | undefined): Frame[] {
    return (process && this.frames.get(process)) ?? [];
  }

  private addStep(take: Take, process: Process, frame: Frame | undefined): void {
    take.cut ||= take.steps.length >= this.most;
    if (take.cut) return;
    const calls = take.calls.length;
    // Only a system call changes the process table.
    const last = take.steps.at(-1);
    const unchanged = last?.calls === calls && calls < STEPS_KEPT && last.pid === process.pid;
    const step = this.step(
      process,
      take.latest.get(frame ?? process),
      calls,
      unchanged ? last.processes : undefined,
    );
    take.latest.set(frame ?? process, step);
    if (!take.generations.has(process))
      take.generations.set(process, (take.generations.get(process.parent as Process) ?? 0) + 1);
    take.steps.push(step);
    take.processes.push(process);
  }

  private step(
    process: Process | undefined,
    previous: Snapshot | undefined,
    calls: number,
    processes: Snapshot["processes"] = this.snapshots.processes(),
  ): Snapshot {
    const { machine, engine, daemon, costs } = this.simulation;
    const { guide, layout } = engine;
    const own = this.framesOf(process);
    const main = daemon === process ? [] : this.framesOf(daemon);
    const frames = main.concat(own).map(({ variables }) => variables);
    const outward = new FrameScope(frames.toReversed(), machine.clock, machine.zone);
    const inward = new FrameScope(frames, machine.clock, machine.zone);
    const { site, variables = {} } = own.at(-1) ?? {};
    const subject =
      outward.get<{ origin?: Origin }>("e") ?? outward.get<{ origin?: Origin }>("entry");
    const watched: Record<string, unknown> = {};
    for (const name of guide.watch) watched[name] = inward.get(name);
    return {
      stack: own.map((frame) => frame.site as Statement),
      pid: process?.pid ?? 0,
      inDaemon: true,
      depth: Math.max(1, own.length),
      variables: capture(variables),
      watched: capture(watched),
      previous,
      remark: site && remarksOf(this.engine).get(site)?.say(outward),
      origin: subject?.origin,
      drawing: guide.draw(outward),
      epoch: machine.clock - machine.elapsed,
      costs: { ...costs },
      calls,
      processes,
      files: this.snapshots.files(layout.directories),
      recent: this.snapshots.recent(),
    };
  }
}
