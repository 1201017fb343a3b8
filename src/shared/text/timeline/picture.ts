/** A chart as rows of text. */
import { type AxisCell, cellAt, jumpLabel } from "../../analysis/timeline/axis.ts";
import type { Summary } from "../../analysis/timeline/rows.ts";
import { drawLane, SIGNS } from "../lanes.ts";
import {
  clip,
  joined,
  line,
  lineWidth,
  type Span,
  type Style,
  type StyledLine,
  span,
} from "../styled-line.ts";
import type { Chart, ChartRow } from "./chart.ts";

const MOODS: Readonly<Record<Summary["mood"], Style>> = {
  fine: "plain",
  moved: "keyword",
  wrong: "bad",
  idle: "dim",
};

const CURSOR = span(SIGNS.now.glyph, SIGNS.now.style);

function blanks(count: number): Span {
  return span(" ".repeat(Math.max(0, count)));
}

/** Writes over a row that has a span for each column. */
function write(row: Span[], column: number, text: string, style: Style): void {
  for (const [index, character] of [...text].entries()) {
    row[column + index] = span(character, style);
  }
}

function drawNotes({ width, labelWidth, ruler }: Chart): Span[] {
  const row = new Array<Span>(Math.max(0, width - labelWidth)).fill(span(" "));
  for (const { column, text } of ruler.notes) write(row, column, text, "strong");
  return row;
}

function drawRuler({ axis, ruler }: Chart, cursor: AxisCell | undefined): Span[] {
  const row = new Array<Span>(axis.columns).fill(span("─", "dim"));
  for (const [index, { column, jump }] of axis.cells.entries()) {
    const mark = ruler.marks[index];
    if (mark) write(row, column, SIGNS[mark.kind].glyph, SIGNS[mark.kind].style);
    if (jump) write(row, column, `┃${jumpLabel(jump)}┃`, "strong");
  }
  for (const { column, label } of ruler.ticks) {
    const offset = (cursor?.column ?? -1) - column;
    // A label gives way to the cursor.
    if (offset > 0 && offset <= label.length) continue;
    write(row, column, "├", "dim");
    write(row, column + 1, label, "plain");
  }
  if (cursor) row[cursor.column] = CURSOR;
  return row;
}

function drawRow(chart: Chart, row: ChartRow): StyledLine {
  const { labelWidth, axis, width } = chart;
  const { lane, summary } = row;
  const label = line(row.label, row.isLine ? "strong" : "plain");
  const ending = summary ? line(` ${summary.text}`, MOODS[summary.mood]) : [];
  if (lane) {
    return [...label, blanks(labelWidth - lineWidth(label)), ...drawLane(lane), ...ending];
  }
  const shown = clip(label, width - lineWidth(ending));
  return [...shown, blanks(labelWidth + axis.columns - lineWidth(shown)), ...ending];
}

/** `elapsed` is the second that the cursor is in. */
export function drawChart(chart: Chart, elapsed?: number): StyledLine[] {
  const { axis, ruler, rows, leftOut, labelWidth } = chart;
  const cursor = elapsed === undefined ? undefined : cellAt(axis, elapsed);
  const margin = blanks(labelWidth);
  const lines: StyledLine[] = [
    [margin, ...drawRuler(chart, cursor)],
    ...rows.map((row) => drawRow(chart, row)),
  ];
  if (ruler.notes.length > 0) lines.unshift([margin, ...drawNotes(chart)]);
  if (leftOut) lines.push(line(leftOut, "dim"));
  return lines.map(joined);
}
