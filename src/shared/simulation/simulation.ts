import type { Engine } from "../engine/engine.ts";
import type { Inode } from "../kernel/inode.ts";
import type { Machine, Observer } from "../kernel/machine.ts";
import type { Process } from "../kernel/process.ts";
import { O_RDWR, SIGKILL, STDERR, STDIN, STDOUT } from "../kernel/syscalls.ts";
import { SystemCalls } from "../kernel/system-calls.ts";
import type { Tracer } from "../kernel/tracing.ts";
import type { Notes, Os } from "../libc/os.ts";
import type { Plan } from "../scenario/plan.ts";
import type { PlannedIntervention } from "../scenario/plan-events.ts";
import { DEFAULT_PATH } from "../userland/execvp.ts";
import { type BootOptions, buildMachine, byRoot, putFile, putTable } from "./boot.ts";
import type { Costs } from "./events.ts";
import { EVENT_TYPES, type Event, type EventType } from "./events.ts";

/** One engine living through one scenario, a busy second at a time. */
export class Simulation {
  readonly engine: Engine;
  readonly machine: Machine;
  /** Called in each second that has a scenario event, after the events and before any process wakes. */
  afterEvents: (() => void) | undefined = undefined;
  private eventsDone = 0;
  /** When the daemon is next to be started. */
  private startAt = 0;
  private nextAct = 0;

  constructor(
    readonly plan: Plan,
    engine: Engine,
    options: BootOptions,
  ) {
    this.engine = engine.variants?.[plan.scenario.variant ?? ""] ?? engine;
    this.machine = buildMachine(plan, this.engine, options);
  }

  /** The next elapsed second in which anything happens, or Infinity if the run is over. */
  get next(): number {
    const next = Math.min(this.machine.scheduler.nextAlarm, this.nextAct);
    return next < this.plan.duration && !this.machine.halted ? next : Infinity;
  }

  /** What the daemon has cost so far. */
  get costs(): Costs {
    return this.machine.costs;
  }

  /** The process that is the daemon now. */
  get daemon(): Process | undefined {
    return this.machine.daemon;
  }

  /** Whether the run has been ended early, at a limit. */
  get halted(): boolean {
    return this.machine.halted;
  }

  /** The events since the last call. */
  takeEvents(): Event[] {
    return this.machine.report.take();
  }

  /** Tells `observer` what happens from now on. */
  observe(observer: Observer): void {
    this.machine.observer = observer;
  }

  /** Tells `tracer` of every system call from now on. Undefined ends that. */
  trace(tracer: Tracer | undefined): void {
    this.machine.tracer = tracer;
  }

  /** Whether the process is, or once was, the daemon or one of its threads. */
  isDaemon(process: Process): boolean {
    return process.daemon;
  }

  /** Whether the process runs the engine's code: the daemon does, and its children until `exec`. */
  runsEngineCode(process: Process): boolean {
    return process.cron;
  }

  /** An `os` for work outside the run, such as parsing a table. Nothing else observes its calls. */
  detachedOs(onRejected?: Observer["rejected"]): Os {
    const os = new SystemCalls(this.machine, 0, undefined);
    os.note = (kind, fact): void => {
      if (kind === "rejected") onRejected?.(fact as Notes["rejected"]);
    };
    return os;
  }

  /** Whether the scenario, or the start of the daemon, is due in that second. */
  actsAt(elapsed: number): boolean {
    return elapsed === this.nextAct;
  }

  /** Lives through the second `next`. A scenario's events come before the wake-ups. */
  step(): void {
    const { machine } = this;
    machine.elapsed = Math.min(machine.scheduler.nextAlarm, this.nextAct);
    if (machine.elapsed === this.nextAct) this.act();
    machine.scheduler.runDue();
  }

  private act(): void {
    const { machine, plan } = this;
    for (
      let event = plan.events[this.eventsDone];
      event?.after === machine.elapsed;
      event = plan.events[++this.eventsDone]
    ) {
      // A command typed in the first second expects to find the daemon there.
      if (event.kind === "run" || event.kind === "signal") this.startDaemon();
      this.apply(event);
      machine.scheduler.runReady(0);
    }
    this.afterEvents?.();
    this.startDaemon();
    this.nextAct = Math.min(this.startAt, plan.events[this.eventsDone]?.after ?? Infinity);
  }

