/** The times that `at` understands. */
import { DAY, type Os, type time_t } from "../../unix.ts";
import { type DateParts, mktime, secondsInUnit, wallTime } from "../wall-time.ts";

/** `14:30`, `1430` or `2pm`. */
const TIME_OF_DAY = /(?<hour>\d\d?):?(?<minute>\d\d)? ?(?<half>am|pm)?/;
/** `+ 5 minutes`. */
const INCREMENT = / ?\+ ?(?<count>\d{1,6}) ?(?<unit>min|minute|hour|day|week)s?/;
/** `now` or a time of day, then perhaps `tomorrow`, then perhaps an increment. */
const TIME_PHRASE = new RegExp(
  `^(?:now|${TIME_OF_DAY.source})(?<tomorrow> tomorrow)?(?:${INCREMENT.source})?$`,
);
/** The value of `-t`: [[CC]YY]MMDDhhmm. */
const TIMESTAMP = /^(?<year>\d\d|\d{4})?(?<month>\d\d)(?<day>\d\d)(?<hour>\d\d)(?<minute>\d\d)$/;

function hourOf24({ hour, half }: DateParts): string | undefined {
  if (!half) return hour;
  const startOfHalf = half === "pm" ? 12 : 0;
  return String(startOfHalf + (Number(hour) % 12));
}

/** The instant that a phrase names, without its increment. A time that has passed is tomorrow's. */
function timeBeforeIncrement(os: Os, parts: DateParts, now: time_t): time_t | undefined {
  if (parts.hour === undefined) return parts.tomorrow ? now + DAY : now;
  const today = wallTime({ hour: hourOf24(parts), minute: parts.minute }, os.localtime(now));
  if (today === undefined) return undefined;
  const hasPassed = mktime(os, today) <= now;
  return mktime(os, parts.tomorrow || hasPassed ? today + DAY : today);
}

/** Reads a phrase in lower case, such as `noon tomorrow` or `now + 5 minutes`. */
export function readTime(os: Os, phrase: string): time_t | undefined {
  const now = os.time();
  const inDigits = phrase.replace("noon", "12:00").replace("midnight", "0:00");
  const parts = TIME_PHRASE.exec(inDigits)?.groups;
  if (!parts) return undefined;
  const time = timeBeforeIncrement(os, parts, now);
  if (time === undefined) return undefined;
  const { count = "0", unit = "second" } = parts;
  return time + Number(count) * secondsInUnit(unit);
}

/** Reads the value of `-t`, such as `01201430`. */
export function readTimestamp(os: Os, text: string): time_t | undefined {
  const now = os.localtime(os.time());
  const wall = wallTime(TIMESTAMP.exec(text)?.groups, now);
  return wall === undefined ? undefined : mktime(os, wall);
}
