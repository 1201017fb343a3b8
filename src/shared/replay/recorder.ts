import { guard } from "../debugger/guard.ts";
import {
  ArmedStatements,
  type Debugger,
  type Frame,
  probe,
  type Statement,
} from "../debugger/probe.ts";
import { modulesOf } from "../debugger/source.ts";
import { remarksOf } from "../debugger/steps.ts";
import { StoppedClock } from "../debugger/wall-clock.ts";
import type { Engine } from "../engine/engine.ts";
import type { CallStack, Remark, Variables } from "../engine/guide.ts";
import { NO_TIMER, type Process } from "../kernel/process.ts";
import { doOneSlice } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { Simulation } from "../simulation/simulation.ts";
import { Strace, type TraceLine } from "../simulation/strace.ts";
import { History } from "./history.ts";
import { MachineViews } from "./machine-views.ts";
import { LATEST_CALLS, ProcessViews } from "./process-views.ts";
import type { JobStart, RecordedSecond, Snapshot } from "./recorded-second.ts";
import { captureWatched } from "./values.ts";

/** The frames of a stopped process, as an engine's guide looks at them. */
class FrameStack implements CallStack {
  /** `frames` is outermost first. */
  constructor(private readonly frames: readonly Frame[]) {}

  variablesOf(file: string, functionName: string): Variables | undefined {
    const frame = this.frames.findLast(
      ({ statement }) => statement?.function === functionName && statement.module.file === file,
    );
    return frame?.variables;
  }

