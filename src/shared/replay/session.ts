import type { Cause } from "../analysis/causes/cause.ts";
import type { TableLine } from "../analysis/due-minute.ts";
import type { Engine } from "../engine/engine.ts";
import { addTurn, formatSchedule, turnsBetween } from "../programs/schedule.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { withSchedule } from "../scenario/plan.ts";
import type { Scenario, ScenarioEvent } from "../scenario/types.ts";
import { countLines } from "../simulation/scenario-tables.ts";
import { DAY } from "../time/calendar.ts";
import { formatDuration } from "../words.ts";
import { type AddedEvent, Branch } from "./branch.ts";
import { Breakpoints } from "./breakpoints.ts";
import type { Position } from "./cursor.ts";
import {
  arrive,
  type Cursor,
  type Direction,
  findSnapshot,
  indexesWhere,
  isResting,
  placed,
  snapshotAt,
} from "./cursor.ts";
import type { EngineReplay } from "./engine-replay.ts";
import { atTopOfLoop, jobStops, type MoveContext, seek } from "./moves.ts";
import type { TimelineIndex } from "./timeline-index.ts";

export type Intervention = Omit<ScenarioEvent, "after">;

interface UndoPoint {
  readonly added: readonly AddedEvent[];
  readonly elapsed: number;
  readonly positions?: readonly Position[];
}

/** With more lines than this, preparing for jumps is slow. */
const LINES_PREPARED = 100;

/** Each engine at the top of its loop, with nothing recorded before or after. */
function previewOf(replays: readonly EngineReplay[]): Cursor {
  const positions = replays.map((replay) => {
    const second = replay.preview();
    return { second, snapshots: second.snapshots, index: 0 };
  });
  return { elapsed: 0, positions };
}

/**
 * One use of the stepper, without its screen. Whatever takes time is a ProgressTask, and changes
 * nothing until it has finished.
 */
export class Session implements MoveContext {
  cursor: Cursor;
  /** Where the cursor was first put. */
  firstCursor: Cursor | undefined = undefined;
  zoomed: number | undefined = undefined;
  followsForks = false;
  readonly breakpoints = new Breakpoints();
  templates: Readonly<Record<string, string>>;
  /** The plan to which the user's acts are added. A lesson's page may have given it a schedule. */
  private base: Plan;
  private baseSchedule: string | undefined = undefined;
  private branch: Branch;
  /** For each intervention, the events that there were before it, and the second it was made in. */
  private readonly undoStack: UndoPoint[] = [];
  private savedChanges: string;
  private readonly preview: Cursor;

  constructor(
    private readonly original: Plan,
    engines: readonly Engine[],
  ) {
    this.base = original;
    this.branch = new Branch(original, engines, []);
    this.templates = original.scenario.templates ?? {};
    this.savedChanges = this.changes;
    this.preview = previewOf(this.replays);
    this.cursor = this.preview;
  }

  /** Whether the cursor has only that one statement, so that it can be drawn but not moved. */
  get isPreview(): boolean {
    return this.cursor === this.preview;
  }

  /** Records start-up, and puts the cursor at the top of each loop, if that is still to do. */
  *load(): ProgressTask<void> {
    if (!this.isPreview) return;
    this.firstCursor = atTopOfLoop(this, yield* arrive(this.replays, 0));
    this.cursor = this.firstCursor;
  }

  get plan(): Plan {
    return this.branch.plan;
  }

  get engines(): readonly Engine[] {
    return this.branch.engines;
  }

  /** Whether it is about a program by itself, and not about crons. */
  get isProgram(): boolean {
    return this.engines.every(({ program }) => program);
  }

  get replays(): readonly EngineReplay[] {
    return this.branch.replays;
  }

  get timeline(): TimelineIndex {
    return this.branch.timeline;
  }

  get duration(): number {
    return this.plan.duration;
  }

  get everyEngine(): readonly number[] {
    return [...this.engines.keys()];
  }

  get active(): readonly number[] {
    return this.zoomed === undefined ? this.everyEngine : [this.zoomed];
  }

