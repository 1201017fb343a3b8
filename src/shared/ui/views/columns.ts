/** The engines side by side. */

import { Facts } from "../facts.ts";
import { fill, line, paragraphs, span } from "../text.ts";
import type { Pane, View } from "../view.ts";
import {
  box,
  costLine,
  drawingLines,
  engineTitle,
  innerWidth,
  type Section,
  variableLines,
} from "./parts.ts";
import { narrowSource } from "./source.ts";

const NARROWEST = 19;

/**
 * From this height on, each column has its own annotation. Below it, only the focused engine's is
 * shown.
 */
export const ROOM_FOR_ANNOTATIONS = 22;
const ROOM_FOR_DRAWINGS = 32;

function column(view: View, lane: number, width: number, height: number): Section[] {
  const facts = new Facts(view.session, lane);
  const watched = height < 12 ? 1 : height < 18 ? 2 : 4;
  const state = [
    ...fill(variableLines(facts.watched, width), watched),
    line(` ${facts.status}`, facts.resting ? "plain" : "good"),
    costLine(facts.snapshot.costs, width),
  ];
  const sections: Section[] = [{ lines: state, height: state.length }];
  if (height >= ROOM_FOR_ANNOTATIONS) {
    const rows = height < 42 ? 5 : 7;
    const said =
      facts.resting || !facts.sentence ? [] : paragraphs(facts.sentence, width - 1, "strong");
    const notes = fill(
      [
        ...fill(said, Math.min(said.length, rows - 2), width - 1),
        ...paragraphs(facts.statement(false)?.annotation ?? "", width - 1),
      ],
      rows,
      width - 1,
    );
    sections.unshift({ lines: notes.map((each) => [span(" "), ...each]), height: rows });
  }
  if (height >= ROOM_FOR_DRAWINGS) sections.push({ lines: drawingLines(facts, width), height: 7 });
  const rows = height - 2 - sections.reduce((sum, section) => sum + section.height + 1, 0);
  return [
    {
      title: engineTitle(facts, lane, lane === view.focus),
      lines: narrowSource(facts, width, rows),
      height: rows,
    },
    ...sections,
  ];
}

/** As many columns as fit. With more engines than that, the page that holds the focused one. */
export function columns(view: View, width: number, height: number): Pane[] {
  const all = view.session.engines.length;
  const pages = Math.ceil(all / Math.floor((width - 1) / NARROWEST));
  const perPage = Math.ceil(all / pages);
  const first = Math.floor(view.focus / perPage) * perPage;
  const count = Math.min(perPage, all - first);
  const edge = (index: number): number =>
    index === count ? width : Math.floor((index * (width - 1)) / count);
  return Array.from({ length: count }, (_, index) => {
    const [size, last] = [edge(index + 1) - edge(index), index === count - 1];
    return box(
      column(view, first + index, innerWidth(size, last), height),
      size,
      index === 0,
      last,
      true,
    );
  });
}
