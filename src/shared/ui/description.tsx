/** What the screen shows, in plain sentences for a screen reader. */
import { renderToString } from "ink";
import type { ReactElement } from "react";
import { formatStatement } from "../debugger/source.ts";
import { outcomeLine } from "../text/outcome.ts";
import { cellsOf } from "../text/picture/cells.ts";
import { plain } from "../text/styled-line.ts";
import { visible } from "../text/visible.ts";
import { formatDuration } from "../words.ts";
import { PanelView } from "./components/PanelView.tsx";
import { DialogBody } from "./dialogs/components/DialogView.tsx";
import type { Dialog } from "./dialogs/dialog.ts";
import { PANELS } from "./panels/index.ts";
import { EngineAtCursor } from "./state/engine-at-cursor.ts";
import { verdictOn } from "./state/lesson-progress.ts";
import { disagreementAt, type View } from "./state/view.ts";

const DIALOG_SIZE = { width: 75, height: 100 };
const TAB_SIZE = { width: 120, height: 20 };

/** The characters that lines and boxes are drawn with. A screen reader would name each one. */
const BOX_DRAWING = /[\u2500-\u257f]/g;

function withoutColours(row: string): string {
  return cellsOf(row)
    .map(({ text }) => text)
    .join("");
}

/** What a component draws, less its blank rows. */
function linesOf(element: ReactElement, columns: number): string[] {
  return renderToString(element, { columns })
    .split("\n")
    .map(withoutColours)
    .filter((text) => text.trim() !== "");
}

function describeTab(view: View, engine: number): string[] {
  // A panel without a title has no border.
  const panel = { ...PANELS[view.tab], title: undefined };
  const element = <PanelView view={view} panel={panel} engine={engine} {...TAB_SIZE} />;
  const lines = linesOf(element, TAB_SIZE.width);
  return lines.map((text) => text.replace(BOX_DRAWING, " ").trimEnd());
}

/** The open tab, for each engine in view. A drawing means nothing when it is read out. */
function describeTabs(view: View): string[] {
  const { tab, session, focus } = view;
  if (tab === "drawing") return [];
  if (PANELS[tab].scope === "run") return [`${tab}:`, ...describeTab(view, focus)];
  return session.active.flatMap((engine) => [
    `${session.engines[engine]?.name}, ${tab}:`,
    ...describeTab(view, engine),
  ]);
}

function describeEngine(view: View, engineIndex: number): string[] {
  const atCursor = new EngineAtCursor(view.session, engineIndex);
  const isZoomed = view.session.zoomed !== undefined;
  const heading = `${atCursor.engine.name}: ${atCursor.status}.`;
  if (atCursor.resting && !isZoomed) return [heading];

  const statement = atCursor.statement(isZoomed);
  const place = statement
    ? ` In ${statement.function}, ${formatStatement(statement)}: ${statement.code}`
    : "";
  const shown = isZoomed ? [...atCursor.watched, ...atCursor.variables] : atCursor.watched;
  const values = shown.map(
    ({ name, text, changed }) => `${name} ${changed ? "is now" : "is"} ${text}`,
  );
  const details = [atCursor.sentence, statement?.annotation, values.join(", ")];
  return [heading + place, ...details.filter(Boolean).map((text) => `  ${text}`)];
}

function describeDisagreement(view: View): string[] {
  const disagreement = disagreementAt(view);
  if (!disagreement) return [];
  return [
    `They disagree on ${disagreement.line.origin.text}.`,
    ...disagreement.outcomes.map((outcome) => `  ${plain(outcomeLine([outcome]))}`),
  ];
}

/** The lesson's page is read out only at its own stop, and not again after each move. */
function describeLesson({ stop, session, isLessonApart }: View): string[] {
  if (isLessonApart || stop?.cursor !== session.cursor) return [];
  const { asks, choices, text } = stop.page;
  const offered = asks ? choices.map((choice) => `${choice.letter}: ${choice.text}`) : [];
  const lines = [...text.split("\n"), ...offered];
  const verdict = verdictOn(stop);
  return verdict ? [verdict.text, ...lines] : lines;
}

function describeRun(view: View): string[] {
  const { session } = view;
  const { clock } = new EngineAtCursor(session, view.focus);
  return [
    `${clock}, ${formatDuration(session.cursor.elapsed)} from the start.`,
    ...session.active.flatMap((engineIndex) => describeEngine(view, engineIndex)),
    ...describeTabs(view),
    ...describeDisagreement(view),
    ...describeLesson(view),
  ];
}

function describeDialog(dialog: Dialog): string[] {
  return [
    `${dialog.description.title}.`,
    ...linesOf(<DialogBody dialog={dialog} {...DIALOG_SIZE} />, DIALOG_SIZE.width),
    "Type escape to go back.",
  ];
}

export function describe(view: View): string {
  const lines = view.dialog ? describeDialog(view.dialog) : describeRun(view);
  if (view.message) lines.unshift(view.message);
  return lines.map(visible).join("\n");
}
