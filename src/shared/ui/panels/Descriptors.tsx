/** The descriptor tables of a few processes, side by side, and the open files that they lead to. */
import type { ReactElement } from "react";
import { INIT_PID } from "../../kernel/process-table.ts";
import type { ProcessView } from "../../replay/recorded-second.ts";
import { line, lineWidth, type StyledLine } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import { BORDERS } from "../components/TitledBox.tsx";
import { drawTable } from "./descriptors/table.ts";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { cell, fitted } from "./parts/fitting.ts";
import { type ProcessTree, treeAt } from "./processes/tree.ts";

const NARROWEST_TABLE = 34;
const CHANGING_CALLS = ["open", "close", "dup", "dup2", "pipe"];

/** The chosen or running process, after its parent. At rest: the jobs, or else the daemon. */
function subjectsOf({ processes, chosen, running }: ProcessTree): ProcessView[] {
  const living = processes.filter(({ pid, state }) => pid !== INIT_PID && state !== "zombie");
  const focus = living.find(({ pid }) => pid === (chosen ?? running));
  if (focus) return [...living.filter(({ pid }) => pid === focus.ppid), focus];
  const others = living.filter(({ life }) => !life.isDaemon);
  const leaders = others.filter(({ pid, session }) => pid === session);
  if (leaders.length > 0) return leaders;
  return others.length > 0 ? others : living.filter(({ isThread }) => !isThread);
}

function shownOf(tree: ProcessTree, width: number): ProcessView[] {
  return subjectsOf(tree).slice(-Math.max(1, Math.floor(width / NARROWEST_TABLE)));
}

function columnOf(process: ProcessView, { before, running }: ProcessTree): StyledLine[] {
  const { pid, name, operands, life } = process;
  const earlier = before?.processes.find((each) => each.life === life);
  const heading = `${pid === running ? "▶" : " "}${pid} ${name} ${operands}`;
  return [line(heading, "strong"), ...drawTable(process, earlier)];
}

function linesOf(place: PanelPlace): StyledLine[] {
  const tree = treeAt(place);
  const columns = shownOf(tree, place.width).map((process) => columnOf(process, tree));
  if (columns.length === 0) return [line(" No process but init is running.", "dim")];
  // The last table is the one that changes, so it gets the room that the others do not need.
  const fair = Math.floor(place.width / columns.length);
  const widths = columns.map((column) =>
    Math.min(fair, Math.max(NARROWEST_TABLE, ...column.slice(1).map((row) => lineWidth(row) + 1))),
  );
  const height = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    columns.flatMap((column, index) => {
      const spans = column[row] ?? [];
      return index === columns.length - 1 ? spans : cell(spans, widths[index] ?? fair);
    }),
  );
}

/** The call by which the last statement changed a table, or else a legend. */
function caption(place: PanelPlace): StyledLine | undefined {
  const tree = treeAt(place);
  const { calls } = place.atCursor;
  const latest = calls.slice(tree.before?.calls ?? calls.length);
  const call = latest.findLast(
    (each) => each.process.pid === tree.running && CHANGING_CALLS.includes(each.call),
  );
  if (call) return line(`* changed by ${call.text}`, "accent");
  const shown = shownOf(tree, place.width);
  const leftOut = subjectsOf(tree).length - shown.length;
  const hint = place.view.isOnPaper ? "" : ": p chooses a process";
  if (leftOut > 0) return line(`${leftOut} more${hint}`, "dim");
  const hasJoins = shown.some(
    ({ descriptors }) =>
      new Set(descriptors.map((each) => each.openFile)).size < descriptors.length,
  );
  return hasJoins ? line("joined lines share one open file", "dim") : undefined;
}

function Descriptors(props: PanelProps): ReactElement {
  return <Lines lines={fitted(linesOf(props), props.height, props.view.scroll)} />;
}

export const descriptorsPanel: Panel = {
  scope: "engine",
  narrowest: NARROWEST_TABLE,
  title: () => "descriptors",
  caption,
  rows: (place) => linesOf(place).length,
  fewestRows: (place) => linesOf(place).length + BORDERS,
  Component: Descriptors,
};
