/** Pieces that both layouts use. */
import type { Costs } from "../../simulation/events.ts";
import type { Facts, Shown } from "../facts.ts";

import { clip, fill, fit, line, type StyledLine, span, spread } from "../text.ts";
import type { Pane } from "../view.ts";

export interface Section {
  readonly title?: StyledLine;
  readonly lines: readonly StyledLine[];
  readonly height: number;
}

/** The width inside a box. Boxes in a row share their edges, so only the last has a right one. */
export const innerWidth = (width: number, last: boolean): number => width - (last ? 2 : 1);

/**
 * Sections one above the other, each under a rule. `aligned` says that the box to the left has its
 * rules at the same heights.
 */
export function box(
  sections: readonly Section[],
  width: number,
  first: boolean,
  last: boolean,
  aligned = false,
): Pane {
  const inner = innerWidth(width, last);
  const edged = (edges: string, content: StyledLine, filler: string): StyledLine => [
    span(edges.charAt(first ? 0 : 1), "dim"),
    ...fit(content, inner, filler),
    span(last ? edges.charAt(2) : "", "dim"),
  ];
  const lines = sections.flatMap(({ title = [], lines: content, height }, index) => [
    edged(index === 0 ? "┌┬┐" : aligned ? "├┼┤" : "├├┤", title, "─"),
    ...fill(content, height).map((each) => edged("│││", each, " ")),
  ]);
  return { width, lines: [...lines, edged("└┴┘", [], "─")] };
}

/** A changed value has a star, so that the mark does not rest on colour. */
export function variableLines(variables: readonly Shown[], width: number): StyledLine[] {
  const names = Math.min(
    width < 40 ? 11 : 16,
    Math.max(0, ...variables.map(({ name }) => name.length)),
  );
  return variables.map(({ name, text, changed }) => {
    const value = span(text, changed ? "accent" : "plain");
    const mark = span(changed ? "*" : " ", "accent");
    if (width >= 24) return clip([mark, span(`${name.padEnd(names)} `, "dim"), value], width);
    return spread([mark, span(name, "dim")], clip([value], width - 6), width);
  });
}

export function costLine(
  { wakeups, syscalls, compared, forks, parsed }: Costs,
  width: number,
): StyledLine {
  const short = (count: number): string =>
    count < 10_000
      ? String(count)
      : count < 1e7
        ? `${Math.floor(count / 1000)}k`
        : `${Math.floor(count / 1e6)}M`;
  const parts = [
    `wakes ${short(wakeups)}`,
    `forks ${short(forks)}`,
    `tests ${short(compared)}`,
    `calls ${short(syscalls)}`,
    `reads ${short(parsed)}`,
  ];
  while (parts.length > 1 && parts.join(" ").length >= width) parts.pop();
  return line(` ${parts.join(" ")}`, "dim");
}

/** The engine's own drawing. */
export function drawingLines({ snapshot }: Facts, width: number): StyledLine[] {
  const rows = snapshot.drawing?.picture(width, 7) ?? [];
  const lines = rows.map((cells) => cells.map(({ text, tone }) => span(text, tone)));
  return lines.map((spans) => clip(spans, width));
}

export function engineTitle({ engine }: Facts, lane: number, focused: boolean): StyledLine {
  const name = `${lane + 1} ${engine.name}${engine.year ? ` ${engine.year}` : ""}`;
  return line(focused ? `[${name}]` : ` ${name} `, focused ? "accent" : "strong");
}
