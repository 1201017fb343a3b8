import { probe } from "../debugger/probe.ts";
import type { Engine, ParsedLine } from "../engine/engine.ts";
import type { Process } from "../kernel/process.ts";
import { minutesIn } from "../libc/minute-list.ts";
import type { Origin } from "../libc/stdio.ts";
import { doOneSlice, type ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Costs, Event } from "../simulation/events.ts";
import type { RunningCommand } from "../simulation/job-tracker.ts";
import { Simulation } from "../simulation/simulation.ts";
import { gmtime, MINUTE, type Tm, type time_t } from "../time/calendar.ts";
import { zoneOrUtc } from "../time/zone.ts";
import { DaemonHistory } from "./daemon-history.ts";
import { DecisionLog, type LoggedDecision } from "./decision-log.ts";
import type { ClockPass, JobRun, MinuteHistory, TableLine } from "./due-minute.ts";
import { JobStories } from "./ending/stories.ts";
import { runAWhile } from "./meddling.ts";
import { type Disturbance, MinuteWalker } from "./minute-walker.ts";
import type { RunMatcher } from "./run-matcher.ts";
import { requireRoomFor } from "./settle-window.ts";
import { type TableOnDisk, TableTracker } from "./table-tracker.ts";

/** What a view of the run asks to be told as it goes. Engines are given by their number. */
export interface RunListener {
  /** Whether a line is of interest. By default, all are. */
  wants?(line: TableLine): boolean;
  /** Whether all that is of interest is known of an engine, so that it need not be run further. */
  isFinishedWith?(engine: number): boolean;
  ran?(engine: number, line: TableLine, run: JobRun): void;
  passed?(engine: number, minute: number, pass: ClockPass): void;
  woke?(engine: number, elapsed: number): void;
  disturbed?(engine: number, disturbance: Disturbance): void;
  /** The daemon has gone, or begun an endless loop; or else there is a working one again. */
  working?(engine: number, elapsed: number, isWorking: boolean): void;
  /** A table has been found on the disk, where it was put in the elapsed second `written`. */
  tableRead?(engine: number, name: string, version: TableOnDisk, written: number): void;
  /** The daemon has parsed a table. */
  loaded?(engine: number, name: string, elapsed: number): void;
}

/** How things stood when the scenario ended. */
export interface FinalState {
  readonly clock: time_t;
  readonly costs: Costs;
  /** What the simulator had to say for itself. */
  readonly events: readonly Event[];
}

/** A history's lists may be shared, so they are never changed. Most get only one item. */
function withAdded<Item>(items: readonly Item[], item: Item): Item[] {
  return items.length === 0 ? [item] : [...items, item];
}

/**
 * Runs one engine. Beside it, works out from the tables on its disk what each minute should bring.
 */
export class WatchedEngine {
  readonly simulation: Simulation;
  readonly tables: TableTracker;
  readonly decisions: DecisionLog;
  readonly disturbances: Disturbance[] = [];
  readonly daemon: DaemonHistory;
  atEnd: FinalState | undefined = undefined;
  /** The elapsed second of the last try that the daemon has planned for any open minute. */
  lastRetry = -1;
  /** The most seconds by which a job has set the clock, or a table has asked to delay a run. */
  private movedByTables = 0;
  private readonly stories: JobStories;
  private readonly minutes: MinuteWalker;
  private readonly linesByOrigin = new WeakMap<Origin, TableLine>();
  private isWorking = true;

  constructor(
    plan: Plan,
    engine: Engine,
    private readonly index: number,
    private readonly matcher: RunMatcher,
    private readonly listener: RunListener,
  ) {
    // The simulation can go on past the end, for `stepOvertime`. The scenario's events cannot.
    const events = plan.events.filter(({ after }) => after < plan.duration);
    const endless = { ...plan, events, duration: Infinity };
    this.simulation = new Simulation(endless, engine, { events: ["hang", "notice"] });
    const { machine } = this.simulation;
    this.tables = new TableTracker(
      this.simulation,
      (table, origin) => matcher.findLine(table, origin),
      (name, version, written) => {
        for (const { delay = 0 } of version.lines.values()) this.noteMove(delay * MINUTE);
        listener.tableRead?.(index, name, version, written);
      },
    );
    this.daemon = new DaemonHistory(this.simulation);
    this.stories = new JobStories(this.simulation);
    this.decisions = new DecisionLog(machine, engine, {
      wants: (origin) => this.isWanted(origin),
      decided: (decision) => this.noteRetry(decision),
    });
    this.minutes = new MinuteWalker(machine, {
      minute: (tm, time, elapsed, how) => this.noteMinute(tm, time, elapsed, how),
      disturbed: (disturbance) => this.noteDisturbance(disturbance),
    });
    this.simulation.afterEvents = (): void => {
      if (!this.atEnd) this.walkBefore(machine.elapsed);
    };
    this.simulation.observe({
      jobStarted: (job, shell) => this.noteRun(job, shell),
      mailed: (process, to) => this.stories.noteMail(process, to),
      loaded: (file) => this.noteLoad(file),
      clockStepped: (seconds) => {
        if (this.atEnd) return;
        if (machine.scheduler.current) this.noteMove(Math.abs(seconds));
        // A step that the plan has no room for ends this run, so it need not be walked.
        if (this.movedByTables <= (plan.movedByTables ?? 0)) this.minutes.clockStepped(seconds);
      },
      clockRead: () => this.daemon.noteReading(),
      daemonEnded: () => this.noteDeath(),
      executed: (process) => {
        this.daemon.noteProgram(process);
        this.stories.noteProgram(process);
      },
    });
  }

