/** One sublist as a row of boxes. It is set flush right, since its key points at its end. */
import { DAY, type DrawingRow, strftime, type WallClock } from "../../shared/unix.ts";
import { type Box, drawBoxes, fitBoxes, widthOf } from "./boxes.ts";
import { eventLabel, timeLabel } from "./labels.ts";
import type { SeenList, SeenNotice } from "./seen-list.ts";

const LONGEST_NAME = 12;
const SHORTEST_NAME = 6;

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
    const usualWall = isPassed ? "←" : "│";
    return {
      name: notice.event ? eventLabel(notice.event, nameWidth) : "post",
      floor: noticeTime(notice, seen, clock),
      tone: notice === seen.current ? "marked" : usualTone,
      leftWall: index === place ? "┃" : usualWall,
    };
  });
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
  return drawBoxes(boxes, width);
}
