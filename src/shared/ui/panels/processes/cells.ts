/** The words in each row of the table of processes, and the columns that there is room for. */
import type { ProcessView } from "../../../replay/recorded-second.ts";
import { widthOf } from "../../../text/styled-line.ts";
import { visible } from "../../../text/visible.ts";
import { type StageView, shows } from "../../state/view.ts";
import { activityOf, type MachineAtCursor } from "./activity.ts";
import { describeDescriptors, shownDescriptors } from "./descriptors.ts";

export interface Cells {
  readonly pid: string;
  readonly user: string;
  readonly session: string;
  readonly group: string;
  readonly command: string;
  /** What kind of process it is, if not an ordinary one. It follows the command. */
  readonly tag: string;
  readonly state: string;
  readonly briefState: string;
  readonly descriptors: string;
}

/** The width of each column, with the gap after it. A column that there is no room for has 0. */
export interface ColumnWidths {
  readonly marks: number;
  readonly pid: number;
  readonly user: number;
  readonly session: number;
  readonly group: number;
  readonly command: number;
  readonly state: number;
  readonly descriptors: number;
  /** Whether states are given in a word or two, which then stand in for the tags as well. */
  readonly isBrief: boolean;
}

export const HEADINGS: Cells = {
  pid: "PID",
  user: "USER",
  session: "SESSION",
  group: "GROUP",
  command: "COMMAND",
  tag: "",
  state: "STATE",
  briefState: "STATE",
  descriptors: "DESCRIPTORS",
};

/** Two columns for marks. The first says running, and the second chosen, new or changed. */
const MARKS = 2;
/** The widths that these columns are sure of, before a less important one gets any. */
const LEAST = { command: 18, descriptors: 20 };
/** The width that descriptors are given before a long command is given more. */
const FAIR_DESCRIPTORS = 26;

function tagOf({ isThread, isOrphan }: ProcessView, view: StageView): string {
  if (isThread) return "thread";
  return isOrphan && shows(view, "orphans") ? "orphan" : "";
}

export function cellsOf(process: ProcessView, moment: MachineAtCursor, view: StageView): Cells {
  const { pid, user, realUser, session, group, name, operands, life } = process;
  const { full, brief } = activityOf(process, moment);
  const tag = tagOf(process, view);
  const isTagTelling = tag !== "" && brief === "asleep" && (process.isThread || !life.isDaemon);
  return {
    pid: String(pid),
    user: visible(user === realUser ? user : `${realUser} as ${user}`),
    session: String(session),
    group: String(group),
    command: visible(`${name} ${operands}`.trim()),
    tag: tag && ` (${tag})`,
    state: visible(full),
    briefState: isTagTelling ? tag : brief,
    descriptors: visible(describeDescriptors(shownDescriptors(process, view), Infinity)),
  };
}

/** Gives the pid, the command and the state their room, and the rest what is left, in order. */
export function columnsFor(
  rows: readonly { readonly cells: Cells; readonly edge: string }[],
  width: number,
  hasPipes: boolean,
  view: StageView,
): ColumnWidths {
  const all = [{ cells: HEADINGS, edge: "" }, ...rows];
  const widest = (name: keyof Cells): number =>
    Math.max(...all.map(({ cells }) => widthOf(cells[name])));
  const wholeCommand =
    1 + Math.max(...all.map(({ cells, edge }) => widthOf(edge + cells.command + cells.tag)));

  const pid = widest("pid") + 1;
  let spare = width - MARKS - pid - widest("briefState");
  /** Takes this many of the spare columns, if there are so many. */
  function take(columns: number): number {
    if (columns > spare) return 0;
    spare -= columns;
    return columns;
  }
  const takeUpTo = (columns: number): number => take(Math.max(0, Math.min(columns, spare)));

  let command = takeUpTo(Math.min(wholeCommand, LEAST.command));
  const user = shows(view, "users") ? take(widest("user") + 1) : 0;
  // Groups are shown only if they tell apart some processes that their sessions do not.
  const kindsOf = (name: keyof Cells): number =>
    new Set(rows.filter(({ edge }) => edge !== "").map(({ cells }) => cells[name])).size;
  const hasSessions = shows(view, "sessions");
  const hasGroups = hasSessions && kindsOf("group") > kindsOf("session");
  const group = hasGroups ? take(widest("group") + 1) : 0;
  const fullState = take(widest("state") + 1 - widest("briefState"));
  const hasDescriptors = fullState > 0 && (shows(view, "descriptors") || shows(view, "pipe-ends"));
  // With pipes, descriptors tell more than a session or a command's arguments.
  let descriptors = hasDescriptors && hasPipes ? take(LEAST.descriptors) : 0;
  const session = hasSessions ? take(widest("session") + 1) : 0;
  const fairCommand = Math.min(wholeCommand, Math.floor(width / 2));
  if (!hasPipes) command += takeUpTo(fairCommand - command);
  if (!hasPipes && hasDescriptors) descriptors = take(LEAST.descriptors);
  if (descriptors > 0) descriptors += takeUpTo(FAIR_DESCRIPTORS - descriptors);
  command += takeUpTo(fairCommand - command);
  if (descriptors > 0) descriptors += takeUpTo(widest("descriptors") + 1 - descriptors);
  command += takeUpTo(wholeCommand + 1 - command);
  const state = widest("briefState") + fullState + takeUpTo(1);
  return {
    marks: MARKS,
    pid,
    user,
    session,
    group,
    command,
    state,
    descriptors,
    isBrief: fullState === 0,
  };
}