  /** Lives through the seconds before `until`, with a pause after each slice of work. */
  *runUntil(until: number): ProgressTask<void> {
    const { simulation, decisions } = this;
    const hasArrived = (): boolean => simulation.next >= until;
    for (;;) {
      probe.during(decisions, decisions.armed, () => doOneSlice(hasArrived, () => this.step()));
      requireRoomFor(this.matcher.plan, this.movedByTables);
      if (hasArrived()) break;
      yield 0;
    }
    if (!simulation.halted) this.minutes.walkUntil(until - 1);
  }

  /** Goes on for a while unwatched, in case a later job sets the clock back over what is known. */
  lookOut(): void {
    const { simulation, matcher } = this;
    runAWhile(simulation, matcher.plan.duration);
    requireRoomFor(matcher.plan, this.movedByTables);
  }

  /** To be called when the scenario has ended. */
  finish(elapsed: number): void {
    const { machine, costs } = this.simulation;
    const events = this.simulation.takeEvents();
    this.atEnd = { clock: machine.epoch + elapsed, costs: { ...costs }, events };
  }

  /** Lives through one more busy second after the end, to see which owed runs would come. */
  stepOvertime(): void {
    probe.during(this.decisions, this.decisions.armed, () => this.simulation.step());
  }

  /** Walks the minutes up to a second in which the daemon has yet to run. */
  private walkBefore(second: number): void {
    // If the daemon is about to draw random times, what is due in this second is not yet known.
    this.minutes.walkUntil(this.tables.isRandom ? second - 1 : second);
  }

  private step(): void {
    const { simulation } = this;
    const second = simulation.next;
    const { wakeups } = simulation.costs;
    // A minute that begins in the second of a scenario's event is walked after that event.
    if (simulation.actsAt(second)) this.minutes.walkUntil(second - 1);
    else this.walkBefore(second);
    simulation.step();
    if (simulation.costs.wakeups > wakeups) this.listener.woke?.(this.index, second);
    const isWorking = simulation.daemon !== undefined && simulation.daemon.state !== "spinning";
    if (isWorking !== this.isWorking) this.listener.working?.(this.index, second, isWorking);
    this.isWorking = isWorking;
  }

  /** The history of a line's minute under this engine. Asking for it opens that minute. */
  private historyOf(line: TableLine, minute: number, elapsed: number): MinuteHistory {
    return this.matcher.touch(line, minute, elapsed).histories[this.index] as MinuteHistory;
  }

  private noteMove(seconds: number): void {
    this.movedByTables = Math.max(this.movedByTables, seconds);
  }

  private noteLoad(file: string): void {
    this.tables.noteLoad(file);
    const name = this.tables.nameOf(file);
    if (name) this.listener.loaded?.(this.index, name, this.simulation.machine.elapsed);
  }

  private noteDisturbance(disturbance: Disturbance): void {
    this.disturbances.push(disturbance);
    this.listener.disturbed?.(this.index, disturbance);
  }

  private get wall(): number {
    const { clock, zone } = this.simulation.machine;
    return zone.wall(clock);
  }

  private noteDeath(): void {
    this.daemon.noteDeath();
    if (this.atEnd) return;
    const { elapsed } = this.simulation.machine;
    const description = "the daemon died";
    this.noteDisturbance({ kind: "death", elapsed, from: this.wall, to: this.wall, description });
  }

  /** Whether a line matches a minute. One with a zone of its own can match only a real instant. */
  private isDue(parsed: ParsedLine, tm: Tm, time: time_t, how: ClockPass["how"]): boolean {
    if (!parsed.zone) return parsed.matches(tm);
    const zone = zoneOrUtc(parsed.zone, this.simulation.machine.zone);
    return how !== "gap" && parsed.matches(zone.localtime(time));
  }

  private passAt(elapsed: number, how: ClockPass["how"]): ClockPass {
    const { daemon } = this;
    return {
      elapsed,
      how,
      daemon: daemon.stateAt(elapsed),
      readings: daemon.readings,
      unloaded: false,
    };
  }

