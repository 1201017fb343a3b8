import { formatDuration } from "../../lab/words.ts";
import { drawLane, drawLegend } from "../lanes.ts";
import type { View } from "../state.ts";
import { type Line, lineWidth, span } from "../text.ts";
import { hidesFuture } from "./notes.ts";

const LABEL = 9;

/** The stretch of the run that the timeline shows: the page, of the chosen span, that holds the cursor. */
export function timelinePage({ session, span: seconds }: View): readonly [from: number, until: number] {
  const from = Math.floor(session.cursor.elapsed / seconds) * seconds;
  return [from, from + seconds];
}

export function timeline(view: View, width: number, withLegend: boolean): Line[] {
  const { session } = view;
  const { survey, cursor } = session;
  const [from, until] = timelinePage(view);
  const columns = width - LABEL - 1;
  const here = Math.floor(((cursor.elapsed - from) / (until - from)) * columns);
  const known = survey.knows(until);
  const lanes = session.active.map((lane) => {
    const slots = known ? survey.slots(lane, from, until, columns) : new Uint8Array(columns);
    if (hidesFuture(view)) slots.fill(0, here);
    const name = session.engines[lane]?.name.slice(0, LABEL - 2) ?? "";
    return [
      span(` ${name.padEnd(LABEL - 1)}`, lane === view.focus ? "accent" : "plain"),
      ...drawLane(slots, columns, here),
    ];
  });
  const [left, right] = [`+${formatDuration(from)}`, known ? `+${formatDuration(until)}` : "working out the timeline"];
  const axis =
    (here > left.length ? left : "").padEnd(columns - right.length, "─") +
    (here < columns - right.length - 1 ? right : "─".repeat(right.length));
  const ruler = [
    span(" ".repeat(LABEL) + axis.slice(0, here), "dim"),
    span("▲", "accent"),
    span(axis.slice(here + 1), "dim"),
  ];
  const legend = drawLegend();
  return [
    ...lanes,
    ruler,
    ...(withLegend ? [[span(" ".repeat(Math.max(1, Math.min(LABEL, width - lineWidth(legend))))), ...legend]] : []),
  ];
}
