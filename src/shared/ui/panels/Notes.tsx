/** What is happening, in words: a disagreement, or what the present statement does. */
import { Box } from "ink";
import type { ReactElement } from "react";
import { summarizeVerdicts, withoutContext } from "../../analysis/differences.ts";
import { grouped } from "../../grouped.ts";
import type { Disagreement } from "../../replay/timeline-index.ts";
import { wrappedHeight } from "../../text/measure.ts";
import { outcomeLine } from "../../text/outcome.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { clockFace } from "../../words.ts";
import { Line, Lines } from "../components/Line.tsx";
import { activeAtCursor } from "../state/engine-at-cursor.ts";
import { disagreementAt, type StageView, shows } from "../state/view.ts";
import { isSparse, type Panel, type PanelPlace, type PanelProps } from "./panel.ts";

const PADDING = 1;
/** The notes keep this height from step to step, so that the panels round them stay still. */
const USUAL_ROWS = 3;

/** What a comment says of a bug, to the end of its paragraph. */
const BUG_NOTE = /\s*BUG:.*/g;

const INTRODUCTION =
  "cron starts commands at the times that a table gives. Each box is one version of it, going " +
  "round its loop, and below them is the table. Press l for a step.";

function headingOf({ line, minute }: Disagreement): StyledLine {
  return [
    span("They disagree on ", "bad"),
    span(line.origin.text, "strong"),
    span(` for ${clockFace(minute)}`),
  ];
}

/** Each outcome, with its cause. */
function inFull(disagreement: Disagreement): StyledLine[] {
  const { context, outcomes } = withoutContext(disagreement.outcomes);
  const groups = grouped(outcomes, ({ summary, cause }) => summary + cause.sentence);
  const heading = [...headingOf(disagreement), span(context && `, after ${context}`)];
  return [heading, ...groups.map(outcomeLine)];
}

/** The outcomes in a few words, and the focused engine's cause. */
function inBrief(disagreement: Disagreement, { focus, isOnPaper }: StageView): StyledLine[] {
  const { outcomes } = withoutContext(disagreement.outcomes);
  const hint = isOnPaper ? "" : " (j: the next engine's cause)";
  const verdicts = span(`: ${summarizeVerdicts(outcomes)}.${hint}`);
  const focused = outcomes[focus];
  return [[...headingOf(disagreement), verdicts], focused ? outcomeLine([focused]) : []];
}

/** Whether this is the first screen of a run that has no lesson to introduce it. */
function isFirstScreen({ session, stop, tab }: StageView): boolean {
  const isUnmoved = session.isPreview || session.cursor === session.firstCursor;
  return isUnmoved && !stop && session.zoomed === undefined && tab === "drawing";
}

function shownDisagreement(view: StageView): Disagreement | undefined {
  if (view.session.zoomed !== undefined || isFirstScreen(view)) return undefined;
  return disagreementAt(view);
}

function linesOf({ view, width }: PanelPlace, height: number): StyledLine[] {
  const disagreement = shownDisagreement(view);
  if (disagreement) {
    const full = inFull(disagreement);
    return wrappedHeight(full, width - 2 * PADDING) <= height ? full : inBrief(disagreement, view);
  }
  if (isFirstScreen(view)) return [line(INTRODUCTION)];
  const atCursor = activeAtCursor(view);
  const { step, annotation: comment = "" } = atCursor.statement(true) ?? {};
  const annotation = shows(view, "bugs") ? comment : comment.replace(BUG_NOTE, "");
  const name = span(`${atCursor.engine.name}: `, "accent");
  // A page that shows little has not introduced the variables and calls that a sentence may name.
  if (atCursor.sentence && !isSparse(view))
    return [[name, span(atCursor.sentence, "strong")], line(annotation)];
  return [[name, span(step ? `${step}. ` : "", "strong"), span(annotation || atCursor.status)]];
}

function Notes(props: PanelProps): ReactElement {
  const lines = linesOf(props, props.height);
  const isCut = wrappedHeight(lines, props.width - 2 * PADDING) > props.height;
  return (
    <Box flexDirection="column" flexShrink={0} paddingX={PADDING}>
      <Lines lines={lines} wrap="wrap" />
      {isCut && (
        <Box position="absolute" marginTop={props.height - 1} marginLeft={props.width - 2}>
          <Line spans={line("…", "dim")} />
        </Box>
      )}
    </Box>
  );
}

export const notesPanel: Panel = {
  scope: "run",
  rows({ view, width }) {
    const disagreement = shownDisagreement(view);
    return disagreement ? wrappedHeight(inFull(disagreement), width - 2 * PADDING) : USUAL_ROWS;
  },
  fewestRows({ view, width }) {
    const disagreement = shownDisagreement(view);
    return disagreement ? wrappedHeight(inBrief(disagreement, view), width - 2 * PADDING) : 2;
  },
  Component: Notes,
};
