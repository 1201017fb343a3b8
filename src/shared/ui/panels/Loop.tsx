/** An engine's whole loop in plain words, and beneath it the data that the loop is about. */
import { Box } from "ink";
import type { ReactElement } from "react";
import { outlineOf } from "../../debugger/outline.ts";
import { fittingText } from "../../engine/labels.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import type { EngineAtCursor } from "../state/engine-at-cursor.ts";
import { shows } from "../state/view.ts";
import { ownCallLines } from "./Calls.tsx";
import { CAPTION_MARGINS, Summary } from "./Drawing.tsx";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { bracketAt } from "./parts/fitting.ts";

/** The bracket, the arrow, and the longest name of a step. */
const OUTLINE_WIDTH = 18;
/** From this width on, the data stands beside the loop. */
const ROOM_BESIDE = 38;
const SUMMARY_ROWS = 4;
/** The rows for the system calls of an engine that has no outline. */
const CALL_ROWS = 6;

function outlineLines(atCursor: EngineAtCursor): StyledLine[] {
  const outline = outlineOf(atCursor.engine);
  const current = outline.stepOf(atCursor.snapshot.stack);
  return outline.steps.map(({ step = "" }, index, all) => {
    const edge = span(bracketAt(index, all.length), "dim");
    const words = step.charAt(0).toLowerCase() + step.slice(1);
    if (index !== current) return [edge, span(` ${words}`)];
    return [edge, span(atCursor.arrow + words, atCursor.resting ? "strong" : "accent")];
  });
}

/** Loops that stand side by side all get the rows of the longest, so that their data line up. */
function outlineRows({ view: { session } }: PanelPlace): number {
  const lengths = session.active.map((engine) => session.engines[engine]?.guide.outline.length);
  return Math.max(...lengths.map((length) => length || CALL_ROWS));
}

function Loop(props: PanelProps): ReactElement {
  const { view, atCursor, width, height } = props;
  const rows = outlineRows(props);
  if (atCursor.engine.guide.outline.length === 0) return <Lines lines={ownCallLines(props)} />;
  const isBeside = width >= ROOM_BESIDE;
  const gap = isBeside || height >= rows + SUMMARY_ROWS ? 1 : 0;
  const summaryWidth = isBeside ? width - OUTLINE_WIDTH - 2 : width - 1;
  const summaryHeight = isBeside ? height : height - rows - gap;
  return (
    <Box flexDirection={isBeside ? "row" : "column"} gap={gap}>
      <Box flexShrink={0} minWidth={OUTLINE_WIDTH} height={rows}>
        <Lines lines={outlineLines(atCursor)} />
      </Box>
      {shows(view, "variables") && summaryHeight > 0 && (
        <Box flexDirection="column" flexShrink={0} marginLeft={1} width={summaryWidth}>
          <Summary atCursor={atCursor} width={summaryWidth} height={summaryHeight} />
        </Box>
      )}
    </Box>
  );
}

export const loopPanel: Panel = {
  scope: "engine",
  narrowest: OUTLINE_WIDTH,
  neverStacks: true,
  widthBeside: OUTLINE_WIDTH + 4,
  title: () => "",
  caption({ atCursor, width }) {
    // The arrow is repeated here, where the status says what it means.
    const { arrow, shortStatus, resting } = atCursor;
    const text = fittingText(width - CAPTION_MARGINS, [`${arrow} ${shortStatus}`, shortStatus]);
    return line(text, resting ? "plain" : "good");
  },
  rows(place) {
    const hasDataBelow = shows(place.view, "variables") && place.width < ROOM_BESIDE;
    return outlineRows(place) + (hasDataBelow ? 1 + SUMMARY_ROWS : 0);
  },
  fewestRows: () => 10,
  Component: Loop,
};
