/** Each engine's own drawing of its data structure: the whole picture, and the small form. */
import { Text } from "ink";
import type { ReactElement } from "react";
import { type DrawingRow, labelled } from "../../engine/drawing.ts";
import { fittingText } from "../../engine/labels.ts";
import { drawnLine, line, type StyledLine } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import type { EngineAtCursor } from "../state/engine-at-cursor.ts";
import { shows } from "../state/view.ts";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";

/** The most rows that a drawing may ask for. */
const TALLEST = 40;
/** The blanks on either side of a caption. */
export const CAPTION_MARGINS = 2;

interface SummaryProps {
  readonly atCursor: EngineAtCursor;
  readonly width: number;
  readonly height: number;
}

/** The one data structure that an engine's algorithm is about, in a few short rows. */
export function Summary({ atCursor, width, height }: SummaryProps): ReactElement {
  const rows =
    atCursor.drawing?.summary(width, height) ??
    atCursor.watched.map(({ name, text }) => labelled(name, text));
  return <Lines lines={rows.slice(0, height).map(drawnLine)} />;
}

function pictureOf(place: PanelPlace, height: number): readonly DrawingRow[] | undefined {
  const { view, atCursor, width } = place;
  return atCursor.drawing?.picture(width, height, !shows(view, "variables"));
}

function Picture({ height, ...place }: PanelProps): ReactElement {
  const rows = pictureOf(place, height);
  if (!rows) return <Text dimColor>There is nothing to draw.</Text>;
  return <Lines lines={rows.slice(0, height).map(drawnLine)} />;
}

function caption(place: PanelPlace): StyledLine | undefined {
  const wordings = place.atCursor.drawing?.captions();
  return wordings && line(fittingText(place.width - CAPTION_MARGINS, wordings));
}

export const drawingPanel: Panel = {
  scope: "engine",
  narrowest: 38,
  title: (place) => place.atCursor.drawing?.title ?? "drawing",
  caption,
  rows: (place) => pictureOf(place, TALLEST)?.length ?? 1,
  Component: Picture,
};
