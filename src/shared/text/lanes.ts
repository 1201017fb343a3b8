/** The marks of a timeline as text, for the stepper and for `compare`. */
import type { AxisCell } from "../analysis/timeline/axis.ts";
import type { LaneCell, Mark, MarkKind } from "../analysis/timeline/lane.ts";
import { type Span, type Style, type StyledLine, span } from "./styled-line.ts";

/** A mark, or what is drawn in place of one that stands for several runs. */
export type Sign = MarkKind | "several" | "many";

interface Look {
  readonly glyph: string;
  readonly style: Style;
  readonly meaning: string;
}

/** In the order of the legend. */
export const SIGNS: Readonly<Record<Sign, Look>> = {
  run: { glyph: "●", style: "good", meaning: "run" },
  several: { glyph: "2-9", style: "good", meaning: "runs" },
  many: { glyph: "■", style: "good", meaning: "10 or more" },
  due: { glyph: "○", style: "keyword", meaning: "due" },
  moved: { glyph: "◆", style: "keyword", meaning: "moved" },
  twice: { glyph: "◎", style: "bad", meaning: "twice" },
  lost: { glyph: "×", style: "bad", meaning: "lost" },
  skipped: { glyph: "ø", style: "plain", meaning: "skipped" },
  held: { glyph: "░", style: "dim", meaning: "not running" },
  death: { glyph: "†", style: "bad", meaning: "ended or hung" },
  "wake-up": { glyph: "·", style: "dim", meaning: "wake-up" },
};

const MOST_DIGIT = 9;
export const BAR = "┃";

export function signOf({ kind, count }: Mark): Sign {
  if (count > MOST_DIGIT && kind === "run") return "many";
  const showsNumber = (kind === "run" || kind === "moved") && count > 1 && count <= MOST_DIGIT;
  return showsNumber ? "several" : kind;
}

function drawMark(mark: Mark): Span {
  const sign = signOf(mark);
  return span(sign === "several" ? String(mark.count) : SIGNS[sign].glyph, SIGNS[mark.kind].style);
}

/** A break has room for the number of minutes too: `┃○6─╂`. */
function drawBreak({ cell, mark, joinBefore, joinAfter }: LaneCell): Span[] {
  const room = cell.width - 2 * BAR.length;
  const glyph = mark ? SIGNS[mark.kind].glyph : "";
  const counted = mark && mark.count > 1 ? `${glyph}${mark.count}` : glyph;
  const inside = (counted.length <= room ? counted : glyph).padEnd(room, joinAfter ? "─" : " ");
  return [
    span(joinBefore ? "╂" : BAR, "dim"),
    span(inside, SIGNS[mark?.kind ?? "due"].style),
    span(joinAfter ? "╂" : BAR, "dim"),
  ];
}

/** Whether a cell shows something that a join may be drawn over. */
function isBackground({ mark }: LaneCell): boolean {
  return mark === undefined || mark.kind === "held" || mark.kind === "wake-up";
}

/** A piece of the line from a minute to its run, with an arrow's head next to the run. */
function joinGlyph(lane: readonly LaneCell[], index: number, direction: number): string {
  const next = lane[index + direction];
  if (next?.mark?.kind !== "moved") return "─";
  return direction > 0 ? "▶" : "◀";
}

export function drawLane(lane: readonly LaneCell[], cursor: AxisCell | undefined): StyledLine {
  return lane.flatMap((each, index) => {
    const { cell, mark, joinAfter } = each;
    if (cell.jump) return drawBreak(each);
    if (joinAfter && isBackground(each)) return span(joinGlyph(lane, index, joinAfter), "keyword");
    if (cell === cursor && isBackground(each)) return span("┊", "name");
    return mark ? drawMark(mark) : span(" ");
  });
}

export function drawLegend(used: ReadonlySet<Sign>): StyledLine {
  const signs = (Object.keys(SIGNS) as Sign[]).filter((sign) => used.has(sign));
  return signs.flatMap((sign, index) => {
    const { glyph, style, meaning } = SIGNS[sign];
    return [span(index > 0 ? `  ${glyph}` : glyph, style), span(` ${meaning}`, "dim")];
  });
}
