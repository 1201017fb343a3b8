/**
 * Which panels are on the stage. First come those that the lesson or the open tab asks for. Then,
 * while rows are left, each of the spare panels is added if it has something to tell.
 */
import type { PanelName } from "../../course/panels.ts";
import type { PanelRows } from "../../course/screen-setup.ts";
import { activeAtCursor } from "../state/engine-at-cursor.ts";
import { type StageView, shows } from "../state/view.ts";

/** From this size on, code is shown in a pane under the loops, and not as one line. */
const ROOM_FOR_CODE = { width: 100, height: 30 };
/** From this width on, the loop and the variables both fit beside the code. */
const ROOM_FOR_THREE = 130;

/** What decides whether a spare panel has something to tell. */
interface Situation {
  readonly shown: readonly PanelName[];
  readonly isCloseUp: boolean;
  readonly isTall: boolean;
  readonly isAsking: boolean;
  readonly isAsleep: boolean;
}

export interface SparePanel {
  readonly name: PanelName;
  helps(situation: Situation): boolean;
  /** It is worth adding with only this many rows. Otherwise all of it must fit. */
  readonly fewestRows?: number;
  /** Its own short form, which it takes the place of. */
  readonly replaces?: PanelName;
}

const CODE: SparePanel = {
  name: "code",
  helps({ isAsking, isTall, isAsleep, shown }) {
    // The comments in the source would answer many a question.
    if (isAsking) return false;
    return isTall || !(isAsleep || shown.includes("statement"));
  },
  fewestRows: 6,
  replaces: "statement",
};

/** In the order in which they are tried. */
const SPARE_PANELS: readonly SparePanel[] = [
  { name: "table", helps: ({ shown }) => !shown.includes("ran") },
  { ...CODE, helps: (situation) => situation.isCloseUp && CODE.helps(situation) },
  { name: "loop", helps: () => true, fewestRows: 8 },
  { name: "ran", helps: ({ isTall }) => isTall, fewestRows: 16, replaces: "ruler" },
  CODE,
  // These change height from step to step, so they fill in only where the code may not.
  { name: "drawing", helps: ({ isTall, isAsking }) => isTall && isAsking },
  { name: "processes", helps: ({ isTall, isAsking }) => isTall && isAsking },
];

const SPARE_FOR_PROGRAMS: readonly SparePanel[] = [
  { name: "console", helps: () => true },
  { name: "processes", helps: ({ isTall }) => isTall },
];

/** From the top of the stage to the bottom. A panel that is not named stands with the drawing. */
const USUAL_ORDER: readonly PanelName[] = [
  "loop",
  "program",
  "code",
  "drawing",
  "table",
  "ran",
  "ruler",
];

function without(rows: PanelRows, hidden: readonly PanelName[]): PanelRows {
  const left = rows.map((row) => row.filter((name) => !hidden.includes(name)));
  return left.filter((row) => row.length > 0);
}

function sideBySide({ tab }: StageView, width: number, height: number): PanelRows {
  if (tab === "ran") return [["ran"], ["notes"]];
  if (tab === "costs") return [["loop"], ["costs"], ["notes"]];
  if (tab !== "drawing") return [[tab], ["table"], ["ruler"], ["notes"]];
  const hasRoom = width >= ROOM_FOR_CODE.width && height >= ROOM_FOR_CODE.height;
  return [["loop"], [hasRoom ? "code" : "statement"], ["notes"], ["table"], ["ruler"]];
}

function closeUp({ tab, process, session }: StageView, width: number): PanelRows {
  if (session.isProgram) return [["program"], [tab], ["notes"]];
  if (tab === "costs") return [["loop", "code"], ["costs"], ["notes"]];
  // A chosen process's code or calls need the width more than its variables do.
  const isCodeAlone = width >= ROOM_FOR_THREE || process !== undefined;
  const top: PanelName[] = isCodeAlone ? ["code"] : ["code", "variables"];
  if (tab === "ran") return [top, ["ran"], ["notes"]];
  return [top, [tab], ["notes"], ["table"], ["ruler"]];
}

/** On a wide screen, one engine's code has its loop and its variables on either side. */
export function widened(
  view: StageView,
  row: readonly PanelName[],
  shown: readonly PanelName[],
  width: number,
): readonly PanelName[] {
  const isWide = view.session.active.length === 1 && width >= ROOM_FOR_THREE;
  if (!isWide || row.length > 1 || row[0] !== "code") return row;
  const unwanted = [...shown, ...(view.setup?.hidden ?? [])];
  if (!shows(view, "variables")) unwanted.push("variables");
  const three: PanelName[] = ["loop", "code", "variables"];
  return three.filter((name) => name === "code" || !unwanted.includes(name));
}

/** The panels that must be shown. */
export function choosePanels(view: StageView, width: number, height: number): PanelRows {
  const { maximised, setup, stop, session, tab } = view;
  if (maximised) return [[tab]];
  const usual =
    session.zoomed === undefined ? sideBySide(view, width, height) : closeUp(view, width);
  const hidden = [...(setup?.hidden ?? [])];
  // At a stop it is the lesson that speaks. Once the user moves, the notes say what each step does.
  if (stop?.cursor === session.cursor) hidden.push("notes");
  const rows = [...(setup?.rows ?? without(usual, hidden))];
  if (![...rows.flat(), ...hidden].includes("notes")) rows.push(["notes"]);
  return rows.map((row) => widened(view, row, rows.flat(), width));
}

/** The panels to add, in this order, for as long as there is room. */
export function sparePanels(view: StageView, rows: PanelRows, height: number): SparePanel[] {
  const { maximised, setup, stop, session } = view;
  if (maximised) return [];
  const situation = {
    shown: rows.flat(),
    isCloseUp: session.zoomed !== undefined,
    isTall: height >= ROOM_FOR_CODE.height,
    isAsking: stop?.page.asks ?? false,
    isAsleep: activeAtCursor(view).resting,
  };
  // A page that chooses its details has chosen all that a small screen is to show.
  if (setup?.details && !situation.isTall) return [];
  const spares = session.isProgram ? SPARE_FOR_PROGRAMS : SPARE_PANELS;
  const allowed = spares.filter(({ name }) => !setup?.hidden.includes(name));
  return allowed.filter((spare) => spare.helps(situation));
}

function levelOf(name: PanelName): number {
  return USUAL_ORDER.indexOf(USUAL_ORDER.includes(name) ? name : "drawing");
}

/** A spare panel is put in above the first row that usually stands below it. */
export function usualPlace(rows: PanelRows, name: PanelName): number {
  const place = rows.findIndex((row) => row.every((each) => levelOf(each) > levelOf(name)));
  return place < 0 ? rows.length : place;
}