  get added(): readonly AddedEvent[] {
    return this.branch.added;
  }

  get intervened(): boolean {
    return this.branch.added.length > 0;
  }

  get unsaved(): boolean {
    return this.savedChanges !== this.changes;
  }

  /** The scenario that replays this session. */
  get scenario(): Scenario {
    const { templates, plan } = this;
    return Object.keys(templates).length > 0 ? { ...plan.scenario, templates } : plan.scenario;
  }

  /** Gets the first week ready for jumps. */
  *prepare(): ProgressTask<void> {
    if (countLines(this.plan) > LINES_PREPARED) return;
    yield* this.timeline.extend(7 * DAY);
    for (const replay of this.replays) yield* replay.prepareCheckpoints();
  }

  markSaved(): void {
    this.savedChanges = this.changes;
  }

  goTo(elapsed: number): ProgressTask<Cursor> {
    return arrive(this.replays, Math.max(0, Math.min(this.duration - 1, elapsed)));
  }

  /** Goes to the end of a second, when everything that happens in it has happened. */
  *goToEndOf(elapsed: number): ProgressTask<Cursor> {
    return placed(this.everyEngine, yield* this.goTo(elapsed), () => undefined);
  }

  end(): ProgressTask<Cursor> {
    return this.goToEndOf(Infinity);
  }

  job(direction: Direction): ProgressTask<Cursor | undefined> {
    return seek(
      this,
      this.cursor,
      direction,
      (position) => jobStops(this, position),
      () => this.timeline.nextJob(this.active, this.cursor.elapsed, direction),
    );
  }

  breakpoint(direction: Direction): ProgressTask<Cursor | undefined> {
    return seek(
      this,
      this.cursor,
      direction,
      ({ second }) => this.breakpoints.stopsIn(second),
      () => this.nextBreakpoint(direction),
    );
  }

  /** Each engine that decided something in that second stands at the statement where it did. */
  *disagreement(direction: Direction): ProgressTask<Cursor | undefined> {
    const second = yield* this.timeline.nextDisagreement(this.cursor.elapsed, direction);
    const found = this.timeline.disagreements.get(second ?? -1);
    if (second === undefined || !found) return undefined;
    const there = yield* arrive(this.replays, second);
    return placed(this.active, there, (position, engine) => {
      const cause = found.outcomes[engine]?.cause;
      if (cause?.elapsed !== second || cause.kind === "on-time") return undefined;
      return findSnapshot(position, [cause.statement], found.line.origin, cause.sentence);
    });
  }

  /** The very statement at which a cause can be seen. */
  *cause(engine: number, cause: Cause, line: TableLine): ProgressTask<Cursor> {
    const { elapsed, statement, sentence } = cause;
    let cursor = yield* this.goTo(elapsed);
    // A daemon that wakes at second 1 deals with a minute just after it begins.
    const { snapshots, second } = cursor.positions[engine] ?? {};
    if (!snapshots?.length && second?.until === elapsed + 1) cursor = yield* this.goTo(elapsed + 1);
    return placed(
      [engine],
      cursor,
      (position) => findSnapshot(position, [statement], line.origin, sentence) ?? position.index,
    );
  }

  /** Adds events at the cursor's second, and drops those that were added at later seconds. */
  *intervene(...interventions: readonly Intervention[]): ProgressTask<Cursor> {
    const { elapsed, positions } = this.cursor;
    const before = this.branch.added;
    const kept = before.filter((each) => each.elapsed <= elapsed);
    const after = formatDuration(elapsed);
    const added = interventions.map((event) => ({ elapsed, event: { after, ...event } }));
    yield* this.enter(new Branch(this.base, this.engines, [...kept, ...added]), elapsed);
    this.undoStack.push({ added: before, elapsed, positions });
    const keepsPlace = interventions.some(({ run }) => run?.afterCalls);
    this.cursor = placed(this.everyEngine, this.cursor, ({ snapshots }, engine) => {
      const position = positions[engine];
      if (!position || position.snapshots.length === 0) return 0;
      // An engine that had been stepped through this second's work is shown after it again.
      if (isResting(position)) return undefined;
      return keepsPlace ? Math.min(position.index, snapshots.length) : 0;
    });
    return this.cursor;
  }

