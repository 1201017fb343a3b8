import type { Trouble } from "../due-minute.ts";
import { SecondSet } from "./second-set.ts";

/** A minute that got no run. It is `skipped` if that is by design. */
export type Miss = "lost" | "skipped";

/**
 * What a track records. A trouble is recorded at its run, and a miss where it was due.
 *
 * - `moved-from` and `moved-to`: where a minute was due, and where its late or early run came.
 * - `lost-known` and `skipped-known`: the second in which a miss became certain.
 * - `repeated`: a wildcard job's run for a minute that came again.
 * - `pending`: a minute whose run comes after the end of the scenario.
 * - `not-due`: a minute that was due only as another engine reads the line.
 */
export type Happening =
  | Trouble
  | Miss
  | `${Miss}-known`
  | "run"
  | "wake-up"
  | "moved-from"
  | "moved-to"
  | "repeated"
  | "pending"
  | "not-due";

/** The elapsed seconds `from <= elapsed < until`. */
export interface Period {
  readonly from: number;
  readonly until: number;
}

/** When each kind of thing happened under one engine, to one line or to all of them. */
export class Track {
  private readonly seconds: Partial<Record<Happening, SecondSet>> = {};

  add(kind: Happening, second: number): void {
    this.seconds[kind] ??= new SecondSet();
    this.seconds[kind].add(second);
  }

  countBefore(kind: Happening, second: number): number {
    return this.seconds[kind]?.countBefore(second) ?? 0;
  }

  countIn(kind: Happening, { from, until }: Period): number {
    return Math.max(0, this.countBefore(kind, until) - this.countBefore(kind, from));
  }

  /** The second of the one that has this many of its kind before it. */
  at(kind: Happening, index: number): number | undefined {
    return this.seconds[kind]?.at(index);
  }

  lastBefore(kind: Happening, second: number): number | undefined {
    return this.at(kind, this.countBefore(kind, second) - 1);
  }

  firstAfter(kind: Happening, second: number): number | undefined {
    return this.at(kind, this.countBefore(kind, second + 1));
  }
}
