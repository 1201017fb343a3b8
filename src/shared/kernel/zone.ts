import * as Zoned from "temporal-polyfill/fns/ZonedDateTime";
import { DAY, gmtime, type Tm, type time_t } from "./calendar.ts";

/** A stretch of time, `from <= t < until`, in which a zone keeps one offset. */
export interface OffsetPeriod {
  readonly from: time_t;
  readonly until: time_t;
  readonly offset: number;
  readonly dst: boolean;
}

/** A time zone: a way from an instant to its span. */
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
    const span = this.periodAt(time);
    return gmtime(time, span.offset, span.dst);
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
    for (let span = this.periodAt(from); span.until <= until; ) {
      const next = this.periodAt(span.until);
      if (next.offset !== span.offset) yield span.until;
      span = next;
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

function transition(name: string, time: time_t, direction: "next" | "previous"): time_t {
  const found = Zoned.getTimeZoneTransition(
    zoned(name, direction === "next" ? time : time + 1),
    direction,
  );
  return found ? found.epochMilliseconds / 1000 : direction === "next" ? Infinity : -Infinity;
}

/**
 * Temporal has no daylight-saving flag, so we infer it: an offset that is raised, then lowered again within a year.
 * A move across the date line changes the offset by a whole day and leaves the season alone, so it is looked past.
 */
function isSummer(name: string, span: Omit<OffsetPeriod, "dst">): boolean {
  const moved = (time: time_t): number =>
    Number.isFinite(time) ? offsetAt(name, time) - offsetAt(name, time - 1) : 0;
  const from =
    Math.abs(moved(span.from)) === DAY ? transition(name, span.from - 1, "previous") : span.from;
  const until =
    Math.abs(moved(span.until)) === DAY ? transition(name, span.until, "next") : span.until;
  return until - from < 366 * DAY && moved(from) > 0 && moved(until) < 0;
}

function ianaZone(name: string): Zone {
  const spans: OffsetPeriod[] = [];
  return new Zone(name, (time) => {
    const known = spans.findLast((span) => span.from <= time && time < span.until);
    if (known) return known;
    const from = transition(name, time, "previous");
    const bounds = { from, until: transition(name, time, "next"), offset: offsetAt(name, time) };
    const span = { ...bounds, dst: isSummer(name, bounds) };
    spans.push(span);
    return span;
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
