/** What ran: a timeline in clock time, with a row for each table line and engine. */
import { Text } from "ink";
import type { ReactElement } from "react";
import { clockOf } from "../../analysis/timeline/scope.ts";
import { strftime } from "../../libc/strftime.ts";
import { drawLegend } from "../../text/lanes.ts";
import type { StyledLine } from "../../text/styled-line.ts";
import { type Chart, chartOf, rowsNeeded, signsIn } from "../../text/timeline/chart.ts";
import { drawChart } from "../../text/timeline/picture.ts";
import { gmtime } from "../../time/calendar.ts";
import { Lines } from "../components/Line.tsx";
import type { StageView } from "../state/view.ts";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { isReady, scopeOf } from "./ran/view-scope.ts";

const CHARTS_KEPT = 8;

/** For each run, its latest charts, by all that they depend on. */
const kept = new WeakMap<object, Map<string, Chart>>();

/**
 * The chart of the view's window. Unless the future is hidden it is the same wherever the cursor
 * is, so it is kept from step to step. That saves a tenth of each frame.
 */
function chartInView(view: StageView, size: Parameters<typeof chartOf>[1]): Chart {
  const scope = scopeOf(view);
  if (scope.present) return chartOf(scope, size);
  const { timeline, ...rest } = scope;
  const charts = kept.get(timeline) ?? new Map<string, Chart>();
  const key = JSON.stringify([rest, size]);
  const chart = charts.get(key) ?? chartOf(scope, size);
  if (charts.size >= CHARTS_KEPT) charts.clear();
  charts.set(key, chart);
  kept.set(timeline, charts);
  return chart;
}

/** A caption does not know the panel's height, so it explains the signs of this many rows. */
const ROWS_EXPLAINED = 30;

function title({ view }: PanelPlace): string {
  if (!isReady(view)) return "What ran";
  const scope = scopeOf(view);
  const wall = clockOf(scope).wallAt(scope.window.from, scope.present?.elapsed);
  return strftime("What ran, from %a %-d %b %Y", gmtime(wall));
}

function caption({ view, width }: PanelPlace): StyledLine | undefined {
  if (!isReady(view)) return undefined;
  const chart = chartInView(view, { width, height: ROWS_EXPLAINED });
  const signs = signsIn(chart, view.session.cursor.elapsed);
  return signs.size > 0 ? drawLegend(signs) : undefined;
}

/** Stands in for a timeline until the engines have been run to the end of its window. */
export function Working({ problem }: { readonly problem: string | undefined }): ReactElement {
  return (
    <Text dimColor wrap="truncate">
      {problem === undefined ? "working out the timeline" : `no timeline: ${problem}`}
    </Text>
  );
}

function Ran({ view, width, height }: PanelProps): ReactElement {
  if (!isReady(view)) return <Working problem={view.session.timeline.problem} />;
  const chart = chartInView(view, { width, height, page: view.scroll });
  return <Lines lines={drawChart(chart, view.session.cursor.elapsed)} />;
}

export const ranPanel: Panel = {
  scope: "run",
  title,
  caption,
  rows: ({ view, width }) => rowsNeeded(scopeOf(view), width),
  Component: Ran,
};
