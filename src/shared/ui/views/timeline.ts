import { formatDuration } from "../../words.ts";
import { drawLane, drawLegend, drawRuler } from "../lanes.ts";
import { lineWidth, type StyledLine, span } from "../text.ts";
import type { View } from "../view.ts";
import { hidesFuture } from "./notes.ts";

const LABEL = 9;

/**
 * The stretch of the run that the timeline shows: the page, of the chosen span, that holds the
 * cursor.
 */
export function timelinePage({
  session,
  span: seconds,
}: View): readonly [from: number, until: number] {
  const from = Math.floor(session.cursor.elapsed / seconds) * seconds;
  return [from, from + seconds];
}

export function timeline(view: View, width: number, withLegend: boolean): StyledLine[] {
  const { session } = view;
  const { timeline, cursor } = session;
  const [from, until] = timelinePage(view);
  const columns = width - LABEL - 1;
  const here = Math.floor(((cursor.elapsed - from) / (until - from)) * columns);
  const known = timeline.knows(until);
  const window = {
    from,
    until,
    count: columns,
    shownUntil: !known ? from : hidesFuture(view) ? cursor.elapsed + 1 : until,
  };
  const slots = session.active.map((lane) => timeline.slots(lane, window));
  const lanes = session.active.map((lane, row) => {
    const name = session.engines[lane]?.name.slice(0, LABEL - 2) ?? "";
    return [
      span(` ${name.padEnd(LABEL - 1)}`, lane === view.focus ? "accent" : "plain"),
      ...drawLane(slots[row] ?? [], columns, here),
    ];
  });
  const end = known ? `+${formatDuration(until)}` : "working out the timeline";
  const ruler = [
    span(" ".repeat(LABEL)),
    ...drawRuler(slots[0] ?? [], columns, `+${formatDuration(from)}`, end, here),
  ];
  const legend = drawLegend();
  return [
    ...lanes,
    ruler,
    ...(withLegend
      ? [[span(" ".repeat(Math.max(1, Math.min(LABEL, width - lineWidth(legend))))), ...legend]]
      : []),
  ];
}
