/** Lays out styled lines for the commands' text, which is printed without Ink. */
import {
  clip,
  line,
  lineWidth,
  plain,
  type Style,
  type StyledLine,
  slice,
  span,
} from "../ui/text.ts";
import { widthOf } from "../ui/width.ts";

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

/** Exactly this wide. */
export function fit(spans: StyledLine, width: number, fill = " "): StyledLine {
  const clipped = clip(spans, width);
  return [
    ...clipped,
    span(fill.repeat(Math.max(0, width - lineWidth(clipped))), fill === " " ? "plain" : "dim"),
  ];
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
