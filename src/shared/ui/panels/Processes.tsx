/** The tree of processes, and beneath it the pipes and locks that they share. */
import { Box } from "ink";
import type { ReactElement } from "react";
import { line, type StyledLine } from "../../text/styled-line.ts";
import { visible } from "../../text/visible.ts";
import { Line } from "../components/Line.tsx";
import { NULS_SIGN } from "../pipe-words.ts";
import { isSparse, type Panel, type PanelPlace, type PanelProps } from "./panel.ts";
import { leftOutLine } from "./parts/fitting.ts";
import { Fifo } from "./processes/Fifo.tsx";
import { marksBefore, ProcessTable } from "./processes/ProcessTable.tsx";
import { hasChanged, Lock, Pipes } from "./processes/SharedFiles.tsx";
import { locksIn, pipesIn } from "./processes/shared-files.ts";
import { type ProcessTree, treeAt } from "./processes/tree.ts";

/** The headings, the gap under the tree, and the count of what is left out each take a row. */
const ROW = 1;
/** From this width up, there is room for a word after the engine's name. */
const ROOM_FOR_TITLE = 32;
/** The most rows that the panel asks for. */
const TALLEST = 60;
const MARKS = ["▶ running", "» chosen", "* changed", "+ new"];

/**
 * The first row to show. The chosen process, or else the running one, decides where scrolling
 * starts from.
 */
function firstShown(tree: ProcessTree, total: number, room: number, pages: number): number {
  const indexOf = (pid: number | undefined): number =>
    tree.processes.findIndex((process) => process.pid === pid);
  const focus = indexOf(tree.chosen) >= 0 ? indexOf(tree.chosen) : indexOf(tree.running);
  const start = focus < room ? 0 : focus - Math.floor(room / 2);
  return Math.max(0, Math.min(start + pages * room, total - room));
}

/** What the panel has room for. Processes, pipes and locks scroll as one list. */
function pageOf(props: PanelProps) {
  const tree = treeAt(props);
  const pipes = pipesIn(tree);
  const locks = locksIn(tree);
  const { processes, snapshot } = tree;
  const uncopied = snapshot.processCount - snapshot.processes.length;

  const total = processes.length + pipes.length + locks.length;
  const height = props.height - ROW;
  const isCut = total > height || uncopied > 0;
  const room = Math.max(1, isCut ? height - ROW : height);
  const from = firstShown(tree, total, room, props.view.scroll);
  const until = Math.min(total, from + room);
  const part = <Item,>(items: readonly Item[], offset: number): Item[] =>
    items.slice(Math.max(0, from - offset), Math.max(0, until - offset));
  return {
    tree,
    from,
    until,
    pipes: part(pipes, processes.length),
    locks: part(locks, processes.length + pipes.length),
    hasGap: total + ROW <= room && total > processes.length,
    leftOut: isCut ? leftOutLine(from, total - until + uncopied) : undefined,
  };
}

function Processes(props: PanelProps): ReactElement {
  const { view, width } = props;
  const { tree, from, until, pipes, locks, hasGap, leftOut } = pageOf(props);
  // To say what will end a pipe would answer a lesson's question about it.
  const hasEndings = !(isSparse(view) && view.stop?.page.asks);
  return (
    <>
      <ProcessTable tree={tree} from={from} until={until} width={width} />
      {hasGap && <Box height={ROW} flexShrink={0} />}
      {pipes
        .filter(({ isFifo }) => isFifo)
        .map((fifo) => (
          <Fifo key={fifo.id} fifo={fifo} before={tree.before} width={width} />
        ))}
      <Pipes
        pipes={pipes.filter(({ isFifo }) => !isFifo)}
        before={tree.before}
        hasEndings={hasEndings}
        width={width}
      />
      {locks.map((lock) => (
        <Lock key={lock.file.name} lock={lock} width={width} />
      ))}
      {leftOut && <Line spans={leftOut} />}
    </>
  );
}

function rows(place: PanelPlace): number {
  const tree = treeAt(place);
  const shared = pipesIn(tree).length + locksIn(tree).length;
  const beneath = shared > 0 ? ROW + shared : 0;
  return Math.min(TALLEST, ROW + tree.processes.length + beneath);
}

/** What the marks on the page mean, after the processes that the last step removed. */
function caption(props: PanelProps): StyledLine | undefined {
  const { tree, from, until, pipes } = pageOf(props);
  const { before, snapshot } = tree;
  const processes = tree.processes.slice(from, until);
  const parts: string[] = [];
  if (before && snapshot.processes.length === snapshot.processCount) {
    const present = new Set(snapshot.processes.map(({ life }) => life));
    const gone = before.processes.filter(({ life }) => !present.has(life));
    if (gone.length > 0) parts.push(`gone: ${gone.map(({ pid }) => pid).join(" ")}`);
  }
  if (pipes.some(({ excerpt }) => excerpt.includes("\0"))) parts.push(`${NULS_SIGN} a run of NULs`);
  const hasChangedPipe = pipes.some((pipe) => hasChanged(pipe, before));
  const marks = marksBefore(processes, tree) + (hasChangedPipe ? "*" : "");
  parts.push(...MARKS.filter((words) => marks.includes(words.charAt(0))));
  if (pipes.length > 0) parts.push("writers →[ pipe ]→ readers");
  const renamed = processes.find(({ renamedFrom }) => renamedFrom);
  if (renamed) parts.push(visible(`${renamed.name} is a copy of ${renamed.renamedFrom}`));
  const margins = 4;
  while (parts.join("   ").length > props.width - margins && parts.length > 0) parts.pop();
  return parts.length > 0 ? line(parts.join("   "), "dim") : undefined;
}

export const processesPanel: Panel = {
  scope: "engine",
  narrowest: 24,
  title: ({ width }) => (width < ROOM_FOR_TITLE ? "" : "processes"),
  caption,
  rows,
  Component: Processes,
};
