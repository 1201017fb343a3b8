/**
 * Lines of styled text, measured in terminal columns. All text passes through `visible` on its way
 * in.
 */
import type { Tone } from "../engine/drawing.ts";
import { visible } from "./visible.ts";
import { NARROW, widthOf } from "./width.ts";

export type Style = Tone | "keyword" | "string" | "name" | "comment" | "accent";

export interface Span {
  readonly text: string;
  readonly style: Style;
}

export type StyledLine = readonly Span[];

/** Only the terminal's own colours, and none that is pale on white or dark on black. */
const CODES: Readonly<Record<Style, string>> = {
  plain: "",
  dim: "2",
  strong: "1",
  good: "32",
  bad: "1;31",
  marked: "7",
  keyword: "35",
  string: "32",
  name: "36",
  comment: "2",
  accent: "1;36",
};

let graphemes: Intl.Segmenter | undefined;

export function span(text: string, style: Style = "plain"): Span {
  return { text: visible(text), style };
}

export function line(text: string, style: Style = "plain"): StyledLine {
  return [span(text, style)];
}

export function lineWidth(spans: StyledLine): number {
  return spans.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** Columns `from` to `until` of a line. A wide character that is cut in two becomes a space. */
export function slice(spans: StyledLine, from: number, until: number): StyledLine {
  const kept: Span[] = [];
  let column = 0;
  for (const { text, style } of spans) {
    if (column >= until) break;
    let part = "";
    if (NARROW.test(text)) {
      part = text.slice(Math.max(0, from - column), until - column);
      column += text.length;
    } else {
      graphemes ??= new Intl.Segmenter();
      for (const { segment } of graphemes.segment(text.slice(0, 8 * until))) {
        const [start, end] = [column, column + widthOf(segment)];
        if (end > from && start < until) part += start < from || end > until ? " " : segment;
        column = end;
        if (column >= until) break;
      }
    }
    if (part) kept.push({ text: part, style });
  }
  return kept;
}

/** No wider than this, with an ellipsis where it is cut. */
export function clip(spans: StyledLine, width: number): StyledLine {
  return lineWidth(slice(spans, 0, width + 1)) <= width
    ? spans
    : [...slice(spans, 0, width - 1), span(width > 0 ? "…" : "", "dim")];
}

/** Exactly this wide. */
export function fit(spans: StyledLine, width: number, fill = " "): StyledLine {
  const clipped = clip(spans, width);
  return [
    ...clipped,
    span(fill.repeat(Math.max(0, width - lineWidth(clipped))), fill === " " ? "plain" : "dim"),
  ];
}

/** One line at the left and one at the right. If they do not both fit, the left gives way. */
export function spread(left: StyledLine, right: StyledLine, width: number): StyledLine {
  return [...fit(left, Math.max(0, width - lineWidth(right) - 1)), span(" "), ...right];
}

/** Breaks a line at spaces where it can. Lines after the first are indented. */
export function wrap(spans: StyledLine, width: number, indent = 0, breaks = /[ ]/): StyledLine[] {
  const lines: StyledLine[] = [];
  const margin = span(" ".repeat(Math.min(indent, width >> 1)));
  for (let rest = slice(spans, 0, 50 * width); ; ) {
    if (lineWidth(rest) <= width) return [...lines, rest];
    const head = plain(slice(rest, 0, width + 1));
    const at = [...head].findLastIndex(
      (ch, index) => breaks.test(ch) && (ch === " " || index < head.length - 1),
    );
    const before = widthOf([...head].slice(0, at + 1).join(""));
    const wholeChars = widthOf(plain(slice(rest, 0, width)).trimEnd()) || width;
    const cut =
      before > margin.text.length + 1 && before > width / 3
        ? before
        : Math.max(wholeChars, margin.text.length + 2);
    lines.push(slice(rest, 0, Math.min(cut, width)));
    rest = [margin, ...slice(rest, cut, 50 * width)];
  }
}

/** Text with its own line breaks, wrapped. */
export function paragraphs(
  text: string,
  width: number,
  style: Style = "plain",
  indent = 0,
): StyledLine[] {
  return text.split("\n").flatMap((each) => wrap(line(each, style), width, indent));
}

/** Exactly this many lines. If some are cut, the last says so. */
export function fill(lines: readonly StyledLine[], height: number, width?: number): StyledLine[] {
  const shown = Array.from({ length: Math.max(0, height) }, (_, index) => lines[index] ?? []);
  const last = shown.at(-1);
  if (last && width && lines.length > height)
    shown[height - 1] = [...slice(last, 0, width - 2), span(" …", "dim")];
  return shown;
}

/** The lines that fit, chosen so that line `focus` is a third of the way down. */
export function around<Item>(lines: readonly Item[], focus: number, height: number): Item[] {
  const first = Math.max(0, Math.min(focus - Math.floor(height / 3), lines.length - height));
  return lines.slice(first, first + Math.max(0, height));
}

export function plain(spans: StyledLine): string {
  return spans.map(({ text }) => text).join("");
}

/** A line as a terminal takes it. */
export function paint(spans: StyledLine, color: boolean): string {
  if (!color) return plain(spans).trimEnd();
  return spans
    .map(({ text, style }) =>
      CODES[style] && (style === "marked" || text.trim())
        ? `\u001b[${CODES[style]}m${text}\u001b[0m`
        : text,
    )
    .join("")
    .trimEnd();
}

/**
 * Rows of cells, in columns as wide as their widest. The columns in `right` are set flush right.
 */
export function table(
  rows: readonly (readonly StyledLine[])[],
  right: (column: number) => boolean = () => false,
): StyledLine[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, lineWidth(cell));
  return rows.map((row) =>
    row.flatMap((cell, column) => {
      const gap = span(" ".repeat((widths[column] ?? 0) - lineWidth(cell)));
      return [span(column > 0 ? "  " : ""), ...(right(column) ? [gap, ...cell] : [...cell, gap])];
    }),
  );
}
