/** Commands about time. */

import type { Os, Program } from "../../unix.ts";
import { DAY, HOUR, MINUTE, strerror, strftime, type Tm, type time_t, timegm } from "../../unix.ts";
import { command, complain, print, unsimulated } from "../tools.ts";

export const UNITS: Readonly<Record<string, number>> = {
  s: 1,
  m: MINUTE,
  h: HOUR,
  d: DAY,
  w: 7 * DAY,
};

export const sleep: Program = function* (os, [, ...words]) {
  const lengths = words.map((word) => {
    const [, size, unit] = /^(\d*\.?\d+)([smhd]?)$/.exec(word) ?? [];
    return word === "infinity" ? Infinity : Number(size) * (UNITS[unit || "s"] ?? 1);
  });
  const bad = words.length === 0 ? "" : words[lengths.findIndex(Number.isNaN)];
  if (bad !== undefined)
    return complain(os, bad ? `sleep: invalid time interval '${bad}'` : "sleep: missing operand");
  yield* os.sleep(lengths.reduce((sum, length) => sum + length));
  return 0;
};

/** The instant at which the machine's wall clock reads `wall`. In a gap, one an hour on. */
export function mktime(os: Os, wall: number): time_t {
  const guess = wall - os.localtime(wall - DAY).tm_gmtoff;
  const second = wall - os.localtime(guess).tm_gmtoff;
  return second + os.localtime(second).tm_gmtoff === wall ? second : guess;
}

/** A wall-clock time from the named groups of a match. What is left out is taken from `now`, or else is 0. */
export function wallTime(
  groups: Readonly<Record<string, string | undefined>> | undefined,
  now: Tm,
): number | undefined {
  if (!groups) return undefined;
  const {
    year,
    month = now.tm_mon + 1,
    day = now.tm_mday,
    hour = 0,
    minute = 0,
    second = 0,
  } = groups;
  const fullYear =
    year === undefined
      ? now.tm_year + 1900
      : Number(year) + (year.length > 2 ? 0 : Number(year) < 69 ? 2000 : 1900);
  const [mon, mday, hours, minutes, seconds] = [month, day, hour, minute, second].map(Number) as [
    number,
    number,
    number,
    number,
    number,
  ];
  const isDate =
    mon >= 1 &&
    mon <= 12 &&
    mday >= 1 &&
    timegm(fullYear, mon - 1, mday) < timegm(fullYear, mon, 1);
  return isDate && hours < 24 && minutes < 60 && seconds < 60
    ? timegm(fullYear, mon - 1, mday, hours, minutes, seconds)
    : undefined;
}

/** POSIX's MMDDhhmm[[CC]YY][.ss], and BSD's hhmm. */
const STAMP =
  /^(?:(?<month>\d\d)(?<day>\d\d))?(?<hour>\d\d)(?<minute>\d\d)(?<year>\d\d|\d{4})??(?:\.(?<second>\d\d))?$/;
const ISO =
  /^(?=.)(?:(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d))?[ T]?(?:(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?)?$/;

/** GNU's -d and -s, and BSD's -v: a date, a time, @SECONDS, or a distance from now. */
function readDate(os: Os, text: string): time_t | undefined {
  const now = os.time();
  if (/^@-?\d{1,11}$/.test(text)) return Number(text.slice(1));
  const words: Record<string, string> = {
    now: "0 s",
    today: "0 s",
    yesterday: "-1 day",
    tomorrow: "1 day",
  };
  const relative =
    /^([+-]?\d{1,6}) ?(s|sec|second|M|min|minute|H|hour|d|day|w|week)s?( ago)?$/.exec(
      Object.hasOwn(words, text) ? (words[text] ?? "") : text,
    );
  if (relative)
    return (
      now +
      Number(relative[1]) *
        (UNITS[relative[2]?.charAt(0).toLowerCase() ?? ""] ?? 0) *
        (relative[3] ? -1 : 1)
    );
  const wall = wallTime(ISO.exec(text)?.groups, os.localtime(now));
  return wall === undefined ? undefined : mktime(os, wall);
}

export const date: Program = command(
  "u utc R I d: date: s: set: v:",
  (os, { options, operands }) => {
    const stamp = operands.find((word) => !word.startsWith("+"));
    const setting = options.get("s") ?? options.get("set");
    const given = setting ?? options.get("d") ?? options.get("date") ?? options.get("v");
    const wall =
      stamp === undefined
        ? undefined
        : wallTime(STAMP.exec(stamp)?.groups, os.localtime(os.time()));
    if (stamp !== undefined && wall === undefined)
      return complain(os, `date: invalid date '${stamp}'`);
    const time =
      wall !== undefined ? mktime(os, wall) : given === undefined ? os.time() : readDate(os, given);
    if (time === undefined) return unsimulated(os, `date -d '${given}'`);
    if ((stamp ?? setting) !== undefined && !os.settime(time))
      return complain(os, `date: cannot set date: ${strerror(os)}`);

    const standard = options.has("R")
      ? "%a, %d %b %Y %T %z"
      : options.has("I")
        ? "%F"
        : "%a %b %e %T %Z %Y";
    const format = operands.find((word) => word.startsWith("+"))?.slice(1) ?? standard;
    return print(
      os,
      `${strftime(format, os.localtime(time, options.has("u") || options.has("utc") ? "UTC" : os.environ.TZ))}\n`,
    );
  },
);
