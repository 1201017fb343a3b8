import { probe } from "../debugger/probe.ts";
import type { Engine } from "../engine/engine.ts";
import { gmtime, type Tm, type time_t } from "../kernel/calendar.ts";
import type { RunningCommand } from "../kernel/process.ts";
import { findZone, UTC } from "../kernel/zone.ts";
import type { Origin } from "../libc/stdio.ts";
import type { Plan } from "../scenario/plan.ts";
import type { EventType } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";
import { DecisionLog } from "./decision-log.ts";
import type { ClockPass, JobRun, MinuteHistory, TableLine } from "./due-minute.ts";
import { type Candidate, type Catalogue, TableTracker } from "./table-tracker.ts";

/** Something that happened to the machine, and not in the daemon. Times are seconds on the wall clock. */
export interface Disturbance {
  readonly kind: "clock" | "zone" | "death";
  readonly elapsed: number;
  readonly from: number;
  readonly to: number;
}

/** Where an auditor writes down what it sees. */
export interface Books {
  readonly traceable?: boolean;
  readonly catalogue: Catalogue;
  /** Whether a line is of interest. By default, all are. */
  wants?(line: TableLine): boolean;
  /** The engine's cell for a line's minute. */
  cell(engine: number, line: TableLine, minute: number, elapsed: number): MinuteHistory;
  ran?(engine: number, line: TableLine, run: JobRun): void;
  passed?(engine: number, minute: number, pass: ClockPass): void;
  woke?(engine: number, elapsed: number): void;
}

const EVENTS: readonly EventType[] = ["hang", "notice"];

/** Runs one engine, and beside it works out from the tables on its disk what each minute ought to bring. */
export class WatchedEngine {
  readonly simulation: Simulation;
  readonly tables: TableTracker;
  readonly decisions: DecisionLog;
  readonly disturbances: Disturbance[] = [];
  /** The clock, and the wall-clock minute, up to which the minutes have been accounted for. */
  private seen: time_t;
  private seenMinute: number;
  private readonly lines = new WeakMap<Origin, TableLine>();

  constructor(
    plan: Plan,
    engine: Engine,
    private readonly index: number,
    private readonly books: Books,
  ) {
    this.simulation = new Simulation(plan, engine, { events: EVENTS, traceable: books.traceable });
    const { machine } = this.simulation;
    this.tables = new TableTracker(this.simulation, books.catalogue);
    this.decisions = new DecisionLog(machine, engine);
    // The minute in which the run starts was not missed by a daemon that was not there yet.
    this.seen = plan.start;
    this.seenMinute = plan.zone.localtime(plan.start).tm_minutes;
    this.simulation.afterEvents = (): void => this.account(machine.clock, machine.elapsed);
    this.simulation.observe({
      jobStarted: (job) => this.jobStarted(job),
      loaded: (file) => this.tables.noteLoad(file),
      clockStepped: (seconds) => this.clockStepped(seconds),
      daemonEnded: () => this.upset("death", this.wall, this.wall),
    });
  }

  /** Lives through every second before this one. */
  runUntil(until: number): void {
    const { simulation } = this;
    const { machine } = simulation;
    probe.during(this.decisions, this.decisions.arming, () => {
      for (let next = simulation.next; next < until; next = simulation.next) {
        const { wakeups } = simulation.costs;
        const last = simulation.actsAt(next) ? next - 1 : next;
        this.account(machine.clock + last - machine.elapsed, last);
        simulation.step();
        if (simulation.costs.wakeups > wakeups) this.books.woke?.(this.index, next);
      }
    });
    if (!simulation.halted) this.account(machine.clock + until - 1 - machine.elapsed, until - 1);
  }

  private get wall(): number {
    const { clock, zone } = this.simulation.machine;
    return zone.wall(clock);
  }

  private upset(
    kind: Disturbance["kind"],
    from: number,
    to: number,
    elapsed = this.simulation.machine.elapsed,
  ): void {
    this.disturbances.push({ kind, elapsed, from, to });
  }

