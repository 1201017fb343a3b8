/** The three rows of the event list, one above the other. */
import { type Cell, DAY_NAMES, type Drawing, type Scope } from "../../shared/unix.ts";
import { type Event, RESCAN } from "../cron.ts";
import type { EventList, Notice } from "../elm.ts";

const NOTICES_SHOWN = 48;

interface Seen {
  readonly time: number;
  readonly event: Event | undefined;
  readonly numnote: number | undefined;
  readonly indexed: boolean;
  readonly marked: boolean;
}

function capture(list: EventList<Event>, scope: Scope): Seen[] {
  const cursor =
    scope.get<Notice<Event>>("notice") ?? scope.get<{ notice: unknown }>("key")?.notice;
  const seen: Seen[] = [];
  let notice = list.first.notice;
  do {
    const { time, event, key } = notice;
    const indexed = event === undefined && key !== list.first;
    seen.push({ time, event, numnote: key?.numnote, indexed, marked: notice === cursor });
    notice = notice.right;
  } while (notice !== list.first.notice && seen.length < NOTICES_SHOWN);
  return seen;
}

export function draw(scope: Scope): Drawing {
  const list = scope.get<EventList<Event>>("list");
  const seen = list ? capture(list, scope) : [];
  const day = (time: number): string =>
    time === Infinity ? "inf" : (DAY_NAMES[scope.localtime(time).tm_wday] ?? "");
  const label = ({ time, event }: Seen): string => {
    if (event === undefined) return `#${day(time)}`;
    const name =
      event === RESCAN
        ? "rescan"
        : (/[\w.-]+(?=\s|$)/.exec(event.command)?.[0] ?? "job").slice(0, 8);
    return `${name}@${scope.clock(time).slice(0, 5)}`;
  };
  return () => {
    const [index, keys, notices]: [Cell[], Cell[], Cell[]] = [[], [], []];
    let focus = 0;
    for (const each of seen) {
      const text = each.marked ? `[${label(each)}]` : label(each);
      const over = (mark: string): Cell => ({
        text: `${mark.padStart(text.length)} `,
        tone: "strong",
      });
      if (each.marked) focus = notices.reduce((sum, cell) => sum + cell.text.length, 0);
      index.push(over(each.indexed ? "▼" : ""));
      keys.push(over(each.numnote === undefined ? "" : `${each.numnote}▼`));
      notices.push(
        { text, tone: each.marked ? "marked" : each.event ? "plain" : "dim" },
        { text: " " },
      );
    }
    return [
      { label: "index", cells: index, focus },
      { label: "keys", cells: keys, focus },
      { label: "notices", cells: notices, focus },
    ];
  };
}