  innermost<Found>(pick: (value: object) => Found | undefined): Found | undefined {
    for (const { variables } of this.frames.toReversed()) {
      for (const value of Object.values(variables).reverse()) {
        const found = typeof value === "object" && value !== null ? pick(value) : undefined;
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }
}

/** The most snapshots, and the most system calls, that are kept of one second. */
export const SNAPSHOTS_KEPT = 20_000;

/** Deeper than any call stack, so that following a fork is always a step inwards. */
const FORK_DEPTH = 16;

/** A second that is being recorded. */
class SecondInProgress {
  readonly snapshots: Snapshot[] = [];
  /** The process that each snapshot is of. */
  readonly processes: Process[] = [];
  readonly calls: TraceLine[] = [];
  readonly jobs: JobStart[] = [];
  /** The latest snapshot of each call. An engine without source has one for each process. */
  readonly latest = new Map<Frame | Process, Snapshot>();
  /** How many forks each process is from the first that ran in this second. */
  readonly generations = new Map<Process | undefined, number>();
  isCut = false;

  constructor(
    readonly snapshotsKept: number,
    readonly turnsBefore: number,
    /** If there are any, no snapshot is taken of other statements. */
    readonly only: readonly Statement[],
  ) {}
}

/**
 * Runs one engine with a debugger attached, and records the seconds that it is asked to.
 *
 * While it skips ahead, only the statements that can block are armed. Those are enough to know
 * where every sleeping process stands when recording starts.
 */
export class Recorder implements Debugger {
  readonly simulation: Simulation;
  /** The last second that it is too late to show. */
  reached = -1;
  private readonly views: MachineViews;
  private readonly history: History;
  private readonly processViews: ProcessViews;
  private readonly remarks: ReadonlyMap<Statement | undefined, Remark>;
  private readonly everyStatement: ArmedStatements;
  private readonly blockingStatements: ArmedStatements;
  private readonly frames = new WeakMap<Process, Frame[]>();
  private recording: SecondInProgress | undefined = undefined;

  constructor(plan: Plan, engine: Engine) {
    this.simulation = new Simulation(plan, engine, {
      events: ["log", "mail", "output", "console", "hang", "notice"],
      traceable: true,
    });
    this.views = new MachineViews(this.simulation);
    this.history = new History(this.simulation);
    this.simulation.listen(this.history);
    this.processViews = new ProcessViews(this.simulation, this.history, (process) =>
      this.framesOf(process),
    );
    this.remarks = remarksOf(engine);
    this.everyStatement = new ArmedStatements(modulesOf(engine), () => true);
    // A program can block, or lose the processor, in any call.
    this.blockingStatements = engine.program
      ? this.everyStatement
      : new ArmedStatements(modulesOf(engine), ({ blocks }) => blocks);
    this.simulation.observe({
      executed: (process) => this.frames.delete(process),
      jobStarted: ({ purpose }) => {
        if (!purpose || !this.recording) return;
        const { jobs, snapshots } = this.recording;
        jobs.push({ snapshot: snapshots.length - 1, origin: purpose.origin });
      },
    });
  }

  /** Lives through some of the busy seconds before `until`, without recording them. */
  skipTowards(until: number): void {
    const { simulation } = this;
    const strace = new Strace((line) => this.noteCall(line));
    const hasArrived = (): boolean => simulation.next >= until;
    const skipSecond = (): void => {
      // The hour after an untraced second cannot be shown, since its latest calls are not known.
      const lastToShowIt = simulation.next + LATEST_CALLS.seconds;
      const isTraced = lastToShowIt >= until;
      this.reached = Math.max(this.reached, isTraced ? simulation.next : lastToShowIt);
      simulation.trace(isTraced ? strace : undefined);
      simulation.step();
      strace.flush();
    };
    const skip = (): unknown => doOneSlice(hasArrived, skipSecond);
    probe.during(this, this.blockingStatements, skip, simulation.engine.program !== undefined);
    simulation.trace(undefined);
    // Events pile up until they are asked for.
    this.views.recent();
  }

  /**
   * Lives through the next busy second, and records so many snapshots of it: of any statements, or
   * of only these.
   */
  record(snapshotsKept: number, only: readonly Statement[] = []): RecordedSecond {
    const { simulation } = this;
    const turnsBefore = simulation.programs?.turns.count ?? 0;
    const recording = new SecondInProgress(snapshotsKept, turnsBefore, only);
    const isWanted = (statement: Statement): boolean =>
      statement.blocks || only.includes(statement);
    const armed =
      only.length > 0
        ? new ArmedStatements(modulesOf(simulation.engine), isWanted)
        : this.everyStatement;
    const strace = new Strace((line) => this.addCall(recording, line));
    this.recording = recording;
    this.processViews.forgetAll();
    simulation.trace(strace);
    probe.during(this, armed, () => simulation.step(), true);
    strace.flush();
    simulation.trace(undefined);
    this.recording = undefined;
    this.reached = simulation.machine.elapsed;

    // A daemon forks away from its parent, so only now is it known which process is the daemon.
    const { snapshots, processes, generations, jobs, isCut } = recording;
    for (const [index, snapshot] of snapshots.entries()) {
      const process = processes[index] as Process;
      // In a program, no process matters more than another.
      snapshot.inDaemon = simulation.engine.program !== undefined || simulation.isDaemon(process);
      if (!snapshot.inDaemon) snapshot.depth += FORK_DEPTH * (generations.get(process) ?? 1);
    }
    const calls = recording.calls.map((line) => ({
      ...line,
      inDaemon: simulation.isDaemon(line.process),
    }));
    return { ...this.quiet(calls.length), from: this.reached, snapshots, calls, jobs, isCut };
  }

  /** The stretch from just after the last busy second to the next. */
  quiet(calls = 0): RecordedSecond {
    const { machine, next, plan, daemon } = this.simulation;
    const { scheduler, zone, elapsed } = machine;
    const isAsleep = daemon?.state === "sleeping";
    const ifSound = daemon?.stopped ? "stopped" : "asleep";
    const ifAlive = daemon?.state === "spinning" ? "hung" : ifSound;
    this.processViews.forgetAll();
    return {
      from: elapsed + 1,
      until: Math.min(next, plan.duration),
      busy: elapsed,
      snapshots: [],
      isCut: false,
      atRest: this.snapshot(isAsleep ? daemon : undefined, undefined, calls),
      calls: [],
      jobs: [],
      zone,
      daemon: daemon ? ifAlive : "down",
      wakeAt: daemon?.wakeAt ?? NO_TIMER,
      heldUntil: Math.max(scheduler.stalledUntil, scheduler.suspendedUntil),
    };
  }

  enter(): Frame | undefined {
    const process = this.simulation.machine.scheduler.current;
    if (!process) return undefined;
    const stack = this.framesOf(process);
    const frame = { statement: undefined, variables: {}, stack };
    stack.push(frame);
    this.frames.set(process, stack);
    return frame;
  }

  keepFrames(of: Process | undefined): void {
    const process = this.simulation.machine.scheduler.current;
    if (process)
      this.frames.set(
        process,
        this.framesOf(of).map((frame) => ({ ...frame })),
      );
  }

  hit(statement: Statement, variables: Variables): void {
    const process = this.simulation.machine.scheduler.current;
    const frame = this.framesOf(process).at(-1);
    if (!process || !frame) return;
    frame.statement = statement;
    frame.variables = variables;
    if (!this.recording || this.recording.isCut || guard.isReplaying) return;
    const { only } = this.recording;
    if (only.length > 0 && !only.includes(statement)) return;
    this.processViews.forget(process);
    this.addSnapshot(this.recording, process, frame);
  }

  private framesOf(process: Process | undefined): Frame[] {
    return (process && this.frames.get(process)) ?? [];
  }

  private noteCall(line: TraceLine): void {
    this.processViews.called(line);
    if (this.simulation.programs) this.history.called(line);
  }

  private addCall(recording: SecondInProgress, line: TraceLine): void {
    const { simulation } = this;
    if (recording.calls.length < SNAPSHOTS_KEPT) recording.calls.push(line);
    this.noteCall(line);
    const hasNoSource = simulation.engine.guide.files.length === 0;
    if (hasNoSource && simulation.runsEngineCode(line.process)) {
      this.addSnapshot(recording, line.process, line.process);
    }
  }

  private addSnapshot(recording: SecondInProgress, process: Process, call: Frame | Process): void {
    const { snapshots, processes, latest, generations } = recording;
    if (snapshots.length >= recording.snapshotsKept) {
      // The rest of the second is lived through as one that is skipped would be.
      recording.isCut = true;
      probe.arm(this.blockingStatements, this.simulation.engine.program !== undefined);
      return;
    }
    const snapshot = this.snapshot(process, latest.get(call), recording.calls.length);
    latest.set(call, snapshot);
    snapshots.push(snapshot);
    processes.push(process);
    if (!generations.has(process)) {
      generations.set(process, (generations.get(process.parent) ?? 0) + 1);
    }
  }

  private snapshot(
    process: Process | undefined,
    previous: Snapshot | undefined,
    calls: number,
  ): Snapshot {
    const { machine, engine, daemon, costs } = this.simulation;
    const { guide, layout } = engine;
    const own = this.framesOf(process);
    // While a child runs, the guide can still see the daemon's data.
    const stack = new FrameStack(process === daemon ? own : [...this.framesOf(daemon), ...own]);
    const clock = new StoppedClock(machine.clock, machine.zone);
    const { statement, variables = {} } = own.at(-1) ?? {};
    const { taken = [], count = 0 } = this.simulation.programs?.turns ?? {};
    const processes = this.processViews.list();
    const view = process && this.processViews.of(process);
    return {
      stack: view?.stack ?? [],
      pid: process?.pid ?? 0,
      inDaemon: true,
      depth: Math.max(1, own.length),
      variables: view?.variables ?? {},
      watched: captureWatched(stack, guide),
      previous,
      remark: statement && this.remarks.get(statement)?.say(variables, clock),
      origin: guide.originOf && stack.innermost(guide.originOf),
      drawing: guide.draw(stack),
      epoch: machine.clock - machine.elapsed,
      costs: { ...costs },
      calls,
      processes,
      processCount: machine.processes.size,
      pipes: this.history.pipes.views(),
      past: this.history.past(),
      times: this.history.sleeps.record(),
      files: this.views.files(layout.directories),
      turns: { taken, count, beforeSecond: this.recording?.turnsBefore ?? count },
      console: this.views.console(),
      recent: this.views.recent(),
    };
  }
}
