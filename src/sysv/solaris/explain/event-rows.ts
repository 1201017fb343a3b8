/** The event in hand, the list behind it, and those of them that a full queue has put off. */
import {
  Canvas,
  cell,
  commandLabel,
  type DrawingRow,
  fittingRow,
  fittingText,
  labelled,
  narrowText,
  type time_t,
  type WallClock,
} from "../../../shared/unix.ts";
import { type Box, drawBoxes, fitBoxes, widthOf } from "../../explain/boxes.ts";
import { timeLabel } from "../../explain/labels.ts";
import type { SeenCron, SeenEvent } from "./seen-cron.ts";

const LONGEST_NAME = 12;
/** The widest time under a box: `Sun 03:00`. */
const WIDEST_TIME = 9;
const ARROW = "←─";
const PUT_OFF = "put off  ";

/** A retry can fall between two minutes, and then its seconds are shown. */
function startLabel(time: time_t, clock: WallClock, width: number): string {
  const isOnMinute = clock.localtime(time).tm_sec === 0;
  return isOnMinute ? timeLabel(time, clock, width) : clock.formatTime(time);
}

/** Whether an event is waiting for a later time than it asked for. */
function isPutOff({ time, due }: SeenEvent, clock: WallClock): boolean {
  return time > due && time > clock.now;
}

/** The held event and the listed ones, in the order in which the daemon will take them up. */
export function comingEvents({ held, isTakenUp, listed }: SeenCron): readonly SeenEvent[] {
  return held && !isTakenUp ? [held, ...listed] : listed;
}

export function putOffEvents(seen: SeenCron, clock: WallClock): SeenEvent[] {
  return comingEvents(seen).filter((event) => isPutOff(event, clock));
}

/** `12:05 backup`. */
export function eventText({ name, time }: SeenEvent, clock: WallClock, width: number): string {
  const when = startLabel(time, clock, width - commandLabel(name, width).length - 1);
  return `${when} ${commandLabel(name, width - when.length - 1)}`;
}

/** A count of what is not shown, which is only a lower bound if the list is very long. */
export function moreText({ unseen, isCounted }: SeenCron, hidden: number): string {
  return `${isCounted ? "" : "over "}${unseen + hidden} more`;
}

function boxOf(event: SeenEvent, clock: WallClock): Box {
  return {
    name: commandLabel(event.name, LONGEST_NAME),
    floor: startLabel(event.time, clock, WIDEST_TIME),
    tone: isPutOff(event, clock) ? "bad" : "plain",
    leftWall: "│",
  };
}

function heldBox({ held, isTakenUp }: SeenCron, clock: WallClock): Box {
  if (!held) return { name: "nothing", floor: "", tone: "dim", leftWall: "│" };
  const box = boxOf(held, clock);
  if (isTakenUp) return { ...box, tone: "marked" };
  return box.tone === "plain" ? { ...box, tone: "strong" } : box;
}

function listHeading(
  { inserted, isCounted }: SeenCron,
  clock: WallClock,
  width: number,
): DrawingRow {
  const heading = cell(isCounted ? "the event list" : "list, part counted", "dim");
  if (!inserted) return [heading];
  const text = eventText(inserted, clock, WIDEST_TIME + 1 + LONGEST_NAME);
  const inserting = labelled("inserting", text, "good");
  return fittingRow(width, [[heading, cell(", ", "dim"), ...inserting], inserting, [heading]]);
}

/** Four rows: the headings, and then the lids, names and floors of the boxes. */
export function drawEvents(seen: SeenCron, clock: WallClock, width: number): DrawingRow[] {
  const canvas = new Canvas(width);
  const place = (x: number, boxes: readonly Box[]): void => {
    for (const [index, row] of drawBoxes(boxes).entries()) canvas.writeRow(x, 1 + index, row);
  };
  const hand = [heldBox(seen, clock)];
  canvas.write(1, 0, seen.isTakenUp ? "due" : "held", "dim");
  place(0, hand);

  const listX = widthOf(hand) + ARROW.length;
  canvas.write(widthOf(hand), 2, ARROW, "dim");
  canvas.writeRow(listX + 1, 0, listHeading(seen, clock, width - listX - 1));
  const boxes = seen.listed.map((event) => boxOf(event, clock));
  if (boxes.length === 0) canvas.write(listX + 1, 2, "empty", "dim");
  else place(listX, fitBoxes(boxes, 0, width - listX, seen.unseen));
  return canvas.rows();
}

/** `index 12:00→12:01`, for as many of the events as fit. */
export function putOffRow(
  events: readonly SeenEvent[],
  clock: WallClock,
  width: number,
): DrawingRow {
  const texts = events.map(({ name, due, time }) => {
    const move = `${startLabel(due, clock, 0)}→${startLabel(time, clock, 0)}`;
    return `${commandLabel(name, LONGEST_NAME)} ${move}`;
  });
  const forms = texts.map((_, hidden) => {
    const shown = texts.slice(0, texts.length - hidden).join(", ");
    return hidden === 0 ? shown : `${shown}, and more`;
  });
  const names = events.map(({ name }) => commandLabel(name, LONGEST_NAME)).join(", ");
  const wordings = [...forms, narrowText(names, width - PUT_OFF.length)];
  return [cell(PUT_OFF, "dim"), cell(fittingText(width - PUT_OFF.length, wordings), "bad")];
}
