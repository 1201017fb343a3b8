/** The marks of a timeline as text, for the stepper and for `compare`. */
import type { LaneCell, MarkKind } from "../analysis/timeline/lane.ts";
import { type Span, type Style, type StyledLine, span } from "./styled-line.ts";

/** A mark, what is drawn in place of one that stands for several runs, or another symbol. */
export type Sign = MarkKind | "several" | "many" | "later" | "earlier" | "now";

interface Look {
  readonly glyph: string;
  readonly style: Style;
  readonly meaning: string;
}

/** In the order of the legend. */
export const SIGNS: Readonly<Record<Sign, Look>> = {
  run: { glyph: "●", style: "good", meaning: "run" },
  several: { glyph: "2-9", style: "good", meaning: "that many runs" },
  many: { glyph: "■", style: "good", meaning: "10 or more runs" },
  due: { glyph: "○", style: "keyword", meaning: "due" },
  later: { glyph: "→", style: "keyword", meaning: "delayed" },
  earlier: { glyph: "←", style: "keyword", meaning: "brought forward" },
  moved: { glyph: "◆", style: "keyword", meaning: "run, not on time" },
  twice: { glyph: "◎", style: "bad", meaning: "run again" },
  lost: { glyph: "×", style: "bad", meaning: "lost" },
  skipped: { glyph: "ø", style: "plain", meaning: "skipped" },
  held: { glyph: "░", style: "dim", meaning: "not running" },
  death: { glyph: "†", style: "bad", meaning: "ended or hung" },
  "wake-up": { glyph: "·", style: "dim", meaning: "wake-up" },
  now: { glyph: "▼", style: "accent", meaning: "now" },
};

const MOST_DIGIT = 9;

/** The sign in one cell of a lane. A line from a minute to its run has a head next to the run. */
export function signAt(lane: readonly LaneCell[], index: number): Sign | undefined {
  const { mark, joinBefore, joinAfter } = lane[index] as LaneCell;
  const isBackground = !mark || mark.kind === "held" || mark.kind === "wake-up";
  if (isBackground && joinAfter) {
    if (lane[index + joinAfter]?.mark?.kind !== "moved") return undefined;
    return joinAfter > 0 ? "later" : "earlier";
  }
  if (mark?.kind !== "run" && mark?.kind !== "moved") return mark?.kind;
  if (mark.count > MOST_DIGIT) return "many";
  if (mark.count > 1) return "several";
  // A line that leads to a run says already that it was moved.
  return joinBefore || joinAfter ? "run" : mark.kind;
}

export function drawLane(lane: readonly LaneCell[]): StyledLine {
  return lane.flatMap(({ cell, mark, joinBefore, joinAfter }, index) => {
    const fill = (join: number, count: number): Span =>
      span((join ? "─" : " ").repeat(count), "keyword");
    const sign = signAt(lane, index);
    if (!sign) return fill(joinAfter, cell.width);
    const { glyph, style } = SIGNS[sign];
    const drawn = span(sign === "several" ? String(mark?.count) : glyph, style);
    // Only a jump of the clock is wider than one column. Its sign stands in the middle.
    const before = Math.floor((cell.width - 1) / 2);
    return [fill(joinBefore, before), drawn, fill(joinAfter, cell.width - 1 - before)];
  });
}

export function drawLegend(used: ReadonlySet<Sign>): StyledLine {
  const signs = (Object.keys(SIGNS) as Sign[]).filter((sign) => used.has(sign));
  return signs.flatMap((sign, index) => {
    const { glyph, style, meaning } = SIGNS[sign];
    return [span(index > 0 ? `  ${glyph}` : glyph, style), span(` ${meaning}`, "dim")];
  });
}
