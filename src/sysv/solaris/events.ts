/** How this daemon uses its parent's event list: the head is held in hand, and not on the list. */
import { DAY, type Os, type time_t } from "../../shared/unix.ts";
import { type EventList, el_add, el_first, el_head, el_init, el_remove } from "../elm.ts";
import { next_time } from "../next.ts";
import type { Cron, CronEvent, LineEvent } from "./globals.ts";

/** The last second that a `time_t` of 32 bits can hold, on 19 January 2038. */
export const END_OF_TIME = 2 ** 31 - 1;

/** An empty list, with eight intervals of a day each, and at most ten notices to a key. */
export function new_list(now: time_t): EventList<CronEvent> {
  return el_init(8, now, DAY, 10);
}

/** The name under which a file's events are on the list, such as `crontabs/alice`. */
export function file_id(kind: CronEvent["kind"], name: string): string {
  return kind === "line" ? `crontabs/${name}` : `atjobs/${name}`;
}

/** The `file_id` of the file that an event came from. */
function file_of(event: CronEvent): string {
  return file_id(event.kind, event.kind === "line" ? event.pw.pw_name : event.name);
}

/** Puts an event on the list, behind any others of the same time. */
export function add_event(os: Os, cron: Cron, event: CronEvent): void {
  const made_at = cron.list.first.notice.time;
  // [Drop or add] The list has no place for a time from before it was made, nor for one that never
  // comes. Such an event is gone, and nobody is told.
  if (event.time < made_at || event.time > END_OF_TIME) return;
  const compared = el_add(cron.list, event, event.time, file_of(event));
  os.note("compared", compared);
}

/** Puts a line on the list for its first run after `now`. */
export function reschedule_line(os: Os, cron: Cron, event: LineEvent, now: time_t): void {
  event.time = next_time(os, event.entry, now);
  event.due = event.time;
  add_event(os, cron, event);
}

/** The event in hand. If there is none, the first on the list is taken, if there is one. */
export function hold_first(cron: Cron): CronEvent | undefined {
  if (!cron.next_event && el_head(cron.list).time < Infinity) cron.next_event = el_first(cron.list);
  return cron.next_event;
}

/** Removes the events of the file with this `file_id`, from the list and from the hand. */
export function remove_events(cron: Cron, file: string): void {
  if (cron.next_event && file_of(cron.next_event) === file) cron.next_event = undefined;
  el_remove(cron.list, file);
}

/** Returns the event in hand to the list, which may by now hold an earlier one. */
export function release_held(os: Os, cron: Cron): void {
  // [Let go of the head] It was first among its ties, and goes back behind them. So any message
  // changes the order in which jobs of the same minute start.
  if (cron.next_event) add_event(os, cron, cron.next_event);
  cron.next_event = undefined;
}
