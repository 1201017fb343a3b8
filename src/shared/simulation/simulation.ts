import { guard } from "../debugger/guard.ts";
import type { Engine } from "../engine/engine.ts";
import type { Machine } from "../kernel/machine.ts";
import type { KernelObserver } from "../kernel/observer.ts";
import type { Process } from "../kernel/process.ts";
import type { Os } from "../libc/os.ts";
import type { Programs } from "../programs/program-process.ts";
import type { Plan } from "../scenario/plan.ts";
import { type BootOptions, boot } from "./boot.ts";
import { type Costs, EVENT_TYPES, type Event, type EventType } from "./events.ts";
import type { RunningCommand } from "./job-tracker.ts";
import type { Monitor, SimulationObserver } from "./monitor.ts";
import type { Runtime } from "./runtime.ts";
import { ScenarioPlayer } from "./scenario-player.ts";
import type { Tracer } from "./traced-os.ts";

/** The most minutes that a scenario's clock steps and stalls can leave a daemon behind. */
function minutesMissed({ events }: Plan): number {
  const seconds = events.map((event) => ("seconds" in event ? Math.abs(event.seconds) : 0));
  return seconds.reduce((sum, each) => sum + each, 0) / 60;
}

/** One engine living through one scenario, a busy second at a time. */
export class Simulation {
  readonly engine: Engine;
  readonly machine: Machine;
  /** Called in each second that has scenario events, after them and before any timer rings. */
  afterEvents: (() => void) | undefined = undefined;
  private readonly monitor: Monitor;
  private readonly runtime: Runtime;
  private readonly player: ScenarioPlayer;
  private readonly missedMinutes: number;

  constructor(
    readonly plan: Plan,
    engine: Engine,
    options: BootOptions,
  ) {
    const variant = engine.variants?.[plan.scenario.variant ?? ""];
    this.engine = variant ? { ...variant, sh: engine.sh } : engine;
    const booted = boot(plan, this.engine, options);
    this.machine = booted.machine;
    this.monitor = booted.monitor;
    this.runtime = booted.runtime;
    this.player = new ScenarioPlayer(booted, plan, this.engine);
    this.missedMinutes = minutesMissed(plan);
  }

  /** The next elapsed second in which anything happens, or Infinity if the run is over. */
  get next(): number {
    const next = this.nextBusySecond();
    return next < this.plan.duration && !this.halted ? next : Infinity;
  }

  /** What the daemon has cost so far. */
  get costs(): Costs {
    return this.monitor.costs;
  }

  /** The process that is the daemon now. */
  get daemon(): Process | undefined {
    return this.monitor.daemon.current;
  }

  /** The state of its programs, if the machine runs a program by itself. */
  get programs(): Programs | undefined {
    return this.runtime.programs;
  }

  /** Whether the run has been ended early, at a limit. */
  get halted(): boolean {
    return this.monitor.guard.halted;
  }

  /** Whether `takeEvents` would return any. */
  get hasEvents(): boolean {
    return this.monitor.reporter.hasEvents;
  }

  /** The events since the last call. */
  takeEvents(): Event[] {
    return this.monitor.reporter.take();
  }

  /** Tells `observer` what happens from now on. */
  observe(observer: SimulationObserver): void {
    this.monitor.observer = observer;
  }

  /** Tells `listener` of the lives of processes and pipes from now on. */
  listen(listener: KernelObserver): void {
    this.monitor.listener = listener;
  }

  /** Tells `tracer` of every system call from now on. Undefined ends that. */
  trace(tracer: Tracer | undefined): void {
    this.monitor.tracer = tracer;
  }

  /** The job, or the typed command, that a process is part of. */
  jobOf(process: Process): RunningCommand | undefined {
    return this.monitor.jobs.jobOf(process);
  }

  /** Whether the process is, or once was, the daemon or one of its threads. */
  isDaemon(process: Process): boolean {
    return this.monitor.daemon.isDaemon(process);
  }

  /** Whether the process runs the engine's code: the daemon does, and its children until `exec`. */
  runsEngineCode(process: Process): boolean {
    return this.monitor.daemon.runsEngineCode(process);
  }

  /** An `os` for work outside the run, such as parsing a table. Nothing else observes its calls. */
  detachedOs(onRejected?: SimulationObserver["rejected"]): Os {
    return this.runtime.detachedOs(this.machine, onRejected);
  }

  /** Whether the scenario, or the start of the daemon, is due in that second. */
  actsAt(elapsed: number): boolean {
    return elapsed === this.player.next;
  }

  /** Lives through the second `next`. A scenario's events come before the wake-ups. */
  step(): void {
    const { machine } = this;
    machine.elapsed = this.nextBusySecond();
    guard.beginSecond(machine.scheduler, this.missedMinutes);
    if (this.actsAt(machine.elapsed)) this.player.play(this.afterEvents);
    machine.scheduler.runDue();
    this.player.finishSecond();
  }

  private nextBusySecond(): number {
    return Math.min(this.machine.scheduler.next, this.player.next);
  }
}

/** One engine's events, lazily. */
export function* eventsOf(
  plan: Plan,
  engine: Engine,
  events: readonly EventType[] = EVENT_TYPES,
): Generator<Event, void, void> {
  const simulation = new Simulation(plan, engine, { events });
  while (simulation.next < Infinity) {
    simulation.step();
    if (simulation.hasEvents) yield* simulation.takeEvents();
  }
}

/** How many steps `together` may take without yielding. */
const QUIET_STEPS = 1000;

/**
 * Steps several simulations in order of elapsed time. It yields one when that has events, and now
 * and then when it has none, so that the caller stays in control.
 */
export function* together(simulations: readonly Simulation[]): Generator<Simulation, void, void> {
  let quietSteps = 0;
  for (let simulation = earliest(simulations); simulation; simulation = earliest(simulations)) {
    simulation.step();
    quietSteps++;
    if (simulation.hasEvents || quietSteps >= QUIET_STEPS) {
      quietSteps = 0;
      yield simulation;
    }
  }
}

/** The simulation whose next busy second comes first, or undefined if all are over. */
function earliest(simulations: readonly Simulation[]): Simulation | undefined {
  let found: Simulation | undefined;
  let soonest = Infinity;
  for (const simulation of simulations) {
    const { next } = simulation;
    if (next < soonest) {
      found = simulation;
      soonest = next;
    }
  }
  return found;
}
