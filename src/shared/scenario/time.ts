/** Durations, zones and dates, as people type them. */

import { InputError, nearest } from "../errors.ts";
import { DAY, HOUR, MINUTE, MONTH_NAMES, type time_t } from "../kernel/calendar.ts";
import { findZone, UTC, type Zone } from "../kernel/zone.ts";
import { formatMinute } from "../libc/strftime.ts";
import { wallTime } from "../userland/commands/time.ts";
import { formatInstant } from "../words.ts";

const UNIT_NAMES: readonly (readonly [number, string])[] = [
  [1, "s sec secs second seconds"],
  [MINUTE, "m min mins minute minutes"],
  [HOUR, "h hr hrs hour hours"],
  [DAY, "d day days"],
  [7 * DAY, "w wk week weeks"],
  [365 * DAY, "y yr year years"],
];
const UNITS = new Map(
  UNIT_NAMES.flatMap(([seconds, names]) => names.split(" ").map((name) => [name, seconds])),
);

/** Seconds, from `1h30m` or `2 days`. A sign is allowed, and is the caller's to refuse. */
export function parseDuration(text: string): number {
  const typed = text.trim().toLowerCase().replace("\u2212", "-");
  const body = typed.replace(/^[+-]\s*/, "");
  if (/^0+$/.test(body)) return 0;
  const parts = [...body.slice(0, 200).matchAll(/(\d+(?:\.\d+)?)\s*([a-z]+)[\s,]*/gy)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== body) {
    const mend = /^\d+$/.test(body)
      ? `give it a unit, such as ${body}s, ${body}m or ${body}h`
      : "write one like 90s, 1h30m or 7d";
    throw new InputError(`"${text}" is not a duration: ${mend}`);
  }
  const seconds = parts.reduce((sum, [, count, name = ""]) => {
    const near =
      UNITS.has(name) || name.startsWith("mo")
        ? undefined
        : nearest(
            name,
            [...UNITS.keys()].filter((unit) => unit.length > 2),
          );
    if (!UNITS.has(name))
      throw new InputError(
        `"${text}" has an unknown unit: ${near ? `did you mean ${near}?` : "use s, m, h, d, w or y"}`,
      );
    return sum + Number(count) * (UNITS.get(name) ?? 0);
  }, 0);
  if (Math.abs(seconds - Math.round(seconds)) > 1e-6)
    throw new InputError(`"${text}" is not a whole number of seconds`);
  return Math.round(seconds) * (typed.startsWith("-") ? -1 : 1);
}

/** An IANA zone in any case, with spaces for underscores, or by its city alone. */
export function parseZone(text: string): Zone {
  const name = text.trim().replaceAll(" ", "_");
  const exact = /^(utc|z)$/i.test(name)
    ? UTC
    : /^[+-]\d\d:?\d\d$|^[a-z][\w/+-]*$/i.test(name)
      ? findZone(name)
      : undefined;
  if (exact) return exact;
  const names = Intl.supportedValuesOf("timeZone");
  const cities = names.map((each) => each.slice(each.lastIndexOf("/") + 1));
  const matching = names.filter((_, index) => cities[index]?.toLowerCase() === name.toLowerCase());
  const city = matching.length === 1 ? findZone(matching[0] as string) : undefined;
  if (city) return city;
  const near =
    nearest(name, names) ??
    names[cities.indexOf(nearest(name.slice(name.lastIndexOf("/") + 1), cities) ?? "")];
  throw new InputError(
    `unknown zone "${text}": ${near ? `did you mean ${near}?` : "give an IANA name, such as Europe/Berlin or UTC"}`,
  );
}

/** Seconds east of Greenwich, from `+01:00`, `-0530` or `Z`. */
export function parseOffset(text: string): number {
  if (/^(z|utc)$/i.test(text)) return 0;
  const [, sign, hours, minutes = 0, seconds = 0] =
    /^([+-])([01]\d|2[0-3])(?::?([0-5]\d))?(?::([0-5]\d))?$/.exec(text) ?? [];
  if (!sign) throw new InputError(`"${text}" is not an offset: write one like +01:00`);
  return (
    (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds))
  );
}

const TIME = String.raw`(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d)(?:\.0+)?)?|(?= ?[ap]m)) ?(?<half>[ap]m)? ?(?<offset>z|utc|[+-][\d:]+)?`;
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
const DATES = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<name>[a-z]{3})[a-z]*,?[ -](?<year>\d{4})`,
  String.raw`(?<name>[a-z]{3})[a-z]* (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})`,
].map((date) => new RegExp(`^${WEEKDAY}${date}(?:(?:t|,? (?:at )?)${TIME})?$`));
const RELATIVE = new RegExp(`^(?=.)(?<word>today|yesterday|tomorrow)? ?(?:${TIME})?$`);

/** What a wall clock reads, and the offset if one was given. */
export interface WallTime {
  readonly wall: number;
  readonly offset: number | undefined;
  /** False if only a time of day was given. */
  readonly dated: boolean;
}

/** A date with or without a time. Given `today`, seconds on the wall clock, it also takes `02:30` and `yesterday 02:30`. */
export function parseWallTime(text: string, today?: number): WallTime {
  const typed = text.trim().toLowerCase().replace(/\s+/g, " ");
  const groups = [...DATES, ...(today === undefined ? [] : [RELATIVE])]
    .map((form) => form.exec(typed)?.groups)
    .find(Boolean);
  if (!groups) {
    const cause = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(typed)
      ? "has its year last, where the day or the month may come first"
      : "is not a date";
    throw new InputError(`"${text}" ${cause}: write it like 2025-03-30 or 2025-03-30T01:00`);
  }
  const { name, half, hour, offset, word, year } = groups;
  const month = name
    ? String(MONTH_NAMES.findIndex((each) => each.toLowerCase() === name) + 1)
    : groups.month;
  const hours =
    half && Number(hour) <= 12 ? String((Number(hour) % 12) + (half === "pm" ? 12 : 0)) : hour;
  const day = (today ?? 0) + (word === "yesterday" ? -DAY : word === "tomorrow" ? DAY : 0);
  const wall = wallTime({ ...groups, month, hour: hours }, UTC.localtime(day));
  if (wall === undefined)
    throw new InputError(`"${text}" is not on the calendar: check the day and the time`);
  if (year && !(year >= "1971" && year <= "2200"))
    throw new InputError(`"${text}" is outside the years 1971 to 2200`);
  return {
    wall,
    offset: offset === undefined ? undefined : parseOffset(offset),
    dated: (year ?? word) !== undefined,
  };
}

/** The one instant that the text names in this zone. `now` allows `now`, `today` and a time of day. */
export function parseInstant(text: string, zone: Zone, now?: time_t): time_t {
  if (now !== undefined && text.trim().toLowerCase() === "now") return now;
  const { wall, offset } = parseWallTime(text, now === undefined ? undefined : zone.wall(now));
  if (offset !== undefined) return wall - offset;
  const instants = zone.instants(wall);
  if (instants.length === 1) return instants[0] as time_t;
  if (instants.length > 1) {
    const choices = instants.map((time) => formatInstant(zone, time)).join(" or ");
    throw new InputError(`"${text}" came twice in ${zone.name}: add the offset, as ${choices}`);
  }
  const [change = wall] = zone.changes(wall - 2 * DAY, wall + 2 * DAY);
  const after = formatMinute(zone.localtime(change).tm_minutes);
  throw new InputError(
    `"${text}" never existed in ${zone.name}, whose clocks jumped to ${after}: choose a time before the gap or after it`,
  );
}