  /** Takes over the events that another session added. A faulty one is refused at once. */
  resume(added: readonly AddedEvent[]): ProgressTask<void> {
    return this.adopt(new Branch(this.base, this.engines, added));
  }

  /** Lets a lesson's page choose the order of a program's processes. The cursor must move next. */
  useSchedule(schedule: string | undefined): void {
    if (schedule === this.baseSchedule) return;
    this.baseSchedule = schedule;
    this.base = withSchedule(this.original, schedule);
    this.branch = new Branch(this.base, this.engines, this.branch.added);
  }

  /** Gives the next turn to this process. The cursor goes to the first statement after that. */
  *giveTurn(engine: number, pid: number): ProgressTask<Cursor> {
    const before = this.cursor;
    const { turns } = snapshotAt(before.positions[engine] as Position);
    const schedule = turnsBetween(turns.taken, turns.beforeSecond, turns.count);
    addTurn(schedule, pid);

    const cursor = yield* this.intervene({ schedule: formatSchedule(schedule) });
    this.cursor = placed([engine], cursor, ({ snapshots }) =>
      indexesWhere(snapshots, (each) => each.turns.count > turns.count).at(0),
    );
    return this.cursor;
  }

  /** Goes to a second of the run as it was before any intervention. `undo` brings them back. */
  *goToUnchanged(elapsed: number): ProgressTask<Cursor> {
    if (!this.intervened) return yield* this.goTo(elapsed);
    const before = { added: this.branch.added, elapsed: this.cursor.elapsed };
    yield* this.enter(new Branch(this.base, this.engines, []), elapsed);
    this.undoStack.push(before);
    return this.cursor;
  }

  *undo(): ProgressTask<Cursor | undefined> {
    const last = this.undoStack.at(-1);
    if (!last) return undefined;
    yield* this.enter(new Branch(this.base, this.engines, last.added), last.elapsed);
    this.undoStack.pop();
    // A turn is given in the middle of a second, and that is the place to come back to.
    const { positions } = last;
    if (this.isProgram && positions) {
      this.cursor = placed(this.everyEngine, this.cursor, ({ snapshots }, engine) =>
        Math.min(positions[engine]?.index ?? 0, snapshots.length),
      );
    }
    return this.cursor;
  }

  *choose(engines: readonly Engine[]): ProgressTask<Cursor> {
    yield* this.enter(new Branch(this.base, engines, this.branch.added), this.cursor.elapsed);
    this.zoomed = undefined;
    return this.cursor;
  }

  /** All that the user has changed, as text that can be compared. */
  private get changes(): string {
    return JSON.stringify([this.branch.added, this.templates]);
  }

  private *enter(branch: Branch, elapsed: number): ProgressTask<void> {
    this.cursor = yield* arrive(branch.replays, elapsed);
    this.branch = branch;
  }

  /** Enters a branch as if its events had been added one by one, so that each can be undone. */
  private *adopt(branch: Branch): ProgressTask<void> {
    const last = branch.added.at(-1);
    if (!last) return;
    yield* this.enter(branch, last.elapsed);
    for (const [index, { elapsed }] of branch.added.entries()) {
      this.undoStack.push({ added: branch.added.slice(0, index), elapsed });
    }
  }

  private *nextBreakpoint(direction: Direction): ProgressTask<number | undefined> {
    const { plan, cursor, breakpoints } = this;
    let nearest: number | undefined;
    for (const engine of this.engines.filter((_, index) => this.active.includes(index))) {
      const limit = nearest ?? plan.duration;
      const found = yield* breakpoints.search(plan, engine, cursor.elapsed, direction, limit);
      if (found === undefined) continue;
      if (nearest === undefined || (found - nearest) * direction < 0) nearest = found;
    }
    return nearest;
  }
}