  /** Adds a pass to the history of each line that is due in this minute. */
  private noteMinute(tm: Tm, time: time_t, elapsed: number, how: ClockPass["how"]): void {
    const { tables, listener } = this;
    const pass = this.passAt(elapsed, how);
    listener.passed?.(this.index, tm.tm_minutes, pass);
    const candidates = tables.candidates(tm.tm_min);
    if (candidates.length === 0) return;
    // Matching calls the engine's own code, which the debugger must not take for the daemon's.
    probe.aside(() => {
      for (const { line, parsed } of candidates) {
        if (listener.wants?.(line) === false || !this.isDue(parsed, tm, time, how)) continue;
        const history = this.historyOf(line, tm.tm_minutes, elapsed);
        const isLoaded = tables.loaded.get(line.table)?.version.lines.has(line.key);
        history.passes = withAdded(history.passes, isLoaded ? pass : { ...pass, unloaded: true });
      }
    });
  }

  /** The line that a job came from. If the engine does not say, it is found by its command. */
  private lineOf(origin: Origin, command: string, due: number | undefined): TableLine | undefined {
    if (origin.file === "") {
      const candidates = this.tables.candidates(gmtime((due ?? 0) * 60).tm_min);
      return candidates.find(({ parsed }) => parsed.command.trim() === command.trim())?.line;
    }
    let line = this.linesByOrigin.get(origin);
    if (!line) {
      line = this.matcher.findLine(this.tables.nameOf(origin.file) ?? origin.file, origin);
      this.linesByOrigin.set(origin, line);
    }
    return line;
  }

  private isWanted(origin: Origin): boolean {
    if (!this.listener.wants) return true;
    const line = this.lineOf(origin, "", undefined);
    return !line || this.listener.wants(line);
  }

  /** Adds a run to the history of each minute that it serves. */
  private noteRun(job: RunningCommand, shell: Process): void {
    if (!job.purpose) return;
    const { origin } = job.purpose;
    const due = minutesIn(job.purpose.due);
    const line = this.lineOf(origin, job.command, due[0]);
    if (!line) return;
    if (this.listener.wants) this.stories.noteStart(line);
    if (this.listener.wants?.(line) === false) return;

    const { elapsed } = this.simulation.machine;
    const run: JobRun = {
      elapsed,
      wall: this.wall,
      serves: Math.max(1, due.length),
      status: undefined,
      simulated: true,
      complaint: undefined,
      story: this.listener.wants ? this.stories.begin(line, job, shell) : undefined,
    };
    job.onExit = (status): void => {
      run.status = status;
      run.simulated = job.simulated;
      run.complaint = job.complaint;
    };
    if (this.atEnd) return this.noteUpcoming(line, due, run);
    this.listener.ran?.(this.index, line, run);
    if (due.length === 0) this.noteBootRun(line, run);
    for (const minute of due) {
      const history = this.historyOf(line, minute, elapsed);
      // One run may serve both passes of a minute that came twice, and still counts once.
      if (history.runs.at(-1) !== run) history.runs = withAdded(history.runs, run);
    }
  }

  /** A minute whose job is to be tried again stays open until then, however long that takes. */
  private noteRetry({ cause, origin, from: minute, elapsed, wait }: LoggedDecision): void {
    if (cause !== "retried" || !origin || wait === undefined) return;
    const line = this.lineOf(origin, "", undefined);
    if (!line || !this.matcher.open.find(line, minute)) return;
    this.lastRetry = Math.max(this.lastRetry, elapsed + wait);
    if (!this.atEnd) this.historyOf(line, minute, elapsed + wait);
  }

  /** An @reboot job serves no minute of the clock, and belongs to the one in which it starts. */
  private noteBootRun(line: TableLine, run: JobRun): void {
    const { elapsed, wall } = run;
    const history = this.historyOf(line, Math.floor(wall / 60), elapsed);
    history.passes = withAdded(history.passes, this.passAt(elapsed, "boot"));
    history.runs = withAdded(history.runs, run);
  }

  private noteUpcoming(line: TableLine, due: readonly number[], run: JobRun): void {
    for (const minute of due) {
      const history = this.matcher.open.find(line, minute)?.histories[this.index];
      if (!history || history.upcoming || history.passes.length <= history.runs.length) continue;
      if (!this.hasComeAgain(minute)) history.upcoming = run;
    }
  }

  /**
   * Whether a minute has begun since the scenario ended. A run for it is then for that new pass.
   */
  private hasComeAgain(minute: number): boolean {
    const { zone, clock } = this.simulation.machine;
    const end = this.atEnd?.clock ?? Infinity;
    return zone.instants(minute * 60).some((time) => time >= end && time <= clock);
  }
}
