/** Draws a page of lifelines. */

import { Canvas } from "../../../engine/canvas.ts";
import type { Life } from "../../../replay/life-events.ts";
import { programName } from "../../../simulation/strace.ts";
import {
  drawnLine,
  type Span,
  type Style,
  type StyledLine,
  span,
} from "../../../text/styled-line.ts";
import { visible } from "../../../text/visible.ts";
import type { Columns, Lifeline } from "./columns.ts";
import type { Arrow, LifelineRow } from "./rows.ts";
import type { LineState, States } from "./states.ts";

/** The distance between two lines. The least has room for `├─fork→┐`. */
export const PITCH = { least: 7, fair: 11, most: 20 };

/** A row that is too long is left for the panel to cut, which ends it in an ellipsis. */
const UNCLIPPED = Infinity;

export const STROKES: Readonly<Record<LineState, Span>> = {
  "running or ready": span("│"),
  blocked: span("┊", "dim"),
  zombie: span("z", "bad"),
};

export interface SpacedColumns {
  readonly columns: Columns;
  readonly pitch: number;
}

function columnOf(columns: Columns, life: Life): number {
  return columns.findIndex((column) => column.some((line) => line.life === life));
}

/** The column after which a row's words go. */
function lastColumn({ arrow, subject }: LifelineRow, columns: Columns): number {
  const lives = arrow ? [arrow.from, arrow.to] : [subject];
  return Math.max(...lives.map((life) => columnOf(columns, life)));
}

/** A row's words. They name their process if its column or their place leaves a doubt. */
function wordsOf(row: LifelineRow, columns: Columns): string {
  const { subject, events } = row;
  const column = columnOf(columns, subject);
  const takesOver = events[0].number === subject.born && columns[column]?.[0]?.life !== subject;
  const isApart = row.words.length > 0 && column !== lastColumn(row, columns);
  const words = row.words.join(", ");
  return takesOver || isApart ? `${subject.pid} ${words || programName(events[0])}` : words;
}

/** The widest pitch at which the words of every row fit, and the last column's heading too. */
export function pitchFor(rows: readonly LifelineRow[], columns: Columns, width: number): number {
  const heading = 12;
  const limits = rows.map((row) => {
    const room = width - `│ ${wordsOf(row, columns)} `.length;
    return Math.floor(room / Math.max(1, lastColumn(row, columns)));
  });
  const forHeading = Math.floor((width - heading) / Math.max(1, columns.length - 1));
  return Math.max(PITCH.least, Math.min(PITCH.most, forHeading, ...limits));
}

/** The character at which an arrow leaves a line. */
function tailOf(pointsRight: boolean, isLast: boolean): string {
  if (isLast) return pointsRight ? "└" : "┘";
  return pointsRight ? "├" : "┤";
}

function drawArrow(
  canvas: Canvas<Style>,
  arrow: Arrow,
  spaced: SpacedColumns,
  crossings: readonly number[],
  endsLine: boolean,
): void {
  const from = columnOf(spaced.columns, arrow.from) * spaced.pitch;
  const to = columnOf(spaced.columns, arrow.to) * spaced.pitch;
  const pointsRight = from < to;
  const left = Math.min(from, to) + 1;
  const length = Math.abs(to - from) - 2;
  canvas.write(left, 0, pointsRight ? `${"─".repeat(length)}→` : `←${"─".repeat(length)}`, "name");
  for (const x of crossings.filter((each) => each > left && each < left + length)) {
    canvas.write(x, 0, "┼", "name");
  }
  canvas.write(from, 0, tailOf(pointsRight, endsLine), "name");

  const label = arrow.labels.find((each) => each.length <= length) ?? "";
  const shaft = pointsRight ? left : left + 1;
  canvas.write(shaft + Math.ceil((length - label.length) / 2), 0, label, "name");
}

function strokeOf(
  { life, last }: Lifeline,
  row: LifelineRow,
  index: number,
  before: LineState,
): Span {
  const actions = row.events
    .filter((event) => event.life === life)
    .map(({ action }) => action.kind);
  if (row.events[0].number === life.born) return span(row.arrow ? "┐" : "┬", "name");
  if (actions.includes("exit")) return span("┴");
  if (index === last) return before === "zombie" ? STROKES.zombie : span("┴");
  const acts = row.subject === life && !actions.includes("adopted") && !actions.includes("signal");
  return STROKES[acts && before !== "zombie" ? "running or ready" : before];
}

/** Draws the row at `index` on its page. `states` must have passed the rows above it. */
export function drawRow(
  row: LifelineRow,
  index: number,
  spaced: SpacedColumns,
  states: States,
): StyledLine {
  const { columns, pitch } = spaced;
  const canvas = new Canvas<Style>(UNCLIPPED);
  const crossings: number[] = [];
  let endsLine = false;
  for (const [column, lines] of columns.entries()) {
    const line = lines.find(({ first, last }) => first <= index && index <= last);
    if (!line) continue;
    const { text, style } = strokeOf(line, row, index, states.of(line.life));
    canvas.write(column * pitch, 0, text, style);
    crossings.push(column * pitch);
    if (line.life === row.arrow?.from) endsLine = line.last === index;
  }
  if (row.arrow) drawArrow(canvas, row.arrow, spaced, crossings, endsLine);
  const words = wordsOf(row, columns);
  if (words) canvas.write(lastColumn(row, columns) * pitch + 1, 0, ` ${visible(words)} `, "plain");
  return drawnLine(canvas.rows()[0]);
}

/** The lines as they stand after the last row of a page of `length` rows. */
export function drawFoot(
  length: number,
  { columns, pitch }: SpacedColumns,
  states: States,
): StyledLine {
  const canvas = new Canvas<Style>(UNCLIPPED);
  for (const [column, lines] of columns.entries()) {
    const line = lines.find(({ last }) => last >= length);
    if (!line) continue;
    const { text, style } = STROKES[states.of(line.life)];
    canvas.write(column * pitch, 0, text, style);
  }
  return drawnLine(canvas.rows()[0]);
}
