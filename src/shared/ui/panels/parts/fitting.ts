import { clip, line, lineWidth, type StyledLine, span } from "../../text.ts";

/** Exactly this wide, with at least one blank column at its end. */
export function cell(spans: StyledLine, width: number): StyledLine {
  const clipped = clip(spans, width - 1);
  return [...clipped, span(" ".repeat(Math.max(0, width - lineWidth(clipped))))];
}

/** `↑ 3 more  ↓ 12 more`. */
export function leftOutLine(above: number, below: number): StyledLine {
  const counts: string[] = [];
  if (above > 0) counts.push(`↑ ${above} more`);
  if (below > 0) counts.push(`↓ ${below} more`);
  return line(`  ${counts.join("  ")}`, "dim");
}

/** The lines that fit, after turning some pages. If any are left out, the last row counts them. */
export function fitted(lines: readonly StyledLine[], height: number, pages: number): StyledLine[] {
  if (lines.length <= height) return [...lines];
  const room = Math.max(1, height - 1);
  const from = Math.max(0, Math.min(pages * room, lines.length - room));
  const below = lines.length - from - room;
  return [...lines.slice(from, from + room), leftOutLine(from, below)];
}
