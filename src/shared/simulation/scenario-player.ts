import type { Engine } from "../engine/engine.ts";
import { stepClock } from "../kernel/clock.ts";
import { killAll } from "../kernel/exit.ts";
import { sendSignal } from "../kernel/signals.ts";
import { SIGKILL } from "../kernel/syscalls.ts";
import { following } from "../programs/turn-taking.ts";
import type { Plan } from "../scenario/plan.ts";
import type { PlannedIntervention } from "../scenario/plan-events.ts";
import { type BootedMachine, byRoot } from "./boot.ts";
import { launchAnnouncement, launchCommand, launchDaemon } from "./launch.ts";
import { putFile, putTable, removeFile } from "./put-files.ts";

/** Does to a machine what a scenario says, each thing at its time, and starts the daemon. */
export class ScenarioPlayer {
  /** The next elapsed second in which there is anything to do. */
  next = 0;
  private eventsDone = 0;
  /** When the daemon is next to be started, or Infinity. */
  private daemonStartsAt = 0;

  constructor(
    private readonly booted: BootedMachine,
    private readonly plan: Plan,
    private readonly engine: Engine,
  ) {}

  /** Does this second's events, calls `afterEvents`, and starts the daemon if that is due. */
  play(afterEvents: (() => void) | undefined): void {
    const { machine } = this.booted;
    this.followLatestSchedule();
    let event = this.plan.events[this.eventsDone];
    while (event?.after === machine.elapsed) {
      // A command typed in the first second expects to find the daemon there.
      if (event.kind === "run" || event.kind === "signal") this.startDaemonIfDue();
      this.apply(event);
      machine.scheduler.runReady();
      this.eventsDone++;
      event = this.plan.events[this.eventsDone];
    }
    afterEvents?.();
    this.startDaemonIfDue();
    this.next = Math.min(this.daemonStartsAt, event?.after ?? Infinity);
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
        launchCommand(this.booted, action);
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
