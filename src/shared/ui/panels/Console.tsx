/** What has been written to the console. */
import { clippedLines } from "../../text/measure.ts";
import { line, type StyledLine } from "../../text/styled-line.ts";
import type { Panel, PanelPlace } from "./panel.ts";
import { listPanel } from "./parts/ScrollingLines.tsx";

function* linesOf({ atCursor }: PanelPlace): Generator<StyledLine> {
  for (const text of clippedLines(atCursor.snapshot.console)) yield line(text);
}

export const consolePanel: Panel = listPanel({
  title: "console",
  empty: "nothing has been printed",
  name: "console",
  linesOf,
});
