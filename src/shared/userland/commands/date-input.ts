/** The times that `date` understands. */
import type { Os, time_t } from "../../unix.ts";
import { type DateParts, mktime, secondsInUnit, wallTime } from "../wall-time.ts";

const MMDD = /(?<month>\d\d)(?<day>\d\d)/;
const HHMM = /(?<hour>\d\d)(?<minute>\d\d)/;
const YEAR_AND_SECOND = /(?<year>\d\d|\d{4})?(?:\.(?<second>\d\d))?/;
/** POSIX's MMDDhhmm[[CC]YY][.ss], and BSD's hhmm. */
const CLOCK_SETTING = new RegExp(`^(?:${MMDD.source})?${HHMM.source}${YEAR_AND_SECOND.source}$`);

const ISO_DATE = /(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)/;
const ISO_TIME = /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?/;
/** `2001-01-20`, `12:30:05`, or both. */
const ISO_DATE_OR_TIME = new RegExp(`^(?:${ISO_DATE.source})?[ T]?(?:${ISO_TIME.source})?$`);

/** `@979992000`. */
const SECONDS_SINCE_1970 = /^@-?\d{1,11}$/;

/** A count, a unit and perhaps `ago`: GNU's `3 days ago`, or BSD's `-3d`. */
const DISTANCE = /^([+-]?\d{1,6}) ?(s|sec|second|M|min|minute|H|hour|d|day|w|week)s?( ago)?$/;
const NAMED_DISTANCES: ReadonlyMap<string, string> = new Map([
  ["now", "0 days"],
  ["today", "0 days"],
  ["yesterday", "-1 day"],
  ["tomorrow", "1 day"],
]);

function instantOf(os: Os, parts: DateParts | undefined, now: time_t): time_t | undefined {
  const wall = wallTime(parts, os.localtime(now));
  return wall === undefined ? undefined : mktime(os, wall);
}

/** Reads a distance from now, in seconds. */
function readDistance(text: string): number | undefined {
  const match = DISTANCE.exec(NAMED_DISTANCES.get(text) ?? text);
  if (!match) return undefined;
  const [, count, unit = "", ago] = match;
  const seconds = Number(count) * secondsInUnit(unit);
  return ago ? -seconds : seconds;
}

/** Reads the operand that sets the clock, such as `01201430`. */
export function readClockSetting(os: Os, text: string): time_t | undefined {
  return instantOf(os, CLOCK_SETTING.exec(text)?.groups, os.time());
}

/** Reads the value of GNU's -d and -s, or of BSD's -v. */
export function readDateText(os: Os, text: string): time_t | undefined {
  const now = os.time();
  if (text === "") return undefined;
  if (SECONDS_SINCE_1970.test(text)) return Number(text.slice(1));
  const distance = readDistance(text);
  if (distance !== undefined) return now + distance;
  return instantOf(os, ISO_DATE_OR_TIME.exec(text)?.groups, now);
}
