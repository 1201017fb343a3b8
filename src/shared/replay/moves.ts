/** The ways to move. Each returns a new cursor, or undefined if there is nowhere to go. */
import { outlineOf } from "../debugger/outline.ts";
import type { ProgressTask } from "../progress.ts";
import {
  arrive,
  type Cursor,
  type Direction,
  indexesWhere,
  isResting,
  type Position,
  placed,
  snapshotAt,
} from "./cursor.ts";
import type { EngineReplay } from "./engine-replay.ts";

export interface MoveContext {
  readonly replays: readonly EngineReplay[];
  readonly duration: number;
  /** The numbers of the engines that keys move: all, or the one that is zoomed in on. */
  readonly active: readonly number[];
  readonly followsForks: boolean;
}

type Move = ProgressTask<Cursor | undefined>;
type StepMode = "into" | "over" | "out";
/** For one engine in one second, the numbers of the snapshots at which a move may stop. */
type Stops = (position: Position, engine: number) => number[];

function activeIn({ active }: MoveContext, cursor: Cursor): Position[] {
  return cursor.positions.filter((_, engine) => active.includes(engine));
}

function isAnyAwake(context: MoveContext, cursor: Cursor): boolean {
  return activeIn(context, cursor).some((position) => !isResting(position));
}

/** The nearest other second in which an active engine's machine does anything. */
function* adjacentSecond(context: MoveContext, cursor: Cursor, direction: Direction): Move {
  const { replays, active, duration } = context;
  if (direction > 0) {
    const next = Math.min(...activeIn(context, cursor).map(({ second }) => second.until));
    return next < duration ? yield* arrive(replays, next) : undefined;
  }
  if (cursor.elapsed === 0) return undefined;
  let latest = 0;
  for (const replay of replays.filter((_, engine) => active.includes(engine))) {
    const { busy } = yield* replay.at(cursor.elapsed - 1);
    latest = Math.max(latest, busy);
  }
  return yield* arrive(replays, latest);
}

/** The deepest call in which a step from this position may stop. */
function depthLimit(position: Position, mode: StepMode): number {
  if (mode === "into") return Infinity;
  const depth = isResting(position) ? 1 : snapshotAt(position).depth;
  return Math.max(1, mode === "over" ? depth : depth - 1);
}

/** Moves each engine to its next stop. In a second that is new to it, that is the first. */
function stepForward(
  context: MoveContext,
  cursor: Cursor,
  stops: Stops,
  isNewSecond: boolean,
): Cursor | undefined {
  const moved = placed(context.active, cursor, (position, engine) =>
    stops(position, engine).find((index) => isNewSecond || index > position.index),
  );
  return isAnyAwake(context, moved) ? moved : undefined;
}

/**
 * Undoes `stepForward`. Every engine that is awake goes back. One that had less to do in this
 * second, and is resting, joins in once the others have come back as far.
 */
function stepBackward(
  context: MoveContext,
  from: Cursor,
  stops: Stops,
  isNewSecond: boolean,
): Cursor | undefined {
  const { active } = context;
  const cursor = isNewSecond ? placed(active, from, () => undefined) : from;
  const passed = cursor.positions.map((position, engine) =>
    stops(position, engine).filter((index) => index < position.index),
  );
  const most = Math.max(...active.map((engine) => passed[engine]?.length ?? 0));
  if (most === 0) return undefined;
  return placed(active, cursor, (position, engine) => {
    const previous = isResting(position) ? passed[engine]?.[most - 1] : passed[engine]?.at(-1);
    return previous ?? position.index;
  });
}

