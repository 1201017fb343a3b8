/** One sublist as a row of boxes. It is set flush right, since its key points at its end. */
import {
  Canvas,
  centred,
  DAY,
  type DrawingRow,
  strftime,
  type Tone,
  type WallClock,
} from "../../shared/unix.ts";
import { eventLabel, timeLabel } from "./labels.ts";
import type { SeenList, SeenNotice } from "./seen-list.ts";

const LONGEST_NAME = 12;
const SHORTEST_NAME = 6;

/** A notice, or a count of notices that do not fit. */
interface Box {
  readonly name: string;
  readonly time: string;
  readonly tone: Tone;
  readonly leftWall: string;
}

function innerWidth({ name, time }: Box): number {
  return Math.max(name.length, time.length);
}

function widthOf(boxes: readonly Box[]): number {
  return boxes.reduce((sum, box) => sum + innerWidth(box) + 1, 1);
}

/** Within the index, the row tells the day. Beyond it, the date tells more than the hour. */
function noticeTime({ time }: SeenNotice, seen: SeenList, clock: WallClock): string {
  if (time === Infinity) return "never";
  const isBeyondIndex = time - clock.now > seen.posts * DAY;
  return isBeyondIndex ? timeLabel(time, clock, 0) : strftime("%R", clock.localtime(time));
}

function boxesOf(
  notices: readonly SeenNotice[],
  seen: SeenList,
  clock: WallClock,
  nameWidth: number,
): Box[] {
  const place = seen.insertion?.place ? notices.indexOf(seen.insertion.place) : -1;
  return notices.map((notice, index) => {
    const usualTone = notice.event ? "plain" : "dim";
    const isPassed = place >= 0 && index > place;
    const usualWall = isPassed ? "◀" : "│";
    return {
      name: notice.event ? eventLabel(notice.event, nameWidth) : "post",
      time: noticeTime(notice, seen, clock),
      tone: notice === seen.current ? "marked" : usualTone,
      leftWall: index === place ? "┃" : usualWall,
    };
  });
}

/** A box that stands for `count` others, if there are any. */
function countBox(count: number): Box[] {
  return count > 0 ? [{ name: `+${count}`, time: "", tone: "dim", leftWall: "│" }] : [];
}

/** As many boxes as fit. They are dropped from the end, but never the one at `kept`. */
function fitBoxes(boxes: readonly Box[], kept: number, width: number): Box[] {
  let from = 0;
  let until = boxes.length;
  for (;;) {
    const after = boxes.length - until;
    const shown = [...countBox(from), ...boxes.slice(from, until), ...countBox(after)];
    if (widthOf(shown) <= width || until - from === 1) return shown;
    if (until - 1 > kept) until--;
    else from++;
  }
}

/** Three rows, each `width` wide: the boxes' lids, their names, and their floors with the times. */
export function drawNotices(
  notices: readonly SeenNotice[],
  seen: SeenList,
  clock: WallClock,
  width: number,
): DrawingRow[] {
  const roomy = boxesOf(notices, seen, clock, LONGEST_NAME);
  const all = widthOf(roomy) <= width ? roomy : boxesOf(notices, seen, clock, SHORTEST_NAME);
  const current = seen.current ? notices.indexOf(seen.current) : -1;
  const boxes = fitBoxes(all, current, width);

  const canvas = new Canvas(width);
  let x = width - widthOf(boxes);
  for (const [index, box] of boxes.entries()) {
    const inner = innerWidth(box);
    const isFirst = index === 0;
    canvas.write(x, 0, `${isFirst ? "┌" : "┬"}${"─".repeat(inner)}┐`, "dim");
    canvas.write(x, 1, box.leftWall, box.leftWall === "│" ? "dim" : "good");
    canvas.write(x + 1, 1, centred(box.name, inner), box.tone);
    canvas.write(x + 1 + inner, 1, "│", "dim");
    canvas.write(x, 2, `${isFirst ? "└" : "┴"}${"─".repeat(inner)}┘`, "dim");
    const timeX = x + 1 + Math.floor((inner - box.time.length) / 2);
    canvas.write(timeX, 2, box.time, box.tone === "dim" ? "dim" : "plain");
    if (box.leftWall === "┃") canvas.write(x, 0, "▼", "good");
    x += inner + 1;
  }
  return canvas.rows();
}
