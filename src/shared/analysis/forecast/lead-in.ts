/** The first part of a forecast: a real run, for as long as the scenario disturbs the daemon. */

import type { Engine } from "../../engine/engine.ts";
import type { Origin } from "../../libc/stdio.ts";
import type { ProgressTask } from "../../progress.ts";
import type { Plan } from "../../scenario/plan.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { DAY, MINUTE, type time_t } from "../../time/calendar.ts";
import { type Zone, zoneOrUtc } from "../../time/zone.ts";
import { tableLine } from "../due-minute.ts";
import { jobsMeddleWithCron } from "../meddling.ts";
import { settleWindowOf } from "../settle-window.ts";
import { type TableOnDisk, TableTracker } from "../table-tracker.ts";
import { dueTimes } from "./due-times.ts";

/**
 * No matcher knows of a limit on the load, or of a job that meddles with cron. Under either, the
 * daemon is run for this long.
 */
const RUN_UNDER_CONTROL = 8 * DAY;

export const RUNS_FORECAST = 3;

/** Is told of each job that the clock starts, with the minute in which it does. */
export type StartListener = (table: string, origin: Origin, time: time_t) => void;

/** A simulation, and the tables on its disk. */
export class TrackedRun {
  readonly simulation: Simulation;
  readonly tables: TableTracker;

  constructor(plan: Plan, engine: Engine, started: StartListener) {
    this.simulation = new Simulation(plan, engine, { events: [] });
    const { machine } = this.simulation;
    this.tables = new TableTracker(this.simulation, tableLine);
    this.simulation.observe({
      loaded: (file) => this.tables.noteLoad(file),
      jobStarted: ({ purpose }) => {
        // An @reboot job serves no minute, and is no run that is still to come.
        if (!purpose || purpose.due.length === 0) return;
        const table = this.tables.nameOf(purpose.origin.file);
        const minute = machine.clock - machine.zone.localtime(machine.clock).tm_sec;
        if (table) started(table, purpose.origin, machine.elapsed === 0 ? machine.clock : minute);
      },
    });
  }

  /** Lives through every second up to this one. */
  runThrough(elapsed: number): void {
    while (this.simulation.next <= elapsed) this.simulation.step();
  }

  /** The zone by which the daemon keeps time. One that was given `TZ` has not seen it change. */
  get zone(): Zone {
    const { daemon, machine } = this.simulation;
    const name = daemon?.environ.TZ;
    return name === undefined ? machine.zone : zoneOrUtc(name, machine.zone);
  }

  /** The tables by which the daemon will go on working. None, if it is not at work. */
  tablesInForce(): Map<string, TableOnDisk> {
    const { daemon } = this.simulation;
    if (daemon?.state !== "sleeping" || daemon.stopped) return new Map();
    const inForce = new Map<string, TableOnDisk>();
    for (const [name, { text, problem }] of this.tables.onDisk()) {
      const loaded = this.tables.loaded.get(name)?.version;
      // A daemon that waits to be told will never see a change that was not announced.
      const staysStale = this.simulation.engine.crontab?.announce !== undefined && text !== "";
      if (!problem && loaded && (loaded.text === text || staysStale)) inForce.set(name, loaded);
    }
    return inForce;
  }

  /** Whether the daemon holds some table that is no longer so on the disk. */
  get isStale(): boolean {
    const onDisk = this.tables.onDisk();
    return [...this.tables.loaded].some(([name, { version }]) => {
      return version.text !== onDisk.get(name)?.text;
    });
  }
}

/** Whether the scenario writes one of the engine's control files, which may put runs off. */
function isControlled({ files, events }: Plan, { layout }: Engine): boolean {
  const written = [...files, ...events.filter((event) => event.kind === "write")];
  return written.some(({ path }) => layout.controlFiles?.includes(path));
}

/** The elapsed second by which the last of the scenario's events has had all its effects. */
function settledAt(plan: Plan, engine: Engine): number {
  const last = plan.events.at(-1);
  const settled = last ? last.after + settleWindowOf(plan) : 0;
  const ownJobs = { ...plan, events: plan.events.filter((event) => "text" in event) };
  const duration = Math.max(plan.duration, RUN_UNDER_CONTROL);
  const mustRun =
    isControlled(plan, engine) || jobsMeddleWithCron({ ...ownJobs, duration }, engine);
  return mustRun ? settled + RUN_UNDER_CONTROL : settled;
}

/**
 * A new daemon would draw other random times, so this one must itself be run through a change of
 * the clocks that such a line will feel. Gives the elapsed second by which that is over, or 0.
 */
function lastRandomRunNearChange(run: TrackedRun): number {
  const { plan } = run.simulation;
  const range = { after: plan.start, until: plan.start + 366 * DAY };
  const lines = [...run.tablesInForce().values()].flatMap((table) => [...table.lines.values()]);
  const times = lines.flatMap((line) =>
    line.random ? dueTimes(line, run.zone, range, RUNS_FORECAST) : [],
  );
  const changes = times.flatMap((time) => [...run.zone.changes(time - DAY, time + DAY)]);
  return changes.reduce((last, change) => Math.max(last, change + DAY - plan.start), 0);
}

/** Runs the scenario until its daemon has settled, or `isEnough`. Returns the instant reached. */
export function* leadIn(
  whole: Plan,
  engine: Engine,
  started: StartListener,
  isEnough: () => boolean,
): ProgressTask<{ run: TrackedRun; reached: time_t }> {
  const plan = { ...whole, events: whole.events.filter(({ after }) => after < whole.duration) };
  const run = new TrackedRun({ ...plan, duration: Infinity }, engine, started);
  const { machine } = run.simulation;
  run.runThrough(0);
  const settled = Math.max(settledAt(plan, engine), lastRandomRunNearChange(run));

  /** Whether the daemon may still be dealing with an event, a change of offset or an old table. */
  function isUnsettled(elapsed: number): boolean {
    if (settled === 0) return false;
    const clock = machine.epoch + elapsed;
    const [change] = machine.zone.changes(clock - DAY, clock);
    return elapsed < settled || change !== undefined || (run.isStale && elapsed < plan.duration);
  }

  let elapsed = 0;

  /** Runs to second 30 of a minute, which leaves none half done: some daemons wake at second 1. */
  function runPast(second: number): void {
    run.runThrough(second);
    elapsed = second + ((90 - machine.zone.localtime(machine.epoch + second).tm_sec) % MINUTE);
    run.runThrough(elapsed);
  }

  while (isUnsettled(elapsed) && !isEnough()) {
    runPast(elapsed + 10 * MINUTE);
    yield Math.min(1, elapsed / settled);
  }
  // A sleep that began before the events may end at the wrong time, however long it lasts.
  const wakesAt = run.simulation.next;
  if (settled > 0 && wakesAt < Infinity && !isEnough()) runPast(wakesAt);
  return { run, reached: machine.epoch + elapsed };
}
