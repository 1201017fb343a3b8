/** The three rows of the event list, one above the other. */
import {
  DAY_NAMES,
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  type Scope,
} from "../../shared/unix.ts";
import { type CronEvent, RESCAN } from "../cron.ts";
import type { EventList, Notice } from "../elm.ts";

const NOTICES_SHOWN = 48;

interface Seen {
  readonly time: number;
  readonly event: CronEvent | undefined;
  readonly numnote: number | undefined;
  readonly indexed: boolean;
  readonly marked: boolean;
}

function capture(list: EventList<CronEvent>, scope: Scope): Seen[] {
  const cursor =
    scope.get<Notice<CronEvent>>("notice") ?? scope.get<{ notice: unknown }>("key")?.notice;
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

function drawFold(fold: readonly Seen[], label: (each: Seen) => string): DrawingRow[] {
  const texts = fold.map((each) => (each.marked ? `[${label(each)}]` : label(each)));
  const above = (mark: (each: Seen) => string): DrawingCell[] =>
    fold.map((each, at) => ({
      text: `${mark(each).padStart(texts[at]?.length ?? 0)} `,
      tone: "strong",
    }));
  const notices = fold.flatMap(({ marked, event }, at): DrawingCell[] => [
    { text: texts[at] ?? "", tone: marked ? "marked" : event ? "plain" : "dim" },
    { text: " " },
  ]);
  return [
    { label: "index", cells: above(({ indexed }) => (indexed ? "▼" : "")) },
    { label: "keys", cells: above(({ numnote }) => (numnote === undefined ? "" : `${numnote}▼`)) },
    { label: "notices", cells: notices },
  ];
}

export function draw(scope: Scope): Drawing {
  const list = scope.get<EventList<CronEvent>>("list");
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
  return (width) => {
    // The chain is folded to the width, and the two folds nearest the cursor are shown.
    const folds: Seen[][] = [[]];
    let used = 0;
    for (const each of seen) {
      const size = label(each).length + (each.marked ? 3 : 1);
      if (used > 0 && used + size > width) [used, folds[folds.length]] = [0, []];
      folds.at(-1)?.push(each);
      used += size;
    }
    const first = Math.max(
      0,
      Math.min(
        folds.findIndex((fold) => fold.some(({ marked }) => marked)),
        folds.length - 2,
      ),
    );
    return folds.slice(first, first + 2).flatMap((fold) => drawFold(fold, label));
  };
}
