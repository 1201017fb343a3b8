/**
 * A program's processes side by side, each at its own place in the code, with its own variables.
 */

import { Box } from "ink";
import type { ReactElement } from "react";
import { INIT_PID } from "../../kernel/process-table.ts";
import type { ProcessView } from "../../replay/recorded-second.ts";
import { line, plain, type StyledLine, span, widthOf } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import { BORDERS, TitledBox } from "../components/TitledBox.tsx";
import { chosenStatement, shownStatement } from "../state/selection.ts";
import { shows } from "../state/view.ts";
import { isSparse, type Panel, type PanelPlace, type PanelProps } from "./panel.ts";
import { SourceExcerpt } from "./parts/SourceExcerpt.tsx";
import { activityOf, signalFacts } from "./processes/activity.ts";
import { describeDescriptors, shownDescriptors } from "./processes/descriptors.ts";
import { type ProcessTree, treeAt } from "./processes/tree.ts";

const NARROWEST_BOX = 38;
const ROOM_FOR_NUMBERS = 60;
const ROWS = { fewest: 9, wanted: 14, inLesson: 20, ofMemory: 3 };
const GAP = "   ";

function everyProcess({ processes }: ProcessTree): ProcessView[] {
  return processes.filter(({ pid }) => pid !== INIT_PID);
}

/** As many as fit, with the chosen or the running one among them. */
function shownProcesses(tree: ProcessTree, width: number): ProcessView[] {
  const room = Math.max(1, Math.floor(width / NARROWEST_BOX));
  const every = everyProcess(tree);
  // Those that have no code to show are the first to be left out.
  const withCode = every.filter(({ stack, pid }) => stack.length > 0 || pid === tree.chosen);
  const all = every.length > room && withCode.length > 0 ? withCode : every;
  const focus = all.findIndex(({ pid }) => pid === (tree.chosen ?? tree.running));
  const first = Math.max(0, focus - room + 1);
  return all.slice(first, first + room);
}

function titleOf({ pid, ppid, isThread }: ProcessView, tree: ProcessTree): StyledLine {
  const hasChild = tree.processes.some((each) => each.ppid === pid);
  let role = hasChild ? "parent" : "process";
  if (ppid !== INIT_PID) role = `${isThread ? "thread" : "child"} of ${ppid}`;
  return line(`${role}, pid ${pid}`, pid === tree.chosen ? "accent" : "strong");
}

/** Its variables, and what else it has in its memory or has asked of the kernel. */
function memoryOf(process: ProcessView, place: PanelPlace, width: number): StyledLine[] {
  const { view, atCursor } = place;
  const isRunning = !atCursor.resting && process.pid === atCursor.snapshot.pid;
  const variables = isRunning ? atCursor.variables : atCursor.variablesOf(process);
  const items = (shows(view, "variables") ? variables : []).map(({ name, text, changed }) =>
    span(`${name} = ${text}`, changed ? "accent" : "plain"),
  );
  const facts = signalFacts(process, treeAt(place));
  // Descriptors have panels of their own, so they are here only if a lesson's page asks for them.
  const descriptors = isSparse(view) ? shownDescriptors(process, view) : [];
  if (descriptors.length > 0) facts.push(describeDescriptors(descriptors, width).padEnd(width - 1));
  if (process.buffered) facts.push(`printf holds ${JSON.stringify(process.buffered)}`);

  const rows: StyledLine[] = [];
  for (const item of [...facts.map((fact) => span(fact, "name")), ...items]) {
    const joined = [...(rows.at(-1) ?? []), span(GAP), item];
    if (rows.length > 0 && widthOf(plain(joined)) <= width) rows[rows.length - 1] = joined;
    else rows.push([span(" "), item]);
  }
  if (rows.length <= ROWS.ofMemory) return rows;
  // The variables that were declared last are the nearest to where the process stands.
  return [line(" … more in the variables panel", "dim"), ...rows.slice(1 - ROWS.ofMemory)];
}

interface BoxProps {
  readonly process: ProcessView;
  readonly place: PanelPlace;
  /** How many processes there is no room for. */
  readonly hidden: number;
  /** The rows that are kept for variables in every box, so that their code lines up. */
  readonly memoryRows: number;
  readonly width: number;
  readonly height: number;
}

function ProcessBox({ process, place, hidden, memoryRows, width, height }: BoxProps): ReactElement {
  const { view, engine } = place;
  const tree = treeAt(place);
  const isRunning = process.pid === tree.running;
  const inside = width - BORDERS;
  const codeRows = height - BORDERS - memoryRows;
  const current = process.stack.at(-1);
  const selection = current === shownStatement(view, engine) ? view.selection : 0;
  const hint = isSparse(view) ? "" : ": key p";
  const more = hidden > 0 ? line(`  ${hidden} more${hint}`, "dim") : [];
  const mark = isRunning ? "▶ " : "▷ ";
  const state = (current ? mark : "") + activityOf(process, tree).full;
  const program = `${process.name} ${process.operands}`;

  return (
    <TitledBox
      title={[...titleOf(process, tree), ...more]}
      caption={line(state, isRunning ? "good" : "plain")}
      width={width}
      height={height}
      isProminent={isRunning}
    >
      <Box flexDirection="column" flexShrink={0} height={codeRows} overflowY="hidden">
        {current ? (
          <SourceExcerpt
            current={current}
            chosen={chosenStatement(current, selection) ?? current}
            isRunning={isRunning}
            view={view}
            omitsNumbers={width < ROOM_FOR_NUMBERS}
            width={inside}
            height={codeRows}
          />
        ) : (
          <Lines lines={[line(` ${withoutCode(process, program)}`, "dim")]} />
        )}
      </Box>
      <Lines lines={memoryOf(process, place, inside)} />
    </TitledBox>
  );
}

function withoutCode({ state }: ProcessView, program: string): string {
  return state === "zombie" ? "Only its exit status is left." : `It is running ${program}`;
}

function Program(props: PanelProps): ReactElement {
  const { width, height } = props;
  const tree = treeAt(props);
  const shown = shownProcesses(tree, width);
  if (shown.length === 0) {
    return (
      <TitledBox title={line("no process", "strong")} width={width} height={height}>
        <Lines lines={[line(" The program has ended.", "dim")]} />
      </TitledBox>
    );
  }

  const each = Math.floor(width / shown.length);
  const memoryRows = Math.max(
    1,
    ...shown.map((one) => memoryOf(one, props, each - BORDERS).length),
  );
  const hidden = everyProcess(tree).length - shown.length;
  return (
    <Box flexShrink={0}>
      {shown.map((process, index) => {
        const isLast = index === shown.length - 1;
        return (
          <ProcessBox
            key={process.pid}
            process={process}
            place={props}
            hidden={isLast ? hidden : 0}
            memoryRows={memoryRows}
            width={isLast ? width - each * index : each}
            height={height}
          />
        );
      })}
    </Box>
  );
}

export const programPanel: Panel = {
  scope: "run",
  rows: ({ view }) => (isSparse(view) ? ROWS.inLesson : ROWS.wanted),
  fewestRows: () => ROWS.fewest,
  Component: Program,
};
