/** The daemon's three times, as the guide reads them. */
import { type CallStack, having, type WallClock, type WatchedValue } from "../../shared/unix.ts";
import type { time_min, Virtual } from "../cron.ts";

/** What the three times count: minutes of universal time, or minutes on the wall clock. */
export type ClockUnit = "minutes" | "wall";

const asVirtual = having<Virtual>("virtualTime");

export function clocksOf(stack: CallStack): Virtual | undefined {
  return stack.innermost(asVirtual);
}

/** One of the three times as a wall-clock minute. */
export function wallMinute(minutes: time_min, unit: ClockUnit, clock: WallClock): number {
  return unit === "wall" ? minutes : clock.minuteOf(minutes * 60);
}

export function watchedTime(name: keyof Virtual, unit: ClockUnit): WatchedValue {
  return { name, unit, read: (stack) => clocksOf(stack)?.[name] };
}
