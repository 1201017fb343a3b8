/** A ruler of clock time and, given room, a lane for each engine and a legend. */
import { Box } from "ink";
import type { ReactElement } from "react";
import { drawLegend } from "../../text/lanes.ts";
import { signsIn, stripOf } from "../../text/timeline/chart.ts";
import { drawChart } from "../../text/timeline/picture.ts";
import { Lines } from "../components/Line.tsx";
import type { Panel, PanelProps } from "./panel.ts";
import { Working } from "./Ran.tsx";
import { isReady, scopeOf } from "./ran/view-scope.ts";

const MARGIN = 1;

function Strip({ view, width, height }: PanelProps): ReactElement {
  if (!isReady(view)) return <Working problem={view.session.timeline.problem} />;
  const { elapsed } = view.session.cursor;
  const strip = stripOf(scopeOf(view), { width, height: height - 1 });
  const lines = [...drawChart(strip, elapsed), drawLegend(signsIn(strip, elapsed))];
  return <Lines lines={lines.slice(0, height)} />;
}

export const rulerPanel: Panel = {
  scope: "run",
  rows: ({ view }) => view.session.active.length + 2,
  fewestRows: () => 1,
  Component: (props) => (
    <Box paddingX={MARGIN}>
      <Strip {...props} width={props.width - 2 * MARGIN} />
    </Box>
  ),
};