/** One statement on, in every active engine that is awake. When all are asleep, time moves. */
export function step(
  context: MoveContext,
  start: Cursor,
  mode: StepMode,
  direction: Direction,
): Move {
  const limits = start.positions.map((position) => depthLimit(position, mode));
  // A lesson may have stopped in a child. Stepping goes on in it, even if forks are not followed.
  const pids = start.positions.map((position) => snapshotAt(position).pid);
  const stops: Stops = ({ snapshots }, engine) =>
    indexesWhere(snapshots, ({ inDaemon, pid, depth }) => {
      const isFollowed = inDaemon || context.followsForks || pid === pids[engine];
      return isFollowed && depth <= (limits[engine] ?? 1);
    });
  return stepTo(context, start, stops, direction);
}

/** On to the next step of the loop's outline. An engine without source goes by system calls. */
export function stepOutline(context: MoveContext, start: Cursor, direction: Direction): Move {
  const stops: Stops = ({ snapshots }, engine) => {
    const { steps } = outlineOf((context.replays[engine] as EngineReplay).engine);
    return indexesWhere(snapshots, ({ inDaemon, stack }) => {
      const statement = stack.at(-1);
      return inDaemon && (statement === undefined || steps.includes(statement));
    });
  };
  return stepTo(context, start, stops, direction);
}

function* stepTo(context: MoveContext, start: Cursor, stops: Stops, direction: Direction): Move {
  const stepWithin = direction > 0 ? stepForward : stepBackward;

  let moved = stepWithin(context, start, stops, false);
  let cursor = start;
  while (!moved) {
    const adjacent = yield* adjacentSecond(context, cursor, direction);
    if (!adjacent) return undefined;
    cursor = adjacent;
    moved = stepWithin(context, cursor, stops, true);
    yield cursor.elapsed / context.duration;
  }
  return moved;
}

/** The same second, with each daemon at the first step of its loop. */
export function atTopOfLoop({ replays }: MoveContext, cursor: Cursor): Cursor {
  return placed([...replays.keys()], cursor, ({ snapshots, index }, engine) => {
    const { openings } = outlineOf((replays[engine] as EngineReplay).engine);
    const top = snapshots.findIndex(({ stack }) => openings.some((step) => step === stack.at(-1)));
    return top < 0 ? index : top;
  });
}

/** The start of the next, or last, second in which an active daemon is awake. */
export function* wake(context: MoveContext, start: Cursor, direction: Direction): Move {
  const hasBegun = activeIn(context, start).some(({ snapshots, index }) =>
    snapshots.slice(0, index).some(({ inDaemon }) => inDaemon),
  );
  if (direction < 0 && hasBegun) return yield* arrive(context.replays, start.elapsed);
  let cursor = yield* adjacentSecond(context, start, direction);
  while (cursor && !isAnyAwake(context, cursor)) {
    yield cursor.elapsed / context.duration;
    cursor = yield* adjacentSecond(context, cursor, direction);
  }
  return cursor;
}

/** The next of some stops: in this second if one is left, or else in the second that is found. */
export function* seek(
  context: MoveContext,
  start: Cursor,
  direction: Direction,
  stops: (position: Position) => number[],
  findSecond: () => ProgressTask<number | undefined>,
): Move {
  const inOrder = (position: Position): number[] =>
    position.snapshots.length > 0 ? stops(position).sort((a, b) => (a - b) * direction) : [];
  const here = placed(context.active, start, (position) =>
    inOrder(position).find((index) => (index - position.index) * direction > 0),
  );
  if (isAnyAwake(context, here)) return here;

  const second = yield* findSecond();
  if (second === undefined) return undefined;
  const there = yield* arrive(context.replays, second);
  return placed(context.active, there, (position) => inOrder(position)[0]);
}

/** Where jobs start. Unless forks are followed, that is where the daemon forks for them. */
export function jobStops({ followsForks }: MoveContext, { snapshots, second }: Position): number[] {
  const starts = second.jobs.map(({ snapshot }) => snapshot);
  if (followsForks) return starts;
  const forks = starts.map((start) =>
    snapshots.findLastIndex(({ inDaemon }, index) => inDaemon && index <= start),
  );
  return forks.filter((index) => index >= 0);
}
