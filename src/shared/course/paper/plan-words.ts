/** The times of a plan, in the words of a question. */
import { DAY, gmtime, HOUR, MINUTE } from "../../kernel/calendar.ts";
import { strftime } from "../../libc/strftime.ts";
import type { Plan } from "../../scenario/plan.ts";
import { wallAt } from "../../scenario/planned-clock.ts";
import { clockTime, listed, plural } from "../../words.ts";

const UNITS = [
  { name: "day", seconds: DAY },
  { name: "hour", seconds: HOUR },
  { name: "minute", seconds: MINUTE },
  { name: "second", seconds: 1 },
];

/** `1 hour and 5 minutes`. */
export function lengthInWords(seconds: number): string {
  const parts: string[] = [];
  let left = seconds;
  for (const unit of UNITS) {
    if (left >= unit.seconds) parts.push(plural(Math.floor(left / unit.seconds), unit.name));
    left %= unit.seconds;
  }
  return listed(parts);
}

/** What the clock shows at an elapsed second, as `12:00:30`. */
export function timeAt(plan: Plan, elapsed: number): string {
  return clockTime(wallAt(plan, elapsed));
}

/** The same with its date: `12:00:30 on Wednesday 10 January 2001`. */
export function timeAndDateAt(plan: Plan, elapsed: number): string {
  const tm = gmtime(wallAt(plan, elapsed));
  return `${strftime("%T on %A", tm)} ${tm.tm_mday} ${strftime("%B %Y", tm)}`;
}
