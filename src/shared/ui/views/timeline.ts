import { drawLegend } from "../lanes.ts";
import { isReady, scopeOf } from "../panels/ran/view-scope.ts";
import { line, type StyledLine } from "../text.ts";
import { marksIn, stripOf } from "../timeline/chart.ts";
import { drawChart } from "../timeline/picture.ts";
import type { View } from "../view.ts";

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
  if (!isReady(view)) return [line("working out the timeline", "dim")];
  const strip = stripOf(scopeOf(view), { width, height: view.session.active.length + 1 });
  const lines = drawChart(strip, view.session.cursor.elapsed);
  return withLegend ? [...lines, drawLegend(marksIn(strip))] : lines;
}