  /** Goes through each minute that begins up to the time `clock`, which is the elapsed second `elapsed`. */
  private account(clock: time_t, elapsed: number, jumping = false): void {
    const { zone } = this.simulation.machine;
    while (this.seen < clock) {
      const { offset } = zone.periodAt(this.seen + 1);
      const time = this.seen + 60 - ((((this.seen + offset) % 60) + 60) % 60);
      if (time > clock) return;
      const tm = zone.localtime(time);
      const at = jumping ? elapsed : elapsed - (clock - time);
      if (tm.tm_minutes !== this.seenMinute + 1)
        this.upset("zone", (this.seenMinute + 1) * 60, tm.tm_minutes * 60, at);
      for (let minute = this.seenMinute + 1; minute < tm.tm_minutes; minute++)
        this.expect(gmtime(minute * 60), time, at, "gap");
      this.expect(tm, time, at, jumping ? "jumped" : "passed");
      this.seen = time;
      this.seenMinute = tm.tm_minutes;
    }
  }

  private clockStepped(seconds: number): void {
    const { clock, elapsed, zone } = this.simulation.machine;
    const before = clock - seconds;
    this.upset("clock", zone.wall(before), this.wall);
    if (seconds >= 0) {
      probe.aside(() => this.account(clock - 1, elapsed, true));
    } else {
      this.seen = clock - 1;
      this.seenMinute = zone.localtime(this.seen).tm_minutes;
    }
  }

  private daemonState(elapsed: number): ClockPass["daemon"] {
    const { daemon } = this.simulation;
    const { scheduler } = this.simulation.machine;
    if (elapsed < scheduler.suspendedUntil) return "suspended";
    if (elapsed < scheduler.stalledUntil) return "stalled";
    return !daemon ? "down" : daemon.state === "spinning" ? "hung" : "up";
  }

  private expect(tm: Tm, time: time_t, elapsed: number, how: ClockPass["how"]): void {
    const { tables, books } = this;
    tables.refresh();
    const candidates = tables.byMinute[tm.tm_min] as Candidate[];
    if (candidates.length === 0 && tables.zoned.length === 0 && !books.passed) return;
    const pass = { elapsed, how, daemon: this.daemonState(elapsed) };
    const passes = [pass];
    books.passed?.(this.index, tm.tm_minutes, pass);
    probe.aside(() => {
      for (const { line, reading } of how === "gap" || tables.zoned.length === 0
        ? candidates
        : [...candidates, ...tables.zoned]) {
        if (books.wants?.(line) === false) continue;
        if (!reading.matches(reading.zone ? (findZone(reading.zone) ?? UTC).localtime(time) : tm))
          continue;
        const cell = books.cell(this.index, line, tm.tm_minutes, elapsed);
        if (cell.passes.length === 0)
          cell.unloaded = !tables.loaded.get(line.table)?.version.lines.has(line.key);
        cell.passes = cell.passes.length === 0 ? passes : [...cell.passes, pass];
      }
    });
  }

  /** The line that a job came from. An engine that does not say is matched by its command. */
  private lineOf(job: RunningCommand, origin: Origin): TableLine | undefined {
    let line = this.lines.get(origin);
    if (!line && origin.file === "") {
      const all = this.tables.byMinute[job.purpose?.due[0]?.tm_min ?? 0] ?? [];
      return all.find(({ reading }) => reading.command.trim() === job.command.trim())?.line;
    }
    line ??= this.books.catalogue(this.tables.nameOf(origin.file) ?? origin.file, origin);
    this.lines.set(origin, line);
    return line;
  }

  private jobStarted(job: RunningCommand): void {
    const line = job.purpose && this.lineOf(job, job.purpose.origin);
    if (!line || !job.purpose || this.books.wants?.(line) === false) return;
    const { due } = job.purpose;
    const { elapsed } = this.simulation.machine;
    const run: JobRun = {
      elapsed,
      wall: this.wall,
      serves: due.length,
      status: undefined,
      simulated: true,
      complaint: undefined,
    };
    job.onExit = (status): void => {
      run.status = status;
      run.simulated = job.simulated;
      run.complaint = job.complaint;
    };
    this.books.ran?.(this.index, line, run);
    for (const tm of due) {
      const cell = this.books.cell(this.index, line, tm.tm_minutes, elapsed);
      // One run may serve both passes of a minute that came twice.
      if (cell.runs.at(-1) !== run)
        cell.runs = cell.runs.length === 0 ? [run] : [...cell.runs, run];
    }
  }
}
