/** A coming run in a few columns. */
import {
  commandLabel,
  DAY,
  fittingText,
  HOUR,
  strftime,
  type time_t,
  type WallClock,
} from "../../shared/unix.ts";
import { type CronEvent, RESCAN } from "../cron.ts";

export function eventLabel(event: CronEvent, width: number): string {
  return commandLabel(event === RESCAN ? RESCAN : event.command, width);
}

/** A time, with as much of its date as is needed to tell it from now. */
export function timeLabel(time: time_t, clock: WallClock, width: number): string {
  const tm = clock.localtime(time);
  const distance = Math.abs(time - clock.now);
  if (distance < 12 * HOUR) return strftime("%R", tm);
  if (distance >= 6 * DAY) return strftime("%-d %b", tm);
  const day = strftime("%a", tm);
  const face = strftime("%R", tm);
  return fittingText(width, [`${day} ${face}`, `${day.slice(0, 2)} ${face}`, day]);
}

/** `12:05 backup`. If both do not fit, the time is shortened first. */
export function runLabel(event: CronEvent, time: time_t, clock: WallClock, width: number): string {
  const when = timeLabel(time, clock, width - eventLabel(event, width).length - 1);
  return `${when} ${eventLabel(event, width - when.length - 1)}`;
}
