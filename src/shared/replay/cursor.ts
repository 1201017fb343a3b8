/** Where the stepper is, and the ways to move. Each move returns a new cursor, or undefined if there is nowhere to go. */
import type { Statement } from "../debugger/probe.ts";
import type { Origin } from "../libc/stdio.ts";
import type { ProgressTask } from "../progress.ts";
import type { EngineReplay } from "./engine-replay.ts";
import type { RecordedSecond, Snapshot } from "./recorded-second.ts";

export type Direction = 1 | -1;

/** One engine at the cursor. */
export interface Position {
  readonly second: RecordedSecond;
  /** The steps of the cursor's second, if the engine is awake in it. */
  readonly steps: readonly Snapshot[];
  /** The step that is about to run. Past the last, the engine is at rest. */
  readonly index: number;
}

export interface Cursor {
  readonly elapsed: number;
  readonly positions: readonly Position[];
}

export interface Moving {
  readonly replays: readonly EngineReplay[];
  readonly duration: number;
  /** The lanes that keys move: all, or the one that is zoomed in on. */
  readonly active: readonly number[];
  readonly followsForks: boolean;
}

export const isResting = ({ steps, index }: Position): boolean => index >= steps.length;
export const stepAt = ({ steps, index, second }: Position): Snapshot => steps[index] ?? second.rest;

const NO_STEPS: readonly Snapshot[] = [];

/** Each engine at the first of its daemon's steps in that second. */
export function* arrive(
  { replays }: Pick<Moving, "replays">,
  elapsed: number,
): ProgressTask<Cursor> {
  const positions: Position[] = [];
  for (const [done, lane] of replays.entries()) {
    const work = lane.at(elapsed);
    let next = work.next();
    for (; !next.done; next = work.next()) yield (done + next.value) / replays.length;
    const steps = next.value.from === elapsed ? next.value.steps : NO_STEPS;
    const first = steps.findIndex((step) => step.inDaemon);
    positions.push({ second: next.value, steps, index: first < 0 ? steps.length : first });
  }
  return { elapsed, positions };
}

/** The cursor with each active engine at the step chosen for it, or at rest if none is. */
export function placed(
  moving: Pick<Moving, "active">,
  cursor: Cursor,
  choose: (position: Position, lane: number) => number | undefined,
): Cursor {
  const positions = cursor.positions.map((position, lane) => {
    if (!moving.active.includes(lane)) return position;
    const index = choose(position, lane) ?? -1;
    return { ...position, index: index < 0 ? position.steps.length : index };
  });
  return { elapsed: cursor.elapsed, positions };
}

const activeIn = (moving: Moving, cursor: Cursor): Position[] =>
  moving.active.map((lane) => cursor.positions[lane] as Position);
const anyAwake = (moving: Moving, cursor: Cursor): boolean =>
  activeIn(moving, cursor).some((position) => !isResting(position));

/** The nearest other second in which an active engine's machine does anything. */
function* adjacent(
  moving: Moving,
  cursor: Cursor,
  direction: Direction,
): ProgressTask<Cursor | undefined> {
  if (direction > 0) {
    const next = Math.min(...activeIn(moving, cursor).map(({ second }) => second.until));
    return next < moving.duration ? yield* arrive(moving, next) : undefined;
  }
  if (cursor.elapsed === 0) return undefined;
  let latest = 0;
  for (const lane of moving.active)
    latest = Math.max(
      latest,
      (yield* (moving.replays[lane] as EngineReplay).at(cursor.elapsed - 1)).busy,
    );
  return yield* arrive(moving, latest);
}

