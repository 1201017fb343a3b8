/**
 * Open minutes in little memory. When the clock is set a year ahead, half a million minutes are
 * open at once, and nearly every one has the same history as the one before it. Here they share it.
 */
import type { ClockPass, DueMinute, MinuteHistory, TableLine } from "./due-minute.ts";

interface PackedMinute extends DueMinute {
  /** One for the minute, and one for each history that it could not share. */
  readonly weight: number;
}

function isSamePass(a: ClockPass, b: ClockPass | undefined): boolean {
  const keys = Object.keys(a) as (keyof ClockPass)[];
  return keys.every((key) => a[key] === b?.[key]);
}

function haveSamePasses(a: MinuteHistory, b: MinuteHistory): boolean {
  if (a.passes.length !== b.passes.length) return false;
  return a.passes.every((pass, index) => isSamePass(pass, b.passes[index]));
}

/** A run's status is filled in when its job ends, so a run is the same only as itself. */
function haveSameRuns(a: MinuteHistory, b: MinuteHistory): boolean {
  if (a.runs.length !== b.runs.length || a.upcoming !== b.upcoming) return false;
  return a.runs.every((run, index) => run === b.runs[index]);
}

/** An equal history, which has as much as it can in common with another. */
function sharedWith(other: MinuteHistory | undefined, history: MinuteHistory): MinuteHistory {
  if (!other || !haveSamePasses(history, other)) return history;
  if (haveSameRuns(history, other)) return other;
  // An array that has grown has room to spare, and a copy of it has none.
  return { passes: other.passes, runs: history.runs.slice(), upcoming: history.upcoming };
}

export class PackedMinutes {
  /** A measure of the memory that is in use: the weights of all the minutes. */
  weight = 0;
  private readonly byLine = new Map<TableLine, Map<number, PackedMinute>>();
  private readonly lastAdded = new Map<TableLine, PackedMinute>();

  add({ line, minute, opened, touched, histories: own }: DueMinute): void {
    const previous = this.lastAdded.get(line)?.histories ?? [];
    const shared = own.map((history, engine) => sharedWith(previous[engine], history));
    const unshared = shared.filter((history, engine) => history !== previous[engine]);
    const histories = unshared.length === 0 ? previous : shared;
    const packed = { line, minute, opened, touched, histories, weight: 1 + unshared.length };

    const byMinute = this.byLine.get(line) ?? new Map<number, PackedMinute>();
    this.byLine.set(line, byMinute.set(minute, packed));
    this.lastAdded.set(line, packed);
    this.weight += packed.weight;
  }

  /** Takes a minute out, with histories of its own, which may be changed. */
  unpack(line: TableLine, minute: number): DueMinute | undefined {
    const packed = this.byLine.get(line)?.get(minute);
    if (!packed) return undefined;
    this.remove(packed);
    const histories = packed.histories.map((history) => ({ ...history }));
    return { line, minute, opened: packed.opened, touched: packed.touched, histories };
  }

  /** Takes out the minutes that were last touched before a second. They are only to be read. */
  *takeUntouchedSince(elapsed: number): Generator<DueMinute> {
    for (const packed of this.all()) {
      if (packed.touched >= elapsed) continue;
      this.remove(packed);
      yield packed;
    }
  }

  /** Every minute, only to be read. */
  *all(): Generator<PackedMinute> {
    for (const byMinute of this.byLine.values()) yield* byMinute.values();
  }

  private remove({ line, minute, weight }: PackedMinute): void {
    this.byLine.get(line)?.delete(minute);
    this.weight -= weight;
  }
}
