/** Which panels are on the stage, when a lesson has not chosen them, and which are added. */
import type { PanelName } from "../../course/panels.ts";
import type { PanelRows } from "../../course/staging.ts";
import type { View } from "../view.ts";

/** From this width on, code is shown in a pane under the loops, and not as one line. */
const ROOM_FOR_CODE = { width: 100, height: 30 };
/** From this width on, the loop and the variables both fit beside the code. */
const ROOM_FOR_THREE = 130;

/** The order in which panels stand, from the top, if nobody has chosen one. */
const USUAL_ORDER: readonly PanelName[] = [
  "loop",
  "code",
  "statement",
  "drawing",
  "table",
  "ran",
  "ruler",
];

function sideBySide({ tab }: View, width: number, height: number): PanelRows {
  if (tab === "ran") return [["ran"], ["notes"]];
  if (tab !== "drawing") return [[tab], ["table"], ["ruler"], ["notes"]];
  const hasRoom = width >= ROOM_FOR_CODE.width && height >= ROOM_FOR_CODE.height;
  return [["loop"], [hasRoom ? "code" : "statement"], ["notes"], ["table"], ["ruler"]];
}

function closeUp({ tab }: View, width: number): PanelRows {
  const top: PanelName[] = ["code", "variables"];
  if (width >= ROOM_FOR_THREE) top.unshift("loop");
  if (tab === "ran") return [top, ["ran"], ["notes"]];
  return [top, [tab], ["notes"], ["table"], ["ruler"]];
}

/** The panels that must be shown. */
export function choosePanels(view: View, width: number, height: number): PanelRows {
  const { maximised, staging, stop, session, tab } = view;
  if (maximised) return [[tab]];
  const usual =
    session.zoomed === undefined ? sideBySide(view, width, height) : closeUp(view, width);
  const hidden = [...(staging?.hidden ?? [])];
  const isAtStop = stop?.cursor === session.cursor;
  // At a stop it is the lesson that speaks. Once the user moves, the notes say what each step does.
  if (isAtStop) hidden.push("notes");
  const rows = (staging?.rows ?? usual).map((row) => row.filter((name) => !hidden.includes(name)));
  const needsNotes = staging?.rows && !isAtStop && !rows.flat().includes("notes");
  if (needsNotes) rows.push(["notes"]);
  return rows.filter((row) => row.length > 0);
}

/** The panels to add, in this order, for as long as there is room for all of each. */
export function sparePanels(view: View, rows: PanelRows): PanelName[] {
  const { maximised, staging, stop, session } = view;
  if (maximised) return [];
  const unwanted = [...rows.flat(), ...(staging?.hidden ?? [])];
  // The comments in the source would answer many a question.
  if (stop?.page.asks) unwanted.push("code");
  if (unwanted.includes("statement")) unwanted.push("code");
  if (unwanted.includes("ran")) unwanted.push("table");
  const isCloseUp = session.zoomed !== undefined;
  const spare: PanelName[] = isCloseUp
    ? ["table", "code", "ran", "loop", "drawing"]
    : ["table", "ran", "loop", "code", "drawing"];
  return spare.filter((name) => !unwanted.includes(name));
}

/** The rows with one more panel, in its usual place. The whole timeline replaces the ruler. */
export function withPanel(rows: PanelRows, name: PanelName): PanelRows {
  const kept = name === "ran" ? rows.filter((row) => !row.includes("ruler")) : rows;
  const later = USUAL_ORDER.slice(USUAL_ORDER.indexOf(name) + 1);
  const isFirst = name === "loop" || (name === "code" && !kept[0]?.includes("loop"));
  const before = isFirst ? 0 : kept.findIndex((row) => row.every((each) => later.includes(each)));
  return kept.toSpliced(before < 0 ? kept.length : before, 0, [name]);
}
