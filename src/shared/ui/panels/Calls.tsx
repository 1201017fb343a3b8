/** The system calls of the present second, or the latest of the process that is chosen. */

import { isAbout } from "../../analysis/timeline/scope.ts";
import { latestCalls } from "../../replay/process-views.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { chosenProcess } from "../state/selection.ts";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { listPanel } from "./parts/ScrollingLines.tsx";

const CALLS_SHOWN = 500;

function* linesOf({ view, engine, atCursor }: PanelPlace): Generator<StyledLine> {
  const chosen = chosenProcess(view, engine);
  const all = chosen ? latestCalls(chosen, atCursor.elapsed) : atCursor.calls;
  const calls = all.filter(({ text }) => isAbout(text, view.about));
  for (const { process, text } of calls.slice(-CALLS_SHOWN)) {
    yield [span(`${process.pid}  `, "dim"), span(text)];
  }
}

export const callsPanel: Panel = listPanel({
  title: "system calls",
  empty: "none has been made in this second",
  name: "calls",
  linesOf,
});

/** What stands in for code that has no source: the latest system calls of its process. */
export function ownCallLines({ view, engine, atCursor, height }: PanelProps): StyledLine[] {
  const chosen = chosenProcess(view, engine);
  const calls = chosen
    ? latestCalls(chosen, atCursor.elapsed)
    : atCursor.calls.filter(
        ({ process, inDaemon }) => inDaemon || process.pid === atCursor.snapshot.pid,
      );
  if (calls.length === 0) return [line(` ${chosen ? "no recent call" : atCursor.status}`, "dim")];
  return calls
    .slice(-height)
    .map(({ text }, index, all) => line(` ${text}`, index === all.length - 1 ? "accent" : "plain"));
}
