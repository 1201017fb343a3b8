/**
 * The text that GNU's `date -d` takes. It is a row of items in any order: a date, a time, a day of
 * the week, and distances. `2025-03-01 -1 day` has two, and so has `last friday 09:00`.
 */
import { DAY, HOUR, MINUTE, type Os, type Tm, type time_t, timegm } from "../../unix.ts";
import { unsimulated } from "../unsimulated.ts";
import { type DateParts, mktime, secondsInUnit, wallTime } from "../wall-time.ts";

/** `@979992000`. */
const SECONDS_SINCE_1970 = /^@-?\d{1,11}$/;

/** `+01:00`, `-0500` or `utc`. */
const ZONE = /z|utc|gmt|(?<zoneSign>[+-])(?<zoneHours>[01]\d):?(?<zoneMinutes>[0-5]\d)/;
const CLOCK = /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?/;
const UNIT = /(?<unit>year|month|fortnight|week|day|hour|minute|min|second|sec)s?/;
const DAY_NAME = /(?:sun|mon|tues|wednes|thurs|fri|satur)day|sun|mon|tue|wed|thu|fri|sat/;

/** Each matches one item at the start of the text. */
const ITEMS = {
  date: /^(?<year>[12]\d{3})([-/]?)(?<month>\d\d)\2(?<day>\d\d)(?:t(?=\d)|\b)/,
  // GNU takes a signed number after a time for a zone, even in `12:00 +1 day`. That is left out.
  time: new RegExp(`^${CLOCK.source}(?: ?(?<zone>${ZONE.source}))?(?= [^+-]|$)`),
  weekday: new RegExp(`^(?:(?<count>last|this|next) )?(?<name>${DAY_NAME.source})\\b`),
  distance: new RegExp(
    `^(?<count>last |this |next |[+-]? ?\\d{1,10} ?)?${UNIT.source}(?<ago> ago)?\\b`,
  ),
  namedDay: /^(?<count>yesterday|today|now|tomorrow)\b/,
};

const COUNTS_BY_WORD: Readonly<Record<string, number>> = {
  last: -1,
  this: 0,
  next: 1,
  yesterday: -1,
  today: 0,
  now: 0,
  tomorrow: 1,
};
const MONTHS_IN_UNIT: Readonly<Record<string, number>> = { year: 12, month: 1 };
const DAYS_IN_UNIT: Readonly<Record<string, number>> = { fortnight: 14, week: 7, day: 1 };
const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

/** The years that are simulated are from 1000 to 9999. */
const EARLIEST = timegm(1000, 0, 1);
const LATEST = timegm(9999, 11, 31);

interface Items {
  date?: DateParts;
  time?: DateParts;
  weekday?: DateParts;
  readonly distances: DateParts[];
}

export type DateReading = time_t | "invalid" | "unsimulated";

/** Adds the item at the start of the text, and returns its length. That is 0 if there is none. */
function takeItem(text: string, items: Items): number {
  for (const kind of ["date", "time", "weekday"] as const) {
    const match = ITEMS[kind].exec(text);
    if (!match?.groups || items[kind]) continue;
    items[kind] = match.groups;
    return match[0].length;
  }
  const match = ITEMS.distance.exec(text) ?? ITEMS.namedDay.exec(text);
  if (!match) return 0;
  items.distances.push({ unit: "day", ...match.groups });
  return match[0].length;
}

function readItems(text: string): Items | undefined {
  const items: Items = { distances: [] };
  let rest = text.trim().toLowerCase().replaceAll(/\s+/g, " ");
  while (rest !== "") {
    const length = takeItem(rest, items);
    if (length === 0) return undefined;
    rest = rest.slice(length).trimStart();
  }
  return items;
}

function countOf(text: string): number {
  const word = text.replaceAll(" ", "");
  return COUNTS_BY_WORD[word] ?? Number(word);
}

function sumDistances({ distances }: Items): { months: number; days: number; seconds: number } {
  const sum = { months: 0, days: 0, seconds: 0 };
  for (const { count = "1", unit = "", ago } of distances) {
    const signedCount = ago ? -countOf(count) : countOf(count);
    const months = MONTHS_IN_UNIT[unit];
    const days = DAYS_IN_UNIT[unit];
    if (months) sum.months += signedCount * months;
    else if (days) sum.days += signedCount * days;
    else sum.seconds += signedCount * secondsInUnit(unit);
  }
  return sum;
}

/** On a Friday, `friday` is today, and `next friday` is a week away. */
function daysToWeekday({ count = "this", name = "" }: DateParts, now: Tm): number {
  const daysAhead = (WEEKDAYS.indexOf(name.slice(0, 3)) - now.tm_wday + 7) % 7;
  if (count === "next" && daysAhead > 0) return daysAhead;
  return daysAhead + 7 * countOf(count);
}

/** Days that a month lacks carry over, so a month after 31 January is in March. */
function addMonths(wall: number, months: number): number {
  const date = new Date(wall * 1000);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.getTime() / 1000;
}

function offsetOfZone({ zone, zoneSign, zoneHours, zoneMinutes }: DateParts): number | undefined {
  if (zone === undefined) return undefined;
  const size = Number(zoneHours ?? 0) * HOUR + Number(zoneMinutes ?? 0) * MINUTE;
  return zoneSign === "-" ? -size : size;
}

function isSkipped(os: Os, wall: number): boolean {
  const time = mktime(os, wall);
  return time + os.localtime(time).tm_gmtoff !== wall;
}

/** Whether the clock shows `wall` twice. Which of the two GNU picks is up to the C library. */
function isRepeated(os: Os, wall: number): boolean {
  const before = os.localtime(wall - DAY).tm_gmtoff;
  const after = os.localtime(wall + DAY).tm_gmtoff;
  const isShownWith = (offset: number): boolean => os.localtime(wall - offset).tm_gmtoff === offset;
  return before !== after && isShownWith(before) && isShownWith(after);
}

function isInRange(time: number): boolean {
  return time >= EARLIEST && time <= LATEST;
}

export function readDateText(os: Os, text: string): DateReading {
  if (SECONDS_SINCE_1970.test(text)) return Number(text.slice(1));
  const items = readItems(text);
  if (!items) return "unsimulated";
  const { date, time, weekday } = items;
  const nowTime = os.time();
  const now = os.localtime(nowTime);

  // Distances alone count from this moment, and keep its offset. So `yesterday` is 24 hours ago,
  // even if the clocks have changed since. Anything else starts from midnight, or from its time.
  const isFromNow = items.distances.length > 0 && !date && !time && !weekday;
  const start = isFromNow ? nowTime + now.tm_gmtoff : wallTime({ ...date, ...time }, now);
  const offset = isFromNow ? now.tm_gmtoff : offsetOfZone(time ?? {});
  if (start === undefined) return "invalid";
  if (offset === undefined && isSkipped(os, start)) return "invalid";

  const { months, days, seconds } = sumDistances(items);
  const daysAhead = weekday && !date ? daysToWeekday(weekday, now) : 0;
  const wall = addMonths(start + daysAhead * DAY, months) + days * DAY;
  if (!isInRange(wall) || !isInRange(wall + seconds)) return "unsimulated";
  if (offset === undefined && isRepeated(os, wall)) unsimulated(os, `date -d '${text}'`);
  const instant = offset === undefined ? mktime(os, wall) : wall - offset;
  return instant + seconds;
}
