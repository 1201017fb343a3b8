/** Numbers, times and lists in words. */
import { DAY, gmtime, HOUR, MINUTE, type time_t } from "./kernel/calendar.ts";
import type { Zone } from "./kernel/zone.ts";
import { formatMinute, formatOffset, strftime, two } from "./libc/strftime.ts";

/** `1h30m`, in the form that a scenario takes. */
export function formatDuration(seconds: number): string {
  if (seconds < 0) return `-${formatDuration(-seconds)}`;
  if (seconds === Infinity) return "for ever";
  const parts = [
    seconds / DAY,
    (seconds % DAY) / HOUR,
    (seconds % HOUR) / MINUTE,
    seconds % MINUTE,
  ].map(Math.floor);
  return (
    parts.map((count, index) => (count > 0 ? count + "dhms".charAt(index) : "")).join("") || "0s"
  );
}

const lastOffset = { offset: Number.NaN, text: "" };

/** Local ISO 8601, with the offset. */
export function formatInstant(zone: Zone, time: time_t): string {
  const tm = zone.localtime(time);
  if (tm.tm_gmtoff !== lastOffset.offset)
    Object.assign(lastOffset, { offset: tm.tm_gmtoff, text: formatOffset(tm.tm_gmtoff) });
  return `${formatMinute(tm.tm_minutes)}:${two(tm.tm_sec)}${lastOffset.text}`;
}

/** A wall-clock minute as `02:30`. */
export function clockFace(minute: number): string {
  return formatMinute(minute).slice(-5);
}

/** Seconds on the wall clock as `02:30:01`. */
export function clockTime(wall: number): string {
  return strftime("%T", gmtime(wall));
}

/** A wall-clock minute as `Sat 2001-01-20 02:30`. */
export function dayAndTime(minute: number): string {
  return strftime("%a %F %R", gmtime(minute * 60));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Puts together the items that have the same key, in the order first seen. */
export function grouped<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
