import type { Cause } from "../analysis/causes.ts";
import type { TableLine } from "../analysis/due-minute.ts";
import type { Engine } from "../engine/engine.ts";
import { DAY } from "../kernel/calendar.ts";
import { finish, type ProgressTask } from "../progress.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import type { Scenario, ScenarioEvent } from "../scenario/types.ts";
import { countLines } from "../simulation/tables.ts";
import { formatDuration } from "../words.ts";
import { Breakpoints } from "./breakpoints.ts";
import {
  arrive,
  type Cursor,
  type Direction,
  findStep,
  jobSteps,
  type Moving,
  placed,
  seek,
} from "./cursor.ts";
import { EngineReplay } from "./engine-replay.ts";
import { TimelineIndex } from "./timeline-index.ts";

export type Intervention = Omit<ScenarioEvent, "after">;

interface Timed {
  readonly elapsed: number;
  readonly event: ScenarioEvent;
}

/** One possible future: the scenario with some interventions, run on some engines. */
class World {
  readonly plan: Plan;
  readonly replays: readonly EngineReplay[];
  private surveyed: TimelineIndex | undefined = undefined;

  constructor(
    base: Plan,
    readonly engines: readonly Engine[],
    readonly interventions: readonly Timed[],
  ) {
    const { lesson: _, ...scenario } = base.scenario;
    const events = [...(scenario.events ?? []), ...interventions.map(({ event }) => event)];
    this.plan = interventions.length === 0 ? base : planScenario({ ...scenario, events });
    this.replays = engines.map((engine) => new EngineReplay(this.plan, engine));
  }

  get survey(): TimelineIndex {
    this.surveyed ??= new TimelineIndex(this.plan, this.engines);
    return this.surveyed;
  }
}

/** A sitting at the stepper. Anything that takes time is Work, and changes nothing until it has finished. */
export class Session implements Moving {
  cursor: Cursor;
  zoomed: number | undefined = undefined;
  followsForks = false;
  readonly breakpoints = new Breakpoints();
  templates: Readonly<Record<string, string>>;
  private world: World;
  private readonly undone: {
    readonly interventions: readonly Timed[];
    readonly elapsed: number;
  }[] = [];
  private saved: string;
  private readonly glimpse: Cursor;

  constructor(
    private readonly base: Plan,
    engines: readonly Engine[],
  ) {
    this.world = new World(base, engines, []);
    this.templates = base.scenario.templates ?? {};
    this.saved = this.changes;
    const positions = this.replays
      .map((lane) => lane.glimpse())
      .map((second) => ({ second, steps: second.steps, index: 0 }));
    this.cursor = this.glimpse = { elapsed: 0, positions };
  }

  /** Whether the cursor can be drawn, but not yet moved from. */
  get rough(): boolean {
    return this.cursor === this.glimpse;
  }

  sharpen(): void {
    if (this.rough) this.cursor = finish(arrive(this, 0));
  }

  get plan(): Plan {
    return this.world.plan;
  }

  get engines(): readonly Engine[] {
    return this.world.engines;
  }

  get replays(): readonly EngineReplay[] {
    return this.world.replays;
  }

  get timeline(): TimelineIndex {
    return this.world.survey;
  }

  get duration(): number {
    return this.plan.duration;
  }

  get active(): readonly number[] {
    return this.zoomed === undefined ? [...this.engines.keys()] : [this.zoomed];
  }

  get intervened(): boolean {
    return this.world.interventions.length > 0;
  }

  get unsaved(): boolean {
    return this.saved !== this.changes;
  }

  /** The scenario that replays this sitting. */
  get scenario(): Scenario {
    return {
      ...this.plan.scenario,
      ...(Object.keys(this.templates).length > 0 && { templates: this.templates }),
    };
  }

  /** Gets the first week ready for jumps. With a large table, that would itself hold up the keys. */
  *prepare(): ProgressTask<void> {
    if (countLines(this.plan) > 100) return;
    yield* this.timeline.extend(7 * DAY);
    for (const lane of this.replays) yield* lane.scout();
  }