  private startDaemon(): void {
    const { machine, engine } = this;
    if (this.startAt > machine.elapsed) return;
    this.startAt = Infinity;
    const process = machine.processes.spawn(machine.processes.init, function* (os) {
      for (const _ of [STDIN, STDOUT, STDERR]) os.open("/dev/console", O_RDWR);
      yield* os.exec(engine.layout.executable, [engine.layout.executable]);
    });
    process.daemon = true;
    machine.scheduler.runFirst(process);
  }

  private apply(action: PlannedIntervention): void {
    const { machine } = this;
    const { scheduler, processes, disk, elapsed, daemon } = machine;
    switch (action.kind) {
      case "clock":
        return machine.stepClock(action.seconds);
      case "stall":
        scheduler.stalledUntil = Math.max(scheduler.stalledUntil, elapsed + action.seconds);
        return;
      case "suspend":
        return scheduler.suspend(action.seconds);
      case "nofork":
        machine.forksFailUntil = Math.max(machine.forksFailUntil, elapsed + action.seconds);
        return;
      case "zone":
        machine.zone = action.zone;
        return;
      case "signal":
        return daemon && processes.send(daemon, action.signal);
      case "reboot":
        processes.killAll(processes.init.family());
        for (const inode of [...disk.all()])
          if (inode.parent?.path === "/var/run") disk.remove(inode);
        scheduler.stalledUntil = scheduler.suspendedUntil = 0;
        this.startAt = elapsed + action.seconds;
        return;
      case "restart":
        if (daemon) processes.send(daemon, SIGKILL);
        scheduler.stalledUntil = 0;
        this.startAt = elapsed + action.seconds;
        return;
      case "install":
      case "edit":
        return putTable(machine, this.engine, action.pw, action.text, action.kind === "edit");
      case "write":
        if (action.text !== null) putFile(machine, action.path, action.text, byRoot(0o644));
        else if (disk.find(action.path)?.parent) disk.remove(disk.find(action.path) as Inode);
        return;
      case "run":
        return this.runCommand(action);
    }
  }

  /** Runs a command as if its user had logged in and typed it, and reports what it printed when it ends. */
  private runCommand({ pw, command, stdin }: Extract<PlannedIntervention, { kind: "run" }>): void {
    const { machine } = this;
    if (machine.processes.full)
      return machine.report.notice(
        "limit",
        `there is no room in the process table for \`${command}\``,
      );
    const { pw_name: user, pw_dir: HOME } = pw;
    const process = machine.processes.spawn(machine.processes.init, function* (os) {
      os.setsid();
      os.setgid(pw.pw_gid);
      os.setuid(pw.pw_uid);
      os.chdir(HOME);
      for (const _ of [STDIN, STDOUT, STDERR]) os.tmpfile();
      if (stdin) os.write(STDIN, stdin);
      os.rewind(STDIN);
      const [out, err] = [process.files[STDOUT]?.inode, process.files[STDERR]?.inode];
      machine.beginJob(process, command, undefined).onExit = (status): void =>
        machine.report.emit({
          type: "output",
          user,
          command,
          stdout: out?.cached ?? "",
          stderr: err?.cached ?? "",
          status,
        });
      yield* os.exec("/bin/sh", ["sh", "-c", command], {
        HOME,
        LOGNAME: user,
        USER: user,
        PATH: DEFAULT_PATH,
        SHELL: "/bin/sh",
      });
      return 127;
    });
    machine.scheduler.runFirst(process);
  }
}

/** One engine's events, lazily. */
export function* eventsOf(
  plan: Plan,
  engine: Engine,
  events: readonly EventType[] = EVENT_TYPES,
): Generator<Event, void, void> {
  const simulation = new Simulation(plan, engine, { events });
  const { report } = simulation.machine;
  while (simulation.next < Infinity) {
    simulation.step();
    if (report.events.length > 0) yield* report.take();
  }
}

const QUIET_STEPS = 1000;

/** Steps several simulations in order of elapsed time. It yields one when that has events, and now and then when it has none. */
export function* together(simulations: readonly Simulation[]): Generator<Simulation, void, void> {
  for (let quiet = 0; ; quiet++) {
    let [first, soonest] = [simulations[0] as Simulation, Infinity];
    for (const simulation of simulations) {
      const { next } = simulation;
      if (next >= soonest) continue;
      first = simulation;
      soonest = next;
    }
    if (soonest === Infinity) return;
    first.step();
    if (first.machine.report.events.length === 0 && quiet < QUIET_STEPS) continue;
    quiet = 0;
    yield first;
  }
}
