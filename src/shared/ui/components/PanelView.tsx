import { Box } from "ink";
import type { ReactElement } from "react";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { type Panel, type PanelPlace, placeOf } from "../panels/panel.ts";
import type { StageView } from "../state/view.ts";
import { BORDERS, TitledBox } from "./TitledBox.tsx";

export interface PanelViewProps {
  readonly view: StageView;
  readonly panel: Panel;
  readonly engine: number;
  /** The room for the panel and its border. */
  readonly width: number;
  readonly height: number;
  readonly isProminent?: boolean;
}

/** The columns and rows that a panel's border takes. */
export function bordersOf(panel: Panel): number {
  return panel.title ? BORDERS : 0;
}

function titleOf(panel: Panel, place: PanelPlace): StyledLine {
  const { view, engine } = place;
  const own = panel.title?.(place) ?? "";
  if (panel.scope === "run" || view.session.isProgram) return line(own, "strong");
  const { name, year = "" } = view.session.engines[engine] ?? {};
  const label = `${engine + 1} ${name} ${year}`.trim();
  const isFocused = engine === view.focus && view.session.active.length > 1;
  return [
    isFocused ? span(`[${label}]`, "accent") : span(label, "strong"),
    span(own && `: ${own}`),
  ];
}

/** One panel, for one engine, in its border. */
export function PanelView(props: PanelViewProps): ReactElement {
  const { view, panel, engine, width, height, isProminent = false } = props;
  const borders = bordersOf(panel);
  const place = placeOf(view, engine, width - borders);
  const content = (
    <Box flexDirection="column" flexShrink={0} height={height - borders} overflowY="hidden">
      <panel.Component {...place} height={height - borders} />
    </Box>
  );
  if (borders === 0) return <Box width={width}>{content}</Box>;
  const caption = panel.caption?.({ ...place, height: height - borders });
  return (
    <TitledBox
      title={titleOf(panel, place)}
      caption={caption}
      width={width}
      height={height}
      isProminent={isProminent}
    >
      {content}
    </TitledBox>
  );
}
