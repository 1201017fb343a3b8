import { grouped } from "../grouped.ts";
import type { HangEvent, NoticeEvent } from "../simulation/events.ts";
import { notify } from "./output.ts";

const NAMES_SHOWN = 12;

/** Tells, once each, what the simulator had to say. Tables that an engine cannot read were told of before the run. */
export function tellNotices(events: readonly (NoticeEvent | HangEvent)[]): void {
  const textOf = (event: NoticeEvent | HangEvent): string =>
    event.type === "hang"
      ? `${event.daemon ? "the daemon" : "a command"} hangs: ${event.reason}`
      : event.text;
  const kindOf = (event: NoticeEvent | HangEvent): string =>
    event.type === "hang" ? "hang" : event.kind;
  const pretended = [
    ...new Set(events.filter((event) => kindOf(event) === "unsimulated").map(textOf)),
  ];
  const others = events.filter((event) => !["unsimulated", "unread"].includes(kindOf(event)));
  for (const group of grouped(others, textOf))
    notify(`${[...new Set(group.map(({ engine }) => engine))].join(", ")}: ${textOf(group[0])}`);
  const more = pretended.length > NAMES_SHOWN ? `, and ${pretended.length - NAMES_SHOWN} more` : "";
  if (pretended.length > 0)
    notify(`not simulated: ${pretended.slice(0, NAMES_SHOWN).join(", ")}${more}`);
}
