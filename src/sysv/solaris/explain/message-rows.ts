/** The message that the daemon has read from its FIFO, field by field. A dot stands for a NUL. */
import {
  Canvas,
  cell,
  type DrawingRow,
  fittingRow,
  labelled,
  narrowText,
} from "../../../shared/unix.ts";
import { type Box, drawBoxes, widthOf } from "../../explain/boxes.ts";
import { ADD, AT, CRON, DELETE, FLEN, LLEN, MESSAGE_SIZE, type Message } from "../message.ts";

const LABEL = "message  ";
const KINDS: Readonly<Record<string, string>> = { [CRON]: "table", [AT]: "at job" };
const ACTIONS: Readonly<Record<string, string>> = { [ADD]: "add", [DELETE]: "delete" };

function fieldBox(text: string, bytes: number, meaning = "?"): Box {
  const name = narrowText(text, bytes).padEnd(bytes, "·");
  return { name, floor: meaning, tone: "good", leftWall: "│" };
}

/** Three rows of boxes, or undefined if they do not fit. */
export function drawMessage(message: Message, width: number): DrawingRow[] | undefined {
  const { etype, action, fname, logname } = message;
  const boxes = [
    fieldBox(etype, 1, KINDS[etype]),
    fieldBox(action, 1, ACTIONS[action]),
    fieldBox(fname, FLEN, "file"),
    fieldBox(logname, LLEN, "login"),
  ];
  const size = ` ${MESSAGE_SIZE} bytes`;
  if (LABEL.length + widthOf(boxes) + size.length > width) return undefined;

  const canvas = new Canvas(width);
  canvas.write(0, 1, LABEL, "dim");
  for (const [y, row] of drawBoxes(boxes).entries()) canvas.writeRow(LABEL.length, y, row);
  canvas.write(LABEL.length + widthOf(boxes), 1, size, "dim");
  return canvas.rows();
}

/** `add alice`, or `bad format`. */
function meaningOf({ etype, action, fname }: Message, width: number): string {
  const isUnderstood = etype in KINDS && action in ACTIONS;
  return narrowText(isUnderstood ? `${ACTIONS[action]} ${fname}` : "bad format", width);
}

/** The message in one row, in words. */
export function messageRow(message: Message | undefined, width: number): DrawingRow {
  if (!message) return [cell(`${LABEL}none in hand`, "dim")];
  return fittingRow(width, [
    [cell(LABEL, "dim"), cell(meaningOf(message, width), "good")],
    labelled("told", meaningOf(message, width - "told ".length), "good"),
  ]);
}
