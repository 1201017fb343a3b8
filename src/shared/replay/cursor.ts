/** Where the stepper is: an elapsed second, and within it a snapshot for each engine. */
import type { Statement } from "../debugger/probe.ts";
import type { Origin } from "../libc/stdio.ts";
import { inTurn, type ProgressTask } from "../progress.ts";
import type { EngineReplay } from "./engine-replay.ts";
import type { RecordedSecond, Snapshot } from "./recorded-second.ts";

export type Direction = 1 | -1;

/** One engine at the cursor. */
export interface Position {
  readonly second: RecordedSecond;
  /** The snapshots of the cursor's second. There are none if nothing happens in it. */
  readonly snapshots: readonly Snapshot[];
  /** The one whose statement is about to run. Past the last, the engine is at rest. */
  readonly index: number;
}

export interface Cursor {
  readonly elapsed: number;
  readonly positions: readonly Position[];
}

export function isResting({ snapshots, index }: Position): boolean {
  return index >= snapshots.length;
}

export function snapshotAt({ snapshots, index, second }: Position): Snapshot {
  return snapshots[index] ?? second.atRest;
}

/** The numbers of the snapshots that pass a test. */
export function indexesWhere(
  snapshots: readonly Snapshot[],
  test: (snapshot: Snapshot) => boolean,
): number[] {
  return [...snapshots.keys()].filter((index) => test(snapshots[index] as Snapshot));
}

/** Each engine at its daemon's first statement in that second. */
export function* arrive(replays: readonly EngineReplay[], elapsed: number): ProgressTask<Cursor> {
  const seconds = yield* inTurn(replays, (replay) => replay.at(elapsed));
  const positions = seconds.map((second) => {
    const snapshots = second.from === elapsed ? second.snapshots : [];
    const first = snapshots.findIndex(({ inDaemon }) => inDaemon);
    return { second, snapshots, index: first < 0 ? snapshots.length : first };
  });
  return { elapsed, positions };
}

/** The cursor with each of these engines at the snapshot chosen for it, or at rest if none is. */
export function placed(
  engines: readonly number[],
  cursor: Cursor,
  choose: (position: Position, engine: number) => number | undefined,
): Cursor {
  const positions = cursor.positions.map((position, engine) => {
    if (!engines.includes(engine)) return position;
    return { ...position, index: choose(position, engine) ?? position.snapshots.length };
  });
  return { elapsed: cursor.elapsed, positions };
}

/**
 * The first snapshot at one of these statements. Where there is a choice, it takes one that deals
 * with the table line `origin`, and then one whose remark the sentence `cause` quotes.
 */
export function findSnapshot(
  { snapshots }: Position,
  statements: readonly (Statement | undefined)[],
  origin?: Origin,
  cause = "",
): number | undefined {
  const there = indexesWhere(snapshots, ({ stack }) => statements.includes(stack.at(-1)));
  const forLine = there.filter((index) => origin && snapshots[index]?.origin?.text === origin.text);
  const choice = forLine.length > 0 ? forLine : there;
  return choice.find((index) => cause.includes(snapshots[index]?.remark ?? "")) ?? choice[0];
}