/** One statement on, in every active engine that is awake. When all have gone to sleep, time moves. */
export function* step(
  moving: Moving,
  start: Cursor,
  mode: "into" | "over" | "out",
  direction: Direction,
): ProgressTask<Cursor | undefined> {
  const limits = start.positions.map((position) => {
    const depth = isResting(position) ? 1 : stepAt(position).depth;
    return mode === "into" ? Infinity : Math.max(1, mode === "over" ? depth : depth - 1);
  });
  const stops =
    (lane: number) =>
    (each: Snapshot): boolean =>
      (each.inDaemon || moving.followsForks) && each.depth <= (limits[lane] ?? 1);

  function forward(cursor: Cursor, fresh: boolean): Cursor | undefined {
    const moved = placed(moving, cursor, ({ steps, index }, lane) =>
      steps.findIndex((each, at) => (fresh || at > index) && stops(lane)(each)),
    );
    return anyAwake(moving, moved) ? moved : undefined;
  }

  // Going forward, the engine with the most to do in a second moves last. So going back, it moves first.
  function backward(from: Cursor, fresh: boolean): Cursor | undefined {
    const cursor = fresh ? placed(moving, from, () => undefined) : from;
    const behind = cursor.positions.map(({ steps, index }, lane) =>
      steps.flatMap((each, at) => (at < index && stops(lane)(each) ? at : [])),
    );
    const most = Math.max(...moving.active.map((lane) => behind[lane]?.length ?? 0));
    return most > 0
      ? placed(moving, cursor, ({ index }, lane) =>
          behind[lane]?.length === most ? behind[lane]?.at(-1) : index,
        )
      : undefined;
  }

  const move = direction > 0 ? forward : backward;
  let moved = move(start, false);
  for (let cursor: Cursor | undefined = start; !moved; yield cursor.elapsed / moving.duration) {
    cursor = yield* adjacent(moving, cursor, direction);
    if (!cursor) return undefined;
    moved = move(cursor, true);
  }
  return moved;
}

/** The start of the next, or last, second in which an active daemon is awake. */
export function* wake(
  moving: Moving,
  start: Cursor,
  direction: Direction,
): ProgressTask<Cursor | undefined> {
  const isBegun = activeIn(moving, start).some(({ steps, index }) =>
    steps.slice(0, index).some((each) => each.inDaemon),
  );
  if (direction < 0 && isBegun) return yield* arrive(moving, start.elapsed);
  let cursor = yield* adjacent(moving, start, direction);
  while (cursor && !anyAwake(moving, cursor)) {
    yield cursor.elapsed / moving.duration;
    cursor = yield* adjacent(moving, cursor, direction);
  }
  return cursor;
}

/** The next of some chosen steps: in this second if one is left, or else in the second that `further` finds. */
export function* seek(
  moving: Moving,
  start: Cursor,
  direction: Direction,
  chosen: (position: Position) => number[],
  further: () => ProgressTask<number | undefined>,
): ProgressTask<Cursor | undefined> {
  const nearest = (indexes: number[]): number | undefined =>
    indexes.sort((a, b) => (a - b) * direction)[0];
  const among = (position: Position): number[] =>
    position.steps.length > 0 ? chosen(position) : [];
  const here = placed(moving, start, (position) =>
    nearest(among(position).filter((index) => (index - position.index) * direction > 0)),
  );
  if (anyAwake(moving, here)) return here;
  const second = yield* further();
  return second === undefined
    ? undefined
    : placed(moving, yield* arrive(moving, second), (position) => nearest(among(position)));
}

/** The steps at which jobs start. Unless forks are followed, those at which the daemon forks for them. */
export function jobSteps({ followsForks }: Moving, { steps, second }: Position): number[] {
  return second.jobs.map((job) =>
    followsForks
      ? job.step
      : steps.findLastIndex((each, index) => index <= job.step && each.inDaemon),
  );
}

/** The first step at a statement. Given a choice, it is for this table line, and has the values that a cause quotes. */
export function findStep(
  { steps }: Position,
  sites: readonly (Statement | undefined)[],
  origin?: Origin,
  cause = "",
): number | undefined {
  const there = steps.flatMap((each, index) => (sites.includes(each.stack.at(-1)) ? index : []));
  const forLine = there.filter((index) => origin && steps[index]?.origin?.text === origin.text);
  const choice = forLine.length > 0 ? forLine : there;
  return choice.find((index) => cause.endsWith(steps[index]?.remark ?? "")) ?? choice[0];
}
