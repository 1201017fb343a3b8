import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import type { ProcessView } from "../../../replay/recorded-second.ts";
import { visible } from "../../../text/visible.ts";
import { LOOKS } from "../../components/Line.tsx";
import { type Cells, type ColumnWidths, cellsOf, columnsFor, HEADINGS } from "./cells.ts";
import { describeDescriptors, shownDescriptors } from "./descriptors.ts";
import { edgesOf, type ProcessTree } from "./tree.ts";

/** In a panel narrower than this, a generation is indented by one column and not two. */
const ROOMY = 36;

interface ListedProcess {
  readonly process: ProcessView;
  readonly edge: string;
  readonly cells: Cells;
  readonly isNew: boolean;
  /** The cells that the last step has changed. */
  readonly changed: readonly (keyof Cells)[];
}

const CAN_CHANGE = ["user", "session", "group", "command", "tag", "state", "descriptors"] as const;

function rowOf(process: ProcessView, edge: string, tree: ProcessTree): ListedProcess {
  const { view, before, elapsed } = tree;
  const cells = cellsOf(process, tree, view);
  const earlier = before?.processes.find(({ life }) => life === process.life);
  if (!before || !earlier) {
    const lastEvent = before?.past.events[before.past.count - 1];
    const isNew = lastEvent !== undefined && process.life.born > lastEvent.number;
    return { process, edge, cells, isNew, changed: [] };
  }
  const old = cellsOf(earlier, { snapshot: before, elapsed, running: before.pid }, view);
  const changed = CAN_CHANGE.filter((name) => old[name] !== cells[name]);
  return { process, edge, cells, isNew: false, changed };
}

function Cell(props: TextProps & { readonly width: number }): ReactElement | null {
  const { width, ...text } = props;
  if (width === 0) return null;
  return (
    <Box width={width} flexShrink={0}>
      <Text wrap="truncate" {...text} />
    </Box>
  );
}

function Headings({ columns }: { readonly columns: ColumnWidths }): ReactElement {
  const names = ["user", "session", "group", "command", "state", "descriptors"] as const;
  return (
    <Box flexShrink={0} paddingLeft={columns.marks}>
      <Cell width={columns.pid} dimColor>
        {HEADINGS.pid.padStart(columns.pid - 1)}
      </Cell>
      {names.map((name) => (
        <Cell key={name} width={columns[name]} dimColor>
          {HEADINGS[name]}
        </Cell>
      ))}
    </Box>
  );
}

function marksOf(
  { process, isNew, changed }: ListedProcess,
  { running, chosen }: ProcessTree,
): string {
  const first = process.pid === running ? "▶" : " ";
  if (process.pid === chosen) return `${first}»`;
  if (isNew) return `${first}+`;
  return changed.length > 0 ? `${first}*` : first;
}

/** The marks that stand before these processes. */
export function marksBefore(processes: readonly ProcessView[], tree: ProcessTree): string {
  return processes.map((process) => marksOf(rowOf(process, "", tree), tree)).join("");
}

interface ProcessRowProps {
  readonly row: ListedProcess;
  readonly tree: ProcessTree;
  readonly columns: ColumnWidths;
}

function ProcessRow({ row, tree, columns }: ProcessRowProps): ReactElement {
  const { process, edge, cells, isNew, changed } = row;
  const isAmiss = process.state === "zombie" || process.state === "spinning";
  const usual: TextProps = process.pid === tree.running ? LOOKS.strong : LOOKS.plain;
  const look = (name: keyof Cells): TextProps =>
    isNew || changed.includes(name) ? { ...LOOKS.accent, underline: !isNew } : usual;
  const shown = shownDescriptors(process, tree.view);
  const descriptors = describeDescriptors(shown, columns.descriptors);
  return (
    <Box flexShrink={0} height={1}>
      <Cell width={columns.marks} {...LOOKS.accent}>
        {marksOf(row, tree)}
      </Cell>
      <Cell width={columns.pid} {...look("pid")} inverse={process.pid === tree.chosen}>
        {cells.pid.padStart(columns.pid - 1)}
      </Cell>
      <Cell width={columns.user} {...look("user")}>
        {cells.user}
      </Cell>
      <Cell width={columns.session} {...look("session")}>
        {cells.session}
      </Cell>
      <Cell width={columns.group} {...look("group")}>
        {cells.group}
      </Cell>
      <Box width={columns.command} paddingRight={1} flexShrink={0}>
        <Text wrap="truncate">
          <Text dimColor>{edge}</Text>
          <Text {...look("command")}>{cells.command}</Text>
        </Text>
        {cells.tag !== "" && !columns.isBrief && (
          <Cell width={cells.tag.length} dimColor={!changed.includes("tag")}>
            {cells.tag}
          </Cell>
        )}
      </Box>
      <Cell width={columns.state} {...look("state")} {...(isAmiss && LOOKS.bad)}>
        {columns.isBrief ? cells.briefState : cells.state}
      </Cell>
      <Cell width={columns.descriptors} {...look("descriptors")}>
        {visible(descriptors)}
      </Cell>
    </Box>
  );
}

interface ProcessTableProps {
  readonly tree: ProcessTree;
  /** The processes to show: `from <= index < until`. */
  readonly from: number;
  readonly until: number;
  readonly width: number;
}

export function ProcessTable(props: ProcessTableProps): ReactElement {
  const { tree, from, until, width } = props;
  const edges = edgesOf(tree.processes, width < ROOMY ? 1 : 2);
  const rows = tree.processes
    .slice(from, until)
    .map((process, index) => rowOf(process, edges[from + index] ?? "", tree));
  const columns = columnsFor(rows, width, tree.snapshot.pipes.length > 0, tree.view);
  return (
    <>
      <Headings columns={columns} />
      {rows.map((row) => (
        <ProcessRow key={row.process.pid} row={row} tree={tree} columns={columns} />
      ))}
    </>
  );
}
