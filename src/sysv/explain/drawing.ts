/** The three rows of the event list, one above the other. */
import {
  type CallStack,
  DAY_NAMES,
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  having,
  sourceFile,
  type WallClock,
} from "../../shared/unix.ts";
import { type CronEvent, RESCAN } from "../cron.ts";
import type { EventList, Key, Notice } from "../elm.ts";

const NOTICES_SHOWN = 48;
const STRIPS_SHOWN = 2;
/** The name of a command's program, without its directory. */
const PROGRAM = /[\w.-]+(?=\s|$)/;

const cronFile = sourceFile("sysv/cron.ts");
const asNotice = having<Notice<unknown>>("owner");
const asKey = having<Key<unknown>>("numnote");

/** A notice as it was when the step was recorded. */
interface SeenNotice {
  readonly time: number;
  readonly event: CronEvent | undefined;
  /** The length of its sublist, if it is the last of one. */
  readonly numnote: number | undefined;
  readonly isInIndex: boolean;
  /** Whether the running code has reached it. */
  readonly isCurrent: boolean;
}

function capture(list: EventList<CronEvent>, stack: CallStack): SeenNotice[] {
  const current = stack.innermost((value) => asNotice(value) ?? asKey(value)?.notice);
  const seen: SeenNotice[] = [];
  let notice = list.first.notice;
  do {
    const { time, event, key } = notice;
    const isInIndex = event === undefined && key !== list.first;
    seen.push({ time, event, numnote: key?.numnote, isInIndex, isCurrent: notice === current });
    notice = notice.right;
  } while (notice !== list.first.notice && seen.length < NOTICES_SHOWN);
  return seen;
}

function nameOf({ time, event }: SeenNotice, clock: WallClock): string {
  if (time === Infinity) return "#inf";
  if (event === undefined) return `#${DAY_NAMES[clock.localtime(time).tm_wday]}`;
  const name = event === RESCAN ? "rescan" : (PROGRAM.exec(event.command)?.[0] ?? "job");
  return `${name.slice(0, 8)}@${clock.formatMinute(clock.minuteOf(time))}`;
}

interface LabelledNotice extends SeenNotice {
  readonly text: string;
}

/** Cuts the chain into strips that fit the width. */
function intoStrips(notices: readonly LabelledNotice[], width: number): LabelledNotice[][] {
  const strips: LabelledNotice[][] = [[]];
  let used = 0;
  for (const notice of notices) {
    const size = notice.text.length + 1;
    if (used > 0 && used + size > width) {
      strips.push([]);
      used = 0;
    }
    strips.at(-1)?.push(notice);
    used += size;
  }
  return strips;
}

function drawStrip(strip: readonly LabelledNotice[]): DrawingRow[] {
  const marksAbove = (markOf: (notice: SeenNotice) => string): DrawingCell[] =>
    strip.map((notice) => ({
      text: `${markOf(notice).padStart(notice.text.length)} `,
      tone: "strong",
    }));
  const notices = strip.flatMap(({ text, isCurrent, event }): DrawingCell[] => {
    const usual = event ? "plain" : "dim";
    return [{ text, tone: isCurrent ? "marked" : usual }, { text: " " }];
  });
  return [
    { label: "index", cells: marksAbove(({ isInIndex }) => (isInIndex ? "▼" : "")) },
    { label: "keys", cells: marksAbove(({ numnote }) => (numnote ? `${numnote}▼` : "")) },
    { label: "notices", cells: notices },
  ];
}

export function draw(stack: CallStack, clock: WallClock): Drawing {
  const { list } = cronFile.variables(stack, "daemon");
  const seen = list ? capture(list, stack) : [];
  return (width) => {
    const labelled = seen.map((notice) => {
      const name = nameOf(notice, clock);
      return { ...notice, text: notice.isCurrent ? `[${name}]` : name };
    });
    const strips = intoStrips(labelled, width);
    const current = strips.findIndex((strip) => strip.some(({ isCurrent }) => isCurrent));
    const first = Math.max(0, Math.min(current, strips.length - STRIPS_SHOWN));
    return strips.slice(first, first + STRIPS_SHOWN).flatMap(drawStrip);
  };
}
