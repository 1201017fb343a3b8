/** Lays a timeline out in rows and columns. picture.ts draws it. */
import wrapAnsi from "wrap-ansi";
import { type Axis, axisOf, cellAt } from "../../analysis/timeline/axis.ts";
import { type LaneCell, laneOf } from "../../analysis/timeline/lane.ts";
import {
  byInterest,
  type EngineRow,
  LINES_EXAMINED,
  linesOf,
  rowsOf,
  type Summary,
} from "../../analysis/timeline/rows.ts";
import { type Scope, SeenTrack } from "../../analysis/timeline/scope.ts";
import type { LineHistory } from "../../analysis/timeline/timeline.ts";
import type { Track } from "../../analysis/timeline/track.ts";
import { labelOf } from "../../engine/label.ts";
import { scheduleWords, wordsAfterSchedule } from "../../scenario/table-text.ts";
import { plural } from "../../words.ts";
import { type Sign, signAt } from "../lanes.ts";
import { widthOf } from "../styled-line.ts";
import { visible } from "../visible.ts";
import { rulerOf, type TimelineRuler } from "./ruler.ts";

/** A blank, and the ellipsis that stands for a command when there is no room for it. */
const AFTER_SCHEDULE = " …".length;

/**
 * A table line as a label. Part of a schedule would read as another schedule, so none is cut. A
 * line after a prefix, in as many rows as its schedule needs. The command follows in the last row,
 * which may be clipped to `width` without harm to the schedule.
 */
export function lineLabelRows(prefix: string, text: string, width: number): string[] {
  const schedule = visible(prefix + scheduleWords(text).join(" "));
  const command = visible(wordsAfterSchedule(text).join(" "));
  const room = width - AFTER_SCHEDULE;
  const wrapped = widthOf(schedule) <= room ? schedule : wrapAnsi(schedule, room, { hard: true });
  return `${wrapped} ${command}`.trimEnd().split("\n");
}

export interface ChartRow {
  /** A table line, or the name of an engine. */
  readonly label: string;
  readonly isLine: boolean;
  /** In a row without a lane, the label may take the lane's room. */
  readonly lane?: readonly LaneCell[];
  readonly summary?: Summary;
}

export interface Chart {
  readonly width: number;
  /** The columns to the left of the axis. */
  readonly labelWidth: number;
  readonly axis: Axis;
  readonly ruler: TimelineRuler;
  readonly rows: readonly ChartRow[];
  /** Says how many lines there was no room for. */
  readonly leftOut: string | undefined;
}

export interface ChartRoom {
  readonly width: number;
  readonly height: number;
  /** Which page of the lines to show, if they do not all fit. */
  readonly page?: number;
  /** Whether a historical engine is named with its year. */
  readonly showsYears?: boolean;
}

/** A row before the axis is known. */
interface PlannedRow extends Omit<ChartRow, "lane"> {
  readonly source?: Pick<EngineRow, "seen" | "engines">;
}

/** A table line stands beside its lane if it takes no more than this share of the width. */
const LABEL_SHARE = 0.3;
const LONGEST_NAME = 10;
const LEAST_COLUMNS = 4;
const INDENT = "  ";

function nameOf({ timeline }: Scope, index: number, { showsYears }: ChartRoom): string {
  const engine = timeline.engines[index];
  if (!engine) return "";
  const name = engine.name.slice(0, LONGEST_NAME);
  return showsYears ? labelOf({ ...engine, name }) : name;
}

function isBlank({ seen, summary }: EngineRow, { window }: Scope): boolean {
  return summary.mood === "idle" && seen.owedIn({ ...window, from: window.from - 1 }) === 0;
}

function planLine(
  scope: Scope,
  history: LineHistory,
  room: ChartRoom,
  owner: string,
): PlannedRow[] {
  const { width } = room;
  const { text } = history.line.origin;
  const headings = lineLabelRows(owner, text, width).map((label) => ({ label, isLine: true }));
  const rows = rowsOf(scope, history);
  const [heading] = headings;
  const [only] = rows;
  if (heading && only && rows.length === 1) {
    const { summary } = only;
    const hasShortSchedule = lineLabelRows(owner, text, Math.floor(width / 2)).length === 1;
    if (hasShortSchedule && isBlank(only, scope)) return [{ ...heading, summary }];
    if (hasShortSchedule && widthOf(heading.label) <= width * LABEL_SHARE) {
      return [{ ...heading, summary, source: only }];
    }
  }
  const engineRows = rows.map((row) => {
    const name = row.engines.length > 1 ? "all" : nameOf(scope, row.engines[0] ?? 0, room);
    return { label: INDENT + name, isLine: false, summary: row.summary, source: row };
  });
  return [...headings, ...engineRows];
}

