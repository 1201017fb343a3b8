import { posix } from "node:path";
import type { Process } from "../kernel/process.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { time_t } from "../time/calendar.ts";
import type { ClockPass } from "./due-minute.ts";

/** One time that the daemon read the clock. */
export interface ClockReading {
  readonly elapsed: number;
  readonly time: time_t;
  /** The same time, in seconds on the wall clock. */
  readonly wall: number;
}

/** The stretch from one reading of the clock to the next. The daemon knows only its two ends. */
export interface BetweenReadings {
  /** Undefined if this daemon had yet to read the clock. */
  readonly last: ClockReading | undefined;
  next: ClockReading | undefined;
}

/** When the daemon was there and able to work, as seen from outside it. */
export class DaemonHistory {
  /** The first reading of each new daemon. */
  readonly starts: ClockReading[] = [];
  /** The elapsed seconds in which the daemon's program was started while a daemon was running. */
  readonly secondDaemons: number[] = [];
  /** The stretch that the run is in now. */
  readings: BetweenReadings = { last: undefined, next: undefined };

  constructor(private readonly simulation: Simulation) {}

  /** The elapsed second at which the latest stall or suspension ends. */
  get heldUntil(): number {
    const { stalledUntil, suspendedUntil } = this.simulation.machine.scheduler;
    return Math.max(stalledUntil, suspendedUntil);
  }

  stateAt(elapsed: number): ClockPass["daemon"] {
    const { daemon, machine } = this.simulation;
    if (!daemon) return "down";
    if (daemon.stopped) return "stopped";
    if (elapsed < machine.scheduler.suspendedUntil) return "suspended";
    if (elapsed < machine.scheduler.stalledUntil) return "stalled";
    return daemon.state === "spinning" ? "hung" : "up";
  }

  noteReading(): void {
    const { elapsed, clock, zone } = this.simulation.machine;
    const reading = { elapsed, time: clock, wall: zone.wall(clock) };
    if (!this.readings.last) this.starts.push(reading);
    this.readings.next = reading;
    this.readings = { last: reading, next: undefined };
  }

  noteDeath(): void {
    this.readings = { last: undefined, next: undefined };
  }

  /** To be called when any process executes a program. */
  noteProgram(process: Process): void {
    const { daemon, engine, machine } = this.simulation;
    const name = posix.basename(process.argv[0] ?? "");
    const isDaemonProgram = engine.layout.executable.endsWith(`/${name}`);
    if (isDaemonProgram && daemon && daemon !== process) this.secondDaemons.push(machine.elapsed);
  }
}
