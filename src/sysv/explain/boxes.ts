/**
 * A row of boxes, each with a name inside it and a few letters in its floor.
 *
 *     ┌─────┬─────┬──┐
 *     │  a  │  b  │+3│
 *     └23:05┴23:10┴──┘
 */
import { Canvas, centred, type DrawingRow, type Tone } from "../../shared/unix.ts";

export interface Box {
  readonly name: string;
  readonly floor: string;
  readonly tone: Tone;
  readonly leftWall: string;
}

function innerWidth({ name, floor }: Box): number {
  return Math.max(name.length, floor.length);
}

export function widthOf(boxes: readonly Box[]): number {
  return boxes.reduce((sum, box) => sum + innerWidth(box) + 1, 1);
}

/** A box that stands for `count` others, if there are any. */
function countBox(count: number): Box[] {
  return count > 0 ? [{ name: `+${count}`, floor: "", tone: "dim", leftWall: "│" }] : [];
}

/**
 * As many boxes as fit. They are dropped from the end, but never the one at `kept`. The count of
 * those dropped includes `beyond`, for any that were never made.
 */
export function fitBoxes(boxes: readonly Box[], kept: number, width: number, beyond = 0): Box[] {
  let from = 0;
  let until = boxes.length;
  for (;;) {
    const after = boxes.length - until + beyond;
    const shown = [...countBox(from), ...boxes.slice(from, until), ...countBox(after)];
    if (widthOf(shown) <= width || until - from === 1) return shown;
    if (until - 1 > kept) until--;
    else from++;
  }
}

/** Three rows, set flush right in `width` columns: the lids, the names and the floors. */
export function drawBoxes(boxes: readonly Box[], width = widthOf(boxes)): DrawingRow[] {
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
    const floorX = x + 1 + Math.floor((inner - box.floor.length) / 2);
    canvas.write(floorX, 2, box.floor, box.tone === "dim" ? "dim" : "plain");
    if (box.leftWall === "┃") canvas.write(x, 0, "↓", "good");
    x += inner + 1;
  }
  return canvas.rows();
}