/** Makes a function that gives a line's rows. With several tables, each line names its own. */
function linePlanner(
  scope: Scope,
  lines: readonly LineHistory[],
  room: ChartRoom,
): (history: LineHistory) => PlannedRow[] {
  const hasOwners = lines.some(({ line }) => line.table !== lines[0]?.line.table);
  return (history) => planLine(scope, history, room, hasOwners ? `${history.line.table}: ` : "");
}

function layOut(
  scope: Scope,
  planned: readonly PlannedRow[],
  width: number,
  hasRowAbove: boolean,
): Chart {
  const labels = planned.map(({ label, source }) => (source ? widthOf(label) + 1 : 0));
  const summaries = planned.map(({ summary }) => (summary ? summary.text.length + 1 : 0));
  const labelWidth = Math.max(0, ...labels);
  const columns = Math.max(LEAST_COLUMNS, width - labelWidth - Math.max(0, ...summaries));
  const axis = axisOf(scope, columns);
  const rows = planned.map(({ source, ...row }) =>
    source ? { ...row, lane: laneOf(scope, axis, source.seen, source.engines) } : row,
  );
  const ruler = rulerOf(scope, axis, width - labelWidth, hasRowAbove);
  return { width, labelWidth, axis, ruler, rows, leftOut: undefined };
}

/** The ruler, and if there is room a lane for each engine, with its wake-ups and all its runs. */
export function stripOf(scope: Scope, room: ChartRoom): Chart {
  const { width, height } = room;
  const engines = height > scope.engines.length ? scope.engines : [];
  const planned = engines.map((engine) => {
    const seen = new SeenTrack(scope.timeline.histories[engine]?.track as Track, scope, engine);
    return {
      label: nameOf(scope, engine, room),
      isLine: false,
      source: { seen, engines: [engine] },
    };
  });
  return layOut(scope, planned, width, height > planned.length + 1);
}

/** One page of lines, as their rows. A page past the last is the last. */
function pageOfRows(
  lines: readonly LineHistory[],
  plan: (history: LineHistory) => PlannedRow[],
  room: number,
  page: number,
): PlannedRow[][] {
  let shown: PlannedRow[][] = [];
  let pagesTurned = 0;
  for (const history of lines) {
    const rows = plan(history);
    if (shown.flat().length + rows.length > room) {
      if (pagesTurned >= page) break;
      pagesTurned++;
      shown = [];
    }
    shown.push(rows);
  }
  return shown;
}

/** A row for each line and engine. If not even one line fits, it is the strip. */
export function chartOf(scope: Scope, room: ChartRoom): Chart {
  const { width, height, page = 0 } = room;
  const lines = linesOf(scope);
  if (lines.length === 0) return stripOf(scope, room);
  const plan = linePlanner(scope, lines, room);
  const all = lines.length < height ? lines.flatMap(plan) : undefined;
  if (all && all.length < height) return layOut(scope, all, width, all.length + 1 < height);

  // The ruler takes one row, and the count of what is left out another.
  const roomForRows = height - 2;
  if (roomForRows <= scope.engines.length) return stripOf(scope, room);
  const shown = pageOfRows(byInterest(scope, lines), plan, roomForRows, page);
  const rows = shown.flat();
  const leftOut = `and ${plural(lines.length - shown.length, "more line")}`;
  return { ...layOut(scope, rows, width, rows.length < roomForRows), leftOut };
}

/** The rows that would show a whole chart. For a large table it is only a lower bound. */
export function rowsNeeded(scope: Scope, width: number): number {
  const lines = linesOf(scope);
  if (lines.length > LINES_EXAMINED) return lines.length + 1;
  const { rows, ruler } = chartOf(scope, { width, height: Infinity });
  return rows.length + (ruler.notes.length > 0 ? 2 : 1);
}

/** The signs that a chart has. `elapsed` is the second that the cursor is in. */
export function signsIn({ rows, axis }: Chart, elapsed?: number): Set<Sign> {
  const signs = rows.flatMap(({ lane = [] }) => lane.flatMap((_, at) => signAt(lane, at) ?? []));
  const hasCursor = elapsed !== undefined && cellAt(axis, elapsed) !== undefined;
  return new Set(hasCursor ? [...signs, "now"] : signs);
}
