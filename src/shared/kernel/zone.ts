import * as Zoned from "temporal-polyfill/fns/ZonedDateTime";
import { DAY, gmtime, type Tm, type time_t } from "./calendar.ts";

/** A stretch of time, `from <= t < until`, in which a zone keeps one offset. */
export interface OffsetPeriod {
  readonly from: time_t;
  readonly until: time_t;
  readonly offset: number;
  readonly dst: boolean;
}

/** A time zone: a way from an instant to the period that it is in. */
export class Zone {
  private last: OffsetPeriod = { from: 0, until: 0, offset: 0, dst: false };

  constructor(
    readonly name: string,
    private readonly find: (time: time_t) => OffsetPeriod,
  ) {}

  periodAt(time: time_t): OffsetPeriod {
    if (time < this.last.from || time >= this.last.until) this.last = this.find(time);
    return this.last;
  }

  localtime(time: time_t): Tm {
    const period = this.periodAt(time);
    return gmtime(time, period.offset, period.dst);
  }

  /** What the wall clock reads at an instant, in seconds since its own 1970. */
  wall(time: time_t): number {
    return time + this.periodAt(time).offset;
  }

  /** The instants at which the wall clock reads `wall`: none in a gap, two in a repeated hour. */
  instants(wall: number): time_t[] {
    const found: time_t[] = [];
    for (let time = wall - DAY; time < wall + DAY; ) {
      const { from, until, offset } = this.periodAt(time);
      if (wall - offset >= from && wall - offset < until) found.push(wall - offset);
      time = until;
    }
    return found;
  }

  /** The instants in `from < t <= until` at which the offset changes. */
  *changes(from: time_t, until: time_t): Generator<time_t> {
    for (let period = this.periodAt(from); period.until <= until; ) {
      const next = this.periodAt(period.until);
      if (next.offset !== period.offset) yield period.until;
      period = next;
    }
  }
}

export interface ZoneChange {
  readonly at: time_t;
  readonly offset: number;
  readonly dst: boolean;
}

/** A zone given as its first offset and its changes, in time order. */
export function definedZone(name: string, offset: number, changes: readonly ZoneChange[]): Zone {
  return new Zone(name, (time) => {
    const index = changes.findLastIndex((change) => change.at <= time);
    const change = changes[index] ?? { at: -Infinity, offset, dst: false };
    return {
      from: change.at,
      until: changes[index + 1]?.at ?? Infinity,
      offset: change.offset,
      dst: change.dst,
    };
  });
}

export const UTC: Zone = definedZone("UTC", 0, []);

function zoned(name: string, time: time_t): Zoned.Record {
  return Zoned.create(BigInt(Math.floor(time)) * 1_000_000_000n, name);
}

function offsetAt(name: string, time: time_t): number {
  return Zoned.offsetNanoseconds(zoned(name, time)) / 1e9;
}

/** Where the period around `time` ends, or where it begins. */
function transition(name: string, time: time_t, direction: "next" | "previous"): time_t {
  const found = Zoned.getTimeZoneTransition(
    zoned(name, direction === "next" ? time : time + 1),
    direction,
  );
  if (found) return found.epochMilliseconds / 1000;
  return direction === "next" ? Infinity : -Infinity;
}

/**
 * Temporal has no daylight-saving flag, so we infer it: an offset that is raised, and then lowered
 * again within a year. A move across the date line changes the offset by a whole day and leaves the
 * season alone, so we look past it.
 */
function isSummer(name: string, period: Omit<OffsetPeriod, "dst">): boolean {
  let { from, until } = period;
  if (Math.abs(changeAt(name, from)) === DAY) from = transition(name, from - 1, "previous");
  if (Math.abs(changeAt(name, until)) === DAY) until = transition(name, until, "next");
  return until - from < 366 * DAY && changeAt(name, from) > 0 && changeAt(name, until) < 0;
}

/** By how many seconds the offset changes at an instant. */
function changeAt(name: string, time: time_t): number {
  return Number.isFinite(time) ? offsetAt(name, time) - offsetAt(name, time - 1) : 0;
}

function ianaZone(name: string): Zone {
  const periods: OffsetPeriod[] = [];
  return new Zone(name, (time) => {
    const known = periods.findLast((period) => period.from <= time && time < period.until);
    if (known) return known;
    const from = transition(name, time, "previous");
    const bounds = { from, until: transition(name, time, "next"), offset: offsetAt(name, time) };
    const period = { ...bounds, dst: isSummer(name, bounds) };
    periods.push(period);
    return period;
  });
}

const named = new Map<string, Zone | undefined>([["UTC", UTC]]);

/** The IANA zone of that name, in any letter case; undefined if there is none. */
export function findZone(name: string): Zone | undefined {
  if (!named.has(name)) {
    try {
      named.set(name, ianaZone(zoned(name, 0).timeZoneId));
    } catch {
      named.set(name, undefined);
    }
  }
  return named.get(name);
}

/** The zone of that name. An unknown name means UTC, as it does in C's `TZ`. */
export function zoneOrUtc(name: string): Zone {
  return findZone(name) ?? UTC;
}
