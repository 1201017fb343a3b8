/** The system calls of the present second. */
import { isAbout } from "../about.ts";
import { Facts } from "../facts.ts";
import { chosenProcess } from "../selection.ts";
import { type StyledLine, span } from "../text.ts";
import type { Panel, PanelPlace } from "./panel.ts";
import { listPanel } from "./parts/ScrollingLines.tsx";

const CALLS_SHOWN = 500;

function linesOf({ view, engine }: PanelPlace): StyledLine[] {
  const chosen = chosenProcess(view, engine);
  const calls = new Facts(view.session, engine).calls.filter(
    ({ process, text }) => (!chosen || process.pid === chosen.pid) && isAbout(view, text),
  );
  return calls
    .slice(-CALLS_SHOWN)
    .map(({ process, text }) => [span(`${process.pid}  `, "dim"), span(text)]);
}

export const callsPanel: Panel = listPanel({
  title: "system calls in this second",
  empty: "none has been made yet",
  grows: true,
  linesOf,
});
