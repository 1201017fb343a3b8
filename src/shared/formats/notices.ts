/** What the simulator had to say during a run. */

import type { Engine } from "../engine/engine.ts";
import { labelNamed } from "../engine/label.ts";
import { InputError } from "../errors.ts";
import { grouped } from "../grouped.ts";
import type { Notify } from "../input/source.ts";
import type { Event, HangEvent, NoticeEvent } from "../simulation/events.ts";

export type NoticeOrHang = NoticeEvent | HangEvent;

const UNSIMULATED_SHOWN = 12;

export function isNoticeOrHang(event: Event): event is NoticeOrHang {
  return event.type === "notice" || event.type === "hang";
}

function messageOf(event: NoticeOrHang): string {
  if (event.type === "notice") return event.text;
  return `${event.daemon ? "the daemon" : "a command"} hangs: ${event.reason}`;
}

function isKind(event: NoticeOrHang, kind: NoticeEvent["kind"]): boolean {
  return event.type === "notice" && event.kind === kind;
}

function tellUnsimulated(events: readonly NoticeOrHang[], notify: Notify): void {
  const unsimulated = events.filter((event) => isKind(event, "unsimulated"));
  const names = [...new Set(unsimulated.map(messageOf))];
  if (names.length === 0) return;
  const hidden = names.length - UNSIMULATED_SHOWN;
  const more = hidden > 0 ? `, and ${hidden} more` : "";
  notify(`not simulated: ${names.slice(0, UNSIMULATED_SHOWN).join(", ")}${more}`);
}

/** A run that has left its schedule is not the one that was asked for. */
export function requireFittingSchedule(events: readonly NoticeOrHang[]): void {
  const misfit = events.find((event) => isKind(event, "schedule"));
  if (misfit) throw new InputError(messageOf(misfit));
}

/** Tells each message once, with the engines that gave it. */
export function tellNotices(
  events: readonly NoticeOrHang[],
  engines: readonly Engine[],
  notify: Notify,
): void {
  // Tables that an engine cannot read were reported when the input was loaded.
  const news = events.filter((event) => !isKind(event, "unread") && !isKind(event, "unsimulated"));
  for (const group of grouped(news, messageOf)) {
    const labels = new Set(group.map(({ engine }) => labelNamed(engines, engine)));
    notify(`${[...labels].join(", ")}: ${messageOf(group[0])}`);
  }
  tellUnsimulated(events, notify);
}
