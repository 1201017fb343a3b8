/**
 * From the parts of a written date to an instant, in two steps. `wallTime` gives a wall-clock
 * time: the seconds from 1970 to what a clock on the wall shows, counted as if it showed UTC.
 * `mktime` then finds the instant at which the local clock shows that.
 */
import { DAY, HOUR, MINUTE, type Os, type Tm, type time_t, timegm } from "../unix.ts";

/** The named groups of a match: `year`, `month`, `day`, `hour`, `minute` and `second`. */
export type DateParts = Readonly<Record<string, string | undefined>>;

const SECONDS_BY_INITIAL: Readonly<Record<string, number>> = {
  s: 1,
  m: MINUTE,
  h: HOUR,
  d: DAY,
  w: 7 * DAY,
};

/** The length of a unit such as `m`, `hour` or `week`. Only its first letter counts. */
export function secondsInUnit(unit: string): number {
  return SECONDS_BY_INITIAL[unit.charAt(0).toLowerCase()] ?? 0;
}

/** As POSIX says, a year of two digits lies between 1969 and 2068. */
function fullYear(digits: string): number {
  const year = Number(digits);
  if (digits.length > 2) return year;
  return year < 69 ? 2000 + year : 1900 + year;
}

/** Whether the calendar has this day. January is month 1. */
function dateExists(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  const startOfNextMonth = timegm(year, month, 1);
  return timegm(year, month - 1, day) < startOfNextMonth;
}

/**
 * The wall-clock time that `parts` give, or undefined if there is no such time. A missing part of
 * the date is taken from `now`, and a missing part of the time is 0.
 */
export function wallTime(parts: DateParts | undefined, now: Tm): number | undefined {
  if (!parts) return undefined;
  const year = parts.year === undefined ? now.tm_year + 1900 : fullYear(parts.year);
  const month = Number(parts.month ?? now.tm_mon + 1);
  const day = Number(parts.day ?? now.tm_mday);
  const hour = Number(parts.hour ?? 0);
  const minute = Number(parts.minute ?? 0);
  const second = Number(parts.second ?? 0);
  const timeExists = hour < 24 && minute < 60 && second < 60;
  if (!dateExists(year, month, day) || !timeExists) return undefined;
  return timegm(year, month - 1, day, hour, minute, second);
}

/**
 * The instant at which the local clock shows `wall`. A time that daylight saving skips is read
 * with the offset from before the change, so a skipped 02:30 becomes 03:30.
 */
export function mktime(os: Os, wall: number): time_t {
  const offsetAt = (time: time_t): number => os.localtime(time).tm_gmtoff;
  const byYesterdaysOffset = wall - offsetAt(wall - DAY);
  const corrected = wall - offsetAt(byYesterdaysOffset);
  const clockShowsIt = corrected + offsetAt(corrected) === wall;
  return clockShowsIt ? corrected : byYesterdaysOffset;
}
