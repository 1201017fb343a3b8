import { Text } from "ink";
import type { ReactElement } from "react";
import { Lines } from "../components/Line.tsx";
import type { Facts } from "../facts.ts";
import { span } from "../text.ts";
import type { Panel } from "./panel.ts";

interface SummaryProps {
  readonly facts: Facts;
  readonly width: number;
  readonly height: number;
}

/** The one data structure that an engine's algorithm is about, in a few short rows. */
export function Summary({ facts, height }: SummaryProps): ReactElement {
  const shown = facts.watched.slice(0, height);
  return <Lines lines={shown.map(({ name, text }) => [span(`${name} `, "dim"), span(text)])} />;
}

export const drawingPanel: Panel = {
  scope: "engine",
  title: () => "drawing",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
