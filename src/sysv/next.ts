/** The arithmetic that polling never needed: not "is it due now?" but "when is it due next?" */
import { DAY, MinuteList, type Os, type Tm, type time_t, timegm } from "../shared/unix.ts";
import type { Entry, ValueSet } from "./table.ts";

/**
 * 29 February can be eight years away. A date that has not come in nine, like the 30th, never will.
 */
const LONGEST_WAIT = 9 * 366 * DAY;

/** The first whole minute strictly after `now` whose local time matches, or Infinity. */
export function next_time(os: Os, entry: Entry, now: time_t): time_t {
  let time = now + 1;
  while (time < now + LONGEST_WAIT) {
    const tm = os.localtime(time);
    const minutes = tm.tm_sec === 0 ? minutes_to_skip(entry, tm) : 1;
    // [Test the minute] With nothing to skip, all five fields match.
    if (minutes === 0) {
      // [Found the next run] The daemon need not think of this line again until then.
      return time;
    }
    // [Jump ahead] A jump assumes that the wall clock runs evenly, so stop wherever it does not. A
    // time in the spring gap is thus never reached, and one in the repeated hour is reached twice.
    time = Math.min(time + minutes * 60 - tm.tm_sec, os.nextTransition(time));
  }
  return Infinity;
}

/** 0 if the entry matches this minute. Otherwise, how far we can jump without passing a match. */
export function minutes_to_skip(entry: Entry, tm: Tm): number {
  // Try the largest field first, since it gives the longest jump.
  if (!entry.month[tm.tm_mon + 1]) {
    const next_month = timegm(tm.tm_year + 1900, tm.tm_mon + 1, 1);
    return next_month / 60 - tm.tm_minutes;
  }
  if (!day_matches(entry, tm)) return minutes_until_hour(24, tm);
  if (!entry.hour[tm.tm_hour]) return minutes_until_hour(next_ge(entry.hour, tm.tm_hour), tm);
  return next_ge(entry.minute, tm.tm_min) - tm.tm_min;
}

/** How long it is until a later hour of the same day begins. Hour 24 is the coming midnight. */
function minutes_until_hour(hour: number, tm: Tm): number {
  return (hour - tm.tm_hour) * 60 - tm.tm_min;
}

/** If both day fields are restricted, either will do: "the 1st, and also Mondays". */
function day_matches(entry: Entry, tm: Tm): boolean {
  const dom = entry.dom[tm.tm_mday] === 1;
  const dow = entry.dow[tm.tm_wday] === 1;
  return entry.either_day ? dom || dow : dom && dow;
}

/** The least allowed value from `value` up. If there is none, one more than the field can hold. */
function next_ge(set: ValueSet, value: number): number {
  const found = set.indexOf(1, value);
  return found < 0 ? set.length : found;
}

/** For the views only: the minutes that a run serves, if it was due at `time` and starts now. */
export function minutes_served(os: Os, entry: Entry, time: time_t, now: time_t): MinuteList {
  const due = new MinuteList(os.localtime(time));
  while (now - time >= 60) {
    time = next_time(os, entry, time);
    if (time <= now) due.push(os.localtime(time));
  }
  return due;
}
