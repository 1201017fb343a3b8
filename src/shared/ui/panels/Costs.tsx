/** What each daemon has cost so far, and what the last step of its loop added to that. */
import type { ReactElement } from "react";
import { isAbout } from "../../analysis/timeline/scope.ts";
import { outlineOf } from "../../debugger/outline.ts";
import { COST_LABELS, type Costs } from "../../simulation/events.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import { EngineAtCursor } from "../state/engine-at-cursor.ts";
import type { Panel, PanelPlace } from "./panel.ts";
import { cell } from "./parts/fitting.ts";

const LABEL_WIDTH = 18;
const FIGURE_WIDTH = 9;

/** The costs when the loop last began a step, or else when the daemon woke. */
function costsBeforeStep({ engine, position, snapshot, resting }: EngineAtCursor): Costs {
  if (resting) return snapshot.costs;
  const { steps } = outlineOf(engine);
  const earlier = position.snapshots.slice(0, position.index);
  const start = earlier.findLast(({ stack }) => steps.some((step) => step === stack.at(-1)));
  return (start ?? earlier[0] ?? snapshot).costs;
}

function daemonsOf({ view: { session } }: PanelPlace): EngineAtCursor[] {
  return session.active.map((engine) => new EngineAtCursor(session, engine));
}

/** While every daemon sleeps there is no step to show, and bars compare the totals instead. */
function hasBars(place: PanelPlace): boolean {
  return daemonsOf(place).every(({ resting }) => resting);
}

function linesOf(place: PanelPlace): StyledLine[] {
  const daemons = daemonsOf(place);
  const column = Math.floor((place.width - LABEL_WIDTH) / daemons.length);
  const figure = (text: string): string => `${text.padStart(Math.min(column - 1, FIGURE_WIDTH))} `;
  const barRoom = hasBars(place) ? Math.max(0, column - FIGURE_WIDTH - 2) : 0;
  const asked = COST_LABELS.filter(({ label }) => isAbout(label, place.view.about));
  const rows = (asked.length > 0 ? asked : COST_LABELS).map(({ key, label }) => {
    const most = Math.max(1, ...daemons.map(({ snapshot }) => snapshot.costs[key]));
    const cells = daemons.flatMap((daemon) => {
      const count = daemon.snapshot.costs[key];
      const added = count - costsBeforeStep(daemon)[key];
      const bar = "■".repeat(Math.round((count / most) * barRoom));
      const beside = added > 0 ? span(`+${added}`, "accent") : span(bar, "name");
      return cell([span(figure(count.toLocaleString("en"))), beside], column);
    });
    return [...cell(line(` ${label}`), LABEL_WIDTH), ...cells];
  });
  const names = daemons.flatMap(({ engine }) => cell(line(figure(engine.name), "strong"), column));
  return [[...cell([], LABEL_WIDTH), ...names], ...rows];
}

function CostTable(place: PanelPlace): ReactElement {
  return <Lines lines={linesOf(place)} />;
}

export const costsPanel: Panel = {
  scope: "run",
  title: () => "Costs so far",
  caption: (place) => (hasBars(place) ? undefined : line("+ added by the loop's last step", "dim")),
  rows: (place) => linesOf(place).length,
  Component: CostTable,
};
