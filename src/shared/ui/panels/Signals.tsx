/** Which processes a signal can reach, what each would do with it, and what the latest ones did. */
import type { ReactElement } from "react";
import type { StyledLine } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { fitted } from "./parts/fitting.ts";
import { treeAt } from "./processes/tree.ts";
import { arrivalLines } from "./signals/arrivals.ts";
import { sessionLines } from "./signals/sessions.ts";

const TALLEST = 60;

/** The gap between the two parts is left out if there is no room for it. */
function linesOf(place: PanelPlace, height: number): StyledLine[] {
  const tree = treeAt(place);
  const sessions = sessionLines(tree, place.atCursor.engine.program !== undefined);
  const arrivals = arrivalLines(tree);
  const hasGap = arrivals.length > 0 && sessions.length + arrivals.length < height;
  return hasGap ? [...sessions, [], ...arrivals] : [...sessions, ...arrivals];
}

function Signals(props: PanelProps): ReactElement {
  const { height, view } = props;
  return <Lines lines={fitted(linesOf(props, height), height, view.scroll)} />;
}

export const signalsPanel: Panel = {
  scope: "engine",
  narrowest: 74,
  title: () => "what a signal would do to each process",
  rows: (place) => Math.min(TALLEST, linesOf(place, 0).length),
  Component: Signals,
};
