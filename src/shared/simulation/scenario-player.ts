import type { Engine } from "../engine/engine.ts";
import { stepClock } from "../kernel/clock.ts";
import { killAll, PROCESS_ENDED } from "../kernel/exit.ts";
import { sendSignal } from "../kernel/signals.ts";
import { SIGKILL } from "../kernel/syscalls.ts";
import { following } from "../programs/turn-taking.ts";
import type { Plan } from "../scenario/plan.ts";
import type { PlannedIntervention } from "../scenario/plan-events.ts";
import { type BootedMachine, byRoot } from "./boot.ts";
import { launchAnnouncement, launchCommand, launchDaemon, type RunAction } from "./launch.ts";
import { putFile, putTable, removeFile } from "./put-files.ts";

/** Does to a machine what a scenario says, each thing at its time, and starts the daemon. */
export class ScenarioPlayer {
  /** The next elapsed second in which there is anything to do. */
  next = 0;
  private eventsDone = 0;
  /** When the daemon is next to be started, or Infinity. */
  private daemonStartsAt = 0;
  private callsBeforeSecond = 0;
  /** This second's commands that wait until the daemon has made so many system calls in all. */
  private waiting: { readonly action: RunAction; readonly calls: number }[] = [];

  constructor(
    private readonly booted: BootedMachine,
    private readonly plan: Plan,
    private readonly engine: Engine,
  ) {}

  /** Does this second's events, calls `afterEvents`, and starts the daemon if that is due. */
  play(afterEvents: (() => void) | undefined): void {
    const { machine, monitor } = this.booted;
    this.followLatestSchedule();
    this.callsBeforeSecond = monitor.costs.syscalls;
    let event = this.plan.events[this.eventsDone];
    while (event?.after === machine.elapsed) {
      this.apply(event);
      machine.scheduler.runReady();
      this.eventsDone++;
      event = this.plan.events[this.eventsDone];
    }
    afterEvents?.();
    this.startDaemonIfDue();
    this.next = Math.min(this.daemonStartsAt, event?.after ?? Infinity);
  }

  /** Runs the commands that are still waiting. Call it when all the second's work is done. */
  finishSecond(): void {
    if (this.waiting.length === 0) return;
    this.booted.monitor.beforeCall = undefined;
    this.launchWaiting(Infinity);
    this.booted.machine.scheduler.runDue();
  }

  private launchOrWait(action: RunAction): void {
    const { monitor, runtime } = this.booted;
    const afterCalls = action.afterCalls.get(this.engine.name);
    if (afterCalls === undefined) {
      // A command typed in the first second expects to find the daemon there.
      this.startDaemonIfDue();
      return launchCommand(this.booted, action);
    }

    this.waiting.push({ action, calls: this.callsBeforeSecond + afterCalls });
    // A command in the midst of a program's turns would upset its schedule.
    if (runtime.programs) return;
    monitor.beforeCall = (caller): void => {
      this.launchWaiting(monitor.costs.syscalls);
      if (caller.state === "zombie") throw PROCESS_ENDED;
    };
  }

  private launchWaiting(callsMade: number): void {
    const due = this.waiting.filter(({ calls }) => calls <= callsMade);
    this.waiting = this.waiting.filter(({ calls }) => calls > callsMade);
    for (const { action } of due) launchCommand(this.booted, action);
  }

  /** A schedule holds from the very start of its second, before any other event has made a turn. */
  private followLatestSchedule(): void {
    const { machine, monitor, runtime } = this.booted;
    if (!runtime.programs) return;
    const schedules = this.plan.events.filter((event) => event.kind === "schedule");
    const latest = schedules.findLast(({ after }) => after === machine.elapsed);
    if (!latest) return;
    const complain = (problem: string): void => monitor.reporter.notice("schedule", problem);
    runtime.programs.turns.chooser = following(latest.turns, complain);
  }

  private startDaemonIfDue(): void {
    if (this.daemonStartsAt > this.booted.machine.elapsed) return;
    this.daemonStartsAt = Infinity;
    launchDaemon(this.booted, this.engine);
  }

  private apply(action: PlannedIntervention): void {
    const { machine, monitor } = this.booted;
    const { scheduler, processes, disk, elapsed } = machine;
    switch (action.kind) {
      case "clock":
        stepClock(machine, action.seconds);
        break;
      case "stall":
        scheduler.stall(action.seconds);
        break;
      case "suspend":
        scheduler.suspend(action.seconds);
        break;
      case "nofork":
        processes.forksFailUntil = Math.max(processes.forksFailUntil, elapsed + action.seconds);
        break;
      case "zone":
        machine.zone = action.zone;
        break;
      case "signal":
        this.startDaemonIfDue();
        this.signalDaemon(action.signal);
        break;
      case "reboot":
        this.shutDown();
        this.daemonStartsAt = elapsed + action.seconds;
        break;
      case "restart":
        this.signalDaemon(SIGKILL);
        scheduler.stalledUntil = 0;
        this.daemonStartsAt = elapsed + action.seconds;
        break;
      case "install":
        putTable(disk, this.engine, action, monitor.reporter);
        launchAnnouncement(this.booted, this.engine, action);
        break;
      case "edit":
        putTable(disk, this.engine, action, monitor.reporter);
        break;
      case "write":
        if (action.text === null) removeFile(disk, action.path);
        else putFile(disk, action.path, action.text, byRoot(0o644));
        break;
      case "schedule":
        break;
      case "run":
        this.launchOrWait(action);
        break;
      default:
        // A kind of event that has no case above fails the build here.
        action satisfies never;
    }
  }

  private signalDaemon(signal: number): void {
    const daemon = this.booted.monitor.daemon.current;
    if (daemon) sendSignal(daemon, signal);
  }

  /** Kills every process, empties /var/run, and ends any stall or suspension. */
  private shutDown(): void {
    const { processes, disk, scheduler } = this.booted.machine;
    killAll(processes.all());
    const leftOver = [...disk.all()].filter(({ parent }) => parent?.path === "/var/run");
    for (const inode of leftOver) disk.remove(inode);
    scheduler.stalledUntil = 0;
    scheduler.suspendedUntil = 0;
  }
}
