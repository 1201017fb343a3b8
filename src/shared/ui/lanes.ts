/** A timeline in text, for the stepper and for `compare`. */
import { intoColumns, LEGEND, MARKS, strongest } from "../analysis/timeline.ts";
import { type Style, type StyledLine, span } from "./text.ts";

const styleOf = (mark: number): Style =>
  mark >= MARKS.twice
    ? "bad"
    : mark === MARKS.off
      ? "keyword"
      : mark === MARKS.run
        ? "good"
        : mark === MARKS.wake
          ? "dim"
          : "strong";

export function drawLane(slots: ArrayLike<number>, columns: number, cursor = -1): StyledLine {
  const spans: { text: string; style: Style }[] = [];
  for (const [column, marks] of intoColumns(slots, columns).entries()) {
    const { glyph = " ", mark = MARKS.wake } = strongest(marks) ?? {};
    const style = column === cursor ? "marked" : styleOf(mark);
    const last = spans.at(-1);
    if (last?.style === style) last.text += glyph;
    else spans.push({ text: glyph, style });
  }
  return spans;
}

export function drawLegend(): StyledLine {
  return LEGEND.flatMap(({ mark, glyph, meaning }, index) => [
    span(index > 0 ? `  ${glyph}` : glyph, styleOf(mark)),
    span(` ${meaning}`, "dim"),
  ]);
}

/**
 * The line under the lanes. Clock steps are repeated on it, since in a lane the damage that one
 * does may hide it.
 */
export function drawRuler(
  slots: ArrayLike<number>,
  columns: number,
  left: string,
  right: string,
  cursor = -1,
): StyledLine {
  const lane = intoColumns(slots, columns);
  const isFree = (from: number, until: number): boolean =>
    (cursor < from || cursor >= until) &&
    !lane.slice(from, until).some((marks) => marks & MARKS.step);
  const [start, end] = [
    isFree(0, left.length) ? left : "",
    isFree(columns - right.length, columns) ? right : "",
  ];
  const text = [...(start.padEnd(columns - end.length, "─") + end)]
    .map((ch, column) => ((lane[column] ?? 0) & MARKS.step ? "╂" : ch))
    .join("");
  return cursor < 0
    ? [span(text, "dim")]
    : [
        span(text.slice(0, cursor), "dim"),
        span("▲", "accent"),
        span(text.slice(cursor + 1), "dim"),
      ];
}
