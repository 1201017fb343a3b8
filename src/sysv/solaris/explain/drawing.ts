/**
 * What the daemon waits for, and how much it has running. The list is drawn as a plain row: its
 * keys and index are those of the parent's drawing.
 *
 *      held      the event list
 *     ┌─────┐  ┌─────┬──────┬──────┐
 *     │index│←─│ news│backup│report│
 *     └12:01┘  └12:05┴13:00─┴13:00─┘
 *     queue c  [backup][report]  2 of 2, full
 *     put off  index 12:00→12:01
 *     message  none in hand
 */
import {
  bestRows,
  type CallStack,
  type CopiedState,
  cell,
  type DrawingRow,
  type RankedRow,
  type WallClock,
} from "../../../shared/unix.ts";
import {
  comingEvents,
  drawEvents,
  eventText,
  moreText,
  putOffEvents,
  putOffRow,
} from "./event-rows.ts";
import { drawMessage, messageRow } from "./message-rows.ts";
import { hasFewPlaces, isFull, queueRow, shortQueueRow } from "./queue-rows.ts";
import { copyCron, type SeenCron } from "./seen-cron.ts";

function drawPicture(
  seen: SeenCron,
  clock: WallClock,
  width: number,
  height: number,
  isBare = false,
): DrawingRow[] {
  const [heading = [], lids = [], names = [], floors = []] = drawEvents(seen, clock, width);
  const rows: RankedRow[] = [
    { rank: 2, row: heading },
    { rank: 3, row: lids },
    { rank: 1, row: names },
    { rank: 1, row: floors },
  ];
  for (const queue of seen.queues) {
    if (isBare && !hasFewPlaces(queue)) continue;
    rows.push({ rank: queue.taken > 0 ? 2 : 4, row: queueRow(queue, seen.hasReadLimits, width) });
  }
  const putOff = putOffEvents(seen, clock);
  if (putOff.length > 0) rows.push({ rank: 1, row: putOffRow(putOff, clock, width) });

  const fields = seen.message && drawMessage(seen.message, width);
  if (fields && rows.length + fields.length <= height) {
    return [...bestRows(rows, height), ...fields];
  }
  if (isBare && !seen.message) return bestRows(rows, height);
  rows.push({ rank: seen.message ? 1 : 5, row: messageRow(seen.message, width) });
  return bestRows(rows, height);
}

/** The first coming events, the held one in bold. From three rows on, the last counts the rest. */
function eventLines(seen: SeenCron, clock: WallClock, width: number, height: number): DrawingRow[] {
  const events = seen.held && seen.isTakenUp ? [seen.held, ...seen.listed] : comingEvents(seen);
  if (events.length === 0) return [[cell("list empty", "dim")]];
  const hasCount = events.length + seen.unseen > height && height > 2;
  const shown = events.slice(0, hasCount ? height - 1 : height);
  const putOff = putOffEvents(seen, clock);
  const rows = shown.map((event): DrawingRow => {
    const usualTone = event === seen.held ? "strong" : "plain";
    return [cell(eventText(event, clock, width), putOff.includes(event) ? "bad" : usualTone)];
  });
  if (hasCount) rows.push([cell(moreText(seen, events.length - shown.length), "dim")]);
  return rows;
}

/** The coming events, and under them any message and any queue that is in use. */
function drawSummary(
  seen: SeenCron,
  clock: WallClock,
  width: number,
  height: number,
): DrawingRow[] {
  const message = seen.message ? [messageRow(seen.message, width)] : [];
  const queues = seen.queues.filter((queue) => queue.taken > 0 || isFull(queue));
  const news = [...message, ...queues.map((queue) => shortQueueRow(queue, width))];
  const shown = news.slice(0, height - 1);
  return [...eventLines(seen, clock, width, height - shown.length), ...shown];
}

function captionsOf(seen: SeenCron): string[] {
  if (seen.message) {
    return [
      "A message only names a file. The daemon then reads that file from the spool.",
      "A message only names a file.",
    ];
  }
  if (seen.queues.some(isFull)) {
    return [
      "A job that finds its queue full goes back on the list, to try again later.",
      "A full queue puts a job off.",
    ];
  }
  return [
    "The daemon waits for the held event, a message or the end of a job.",
    "It waits for the held event.",
  ];
}

export function draw(stack: CallStack): CopiedState | undefined {
  const seen = copyCron(stack);
  if (!seen) return undefined;
  return (clock) => ({
    title: "list and queues",
    captions: () => captionsOf(seen),
    picture: (width, height, isBare) => drawPicture(seen, clock, width, height, isBare),
    summary: (width, height) => drawSummary(seen, clock, width, height),
  });
}