  markSaved(): void {
    this.saved = this.changes;
  }

  goTo(elapsed: number): ProgressTask<Cursor> {
    return arrive(this, Math.max(0, Math.min(this.duration - 1, elapsed)));
  }

  *end(): ProgressTask<Cursor> {
    return placed(
      { active: [...this.engines.keys()] },
      yield* this.goTo(Infinity),
      () => undefined,
    );
  }

  job(direction: Direction): ProgressTask<Cursor | undefined> {
    const further = (): ProgressTask<number | undefined> =>
      this.timeline.nextJob(this.active, this.cursor.elapsed, direction);
    return seek(this, this.cursor, direction, (position) => jobSteps(this, position), further);
  }

  breakpoint(direction: Direction): ProgressTask<Cursor | undefined> {
    return seek(
      this,
      this.cursor,
      direction,
      ({ second }) => this.breakpoints.stopsIn(second),
      () => this.scan(direction),
    );
  }

  /** Each engine that decided something in that second stands at the statement where it did. */
  *disagreement(direction: Direction): ProgressTask<Cursor | undefined> {
    const second = yield* this.timeline.nextDisagreement(this.cursor.elapsed, direction);
    const parting = this.timeline.disagreements.get(second ?? -1);
    if (second === undefined || !parting) return undefined;
    return placed(this, yield* arrive(this, second), (position, lane) => {
      const { elapsed, statement, kind, sentence } = parting.outcomes[lane]?.cause ?? {};
      return elapsed === second && kind !== "on-time"
        ? findStep(position, [statement], parting.line.origin, sentence)
        : undefined;
    });
  }

  /** The very step at which a cause can be seen. */
  *cause(
    lane: number,
    { elapsed, statement, sentence }: Cause,
    line: TableLine,
  ): ProgressTask<Cursor> {
    let cursor = yield* this.goTo(elapsed);
    // A daemon that wakes at second 1 deals with a minute just after it begins.
    if (
      !cursor.positions[lane]?.steps.length &&
      cursor.positions[lane]?.second.until === elapsed + 1
    )
      cursor = yield* this.goTo(elapsed + 1);
    return placed(
      { active: [lane] },
      cursor,
      (position) => findStep(position, [statement], line.origin, sentence) ?? position.index,
    );
  }

  /** Adds events at the cursor's second, and drops the interventions that came after it. */
  *intervene(...interventions: readonly Intervention[]): ProgressTask<Cursor> {
    const { elapsed } = this.cursor;
    const before = this.world.interventions;
    const added = interventions.map((event) => ({
      elapsed,
      event: { after: formatDuration(elapsed), ...event },
    }));
    yield* this.enter(
      new World(this.base, this.engines, [
        ...before.filter((each) => each.elapsed <= elapsed),
        ...added,
      ]),
      elapsed,
    );
    this.undone.push({ interventions: before, elapsed });
    return this.cursor;
  }

  *undo(): ProgressTask<Cursor | undefined> {
    const last = this.undone.at(-1);
    if (!last) return undefined;
    yield* this.enter(new World(this.base, this.engines, last.interventions), last.elapsed);
    this.undone.pop();
    return this.cursor;
  }

  *choose(engines: readonly Engine[]): ProgressTask<Cursor> {
    yield* this.enter(new World(this.base, engines, this.world.interventions), this.cursor.elapsed);
    this.zoomed = undefined;
    return this.cursor;
  }

  private get changes(): string {
    return JSON.stringify([this.world.interventions, this.templates]);
  }

  private *enter(world: World, elapsed: number): ProgressTask<void> {
    this.cursor = yield* arrive(world, elapsed);
    this.world = world;
  }

  private *scan(direction: Direction): ProgressTask<number | undefined> {
    let best: number | undefined;
    for (const lane of this.active) {
      const found = yield* this.breakpoints.scan(
        this.plan,
        this.engines[lane] as Engine,
        this.cursor.elapsed,
        direction,
        best ?? this.duration,
      );
      if (found !== undefined && (best === undefined || (found - best) * direction < 0))
        best = found;
    }
    return best;
  }
}
