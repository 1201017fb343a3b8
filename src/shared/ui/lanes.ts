/** A timeline in text, for the stepper and for `compare`. */
import { intoColumns, LEGEND, MARKS, strongest } from "../lab/timeline.ts";
import { type Line, type Style, span } from "./text.ts";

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

export function drawLane(slots: ArrayLike<number>, columns: number, cursor = -1): Line {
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

export function drawLegend(): Line {
  return LEGEND.flatMap(({ mark, glyph, meaning }) => [span(glyph, styleOf(mark)), span(` ${meaning}  `, "dim")]);
}
