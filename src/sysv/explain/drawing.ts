/**
 * The event list, with a sublist to a row and time running down the page. An insertion goes down
 * the index, up the keys, and leftwards along the notices.
 *
 *              notices    keys   index
 *           ┌─────┬─────┐
 *           │  a  │  b  │←─[ 2]
 *           └23:05┴23:10┘    │
 *           │  c  │post │←─[ 2]←─[Tue  4]
 */
import {
  type CallStack,
  Canvas,
  type CopiedState,
  cell,
  centred,
  type DrawingRow,
  fittingRow,
  fittingText,
  labelled,
  plural,
  sourceFile,
  strftime,
  type WallClock,
} from "../../shared/unix.ts";
import { eventLabel, runLabel, timeLabel } from "./labels.ts";
import { copyList, endOf, type SeenList, type Sublist } from "./seen-list.ts";
import { drawNotices } from "./sublist.ts";

const KEY_WIDTH = "←─[10]".length;
/** The column, within a key, of the line that joins it to its neighbours. */
const KEY_CHAIN = "←─[1".length;
/** Below this width, the index shows only the weekday. */
const ROOM_FOR_DATES = 60;
/** A wider picture would only move the notices further from the left edge. */
const WIDEST = 110;

const cronFile = sourceFile("sysv/cron.ts");

/** One sublist, or several in a row that hold nothing but their fence posts. */
type Band = readonly Sublist[];

/** How the bands are drawn. */
interface Layout {
  readonly bands: readonly Band[];
  readonly hasLids: boolean;
}

/** All that the parts of one picture have in common. */
interface PictureContext {
  readonly seen: SeenList;
  readonly clock: WallClock;
  readonly canvas: Canvas;
  readonly dayFormat: string;
  /** Where the pointers of the keys begin. */
  readonly keysX: number;
}

function isBare({ notices }: Sublist): boolean {
  return notices.every(({ event }) => event === undefined);
}

function isInHand(sublist: Sublist, { insertion }: SeenList): boolean {
  return endOf(sublist) === (insertion?.end ?? insertion?.post);
}

function foldBare(seen: SeenList): Band[] {
  const canFold = (sublist: Sublist): boolean =>
    isBare(sublist) && !endsTheList(sublist) && endOf(sublist) !== seen.insertion?.post;
  const bands: Sublist[][] = [];
  for (const sublist of seen.sublists) {
    const last = bands.at(-1);
    if (last?.every(canFold) && canFold(sublist)) last.push(sublist);
    else bands.push([sublist]);
  }
  return bands;
}

function heightOf(bands: readonly Band[], hasLids: boolean): number {
  const full = bands.filter((band) => !band.every(isBare)).length;
  return bands.length + full * (hasLids ? 2 : 1);
}

/** The fullest layout that fits. Failing that, the bands that lead up to the one in hand. */
function layOut(seen: SeenList, height: number): Layout {
  const folded = foldBare(seen);
  const layouts: Layout[] = [
    { bands: seen.sublists.map((sublist) => [sublist]), hasLids: true },
    { bands: folded, hasLids: true },
    { bands: folded, hasLids: false },
  ];
  const isWhole = seen.sublists === seen.front && seen.front.some(endsTheList);
  const room = isWhole ? height : height - 1;
  const fitting = layouts.find(({ bands, hasLids }) => heightOf(bands, hasLids) <= room);
  if (fitting) return fitting;

  // One row is kept for saying how much is left out.
  const bands = [...folded];
  while (heightOf(bands, false) > height - 1 && bands.length > 1) {
    if (bands.at(-1)?.some((sublist) => isInHand(sublist, seen))) bands.shift();
    else bands.pop();
  }
  return { bands, hasLids: false };
}

function endsTheList(sublist: Sublist): boolean {
  return endOf(sublist).time === Infinity;
}

/** The keys that an insertion has walked: from the one in hand down to its interval's post. */
function walkedKeys({ sublists, insertion }: SeenList): readonly Sublist[] {
  const from = sublists.findIndex((sublist) => endOf(sublist) === insertion?.end);
  if (from < 0) return [];
  const to = sublists.findIndex((sublist) => endOf(sublist) === insertion?.post);
  return sublists.slice(from, to < 0 ? undefined : to + 1);
}

/** A sublist's key, and the index's pointer to that key if it has one. */
function drawPointers(context: PictureContext, sublist: Sublist, y: number): void {
  const { seen, clock, canvas, keysX, dayFormat } = context;
  const end = endOf(sublist);
  const isChosen = end === seen.insertion?.end;
  const isWalked = walkedKeys(seen).includes(sublist);
  const keyTone = isWalked ? "good" : "strong";
  const count = `[${String(sublist.numnote).padStart(2)}]`;
  canvas.writeRow(keysX, y, [
    isChosen ? cell("←═", "good") : cell("←─", "dim"),
    cell(count, isChosen ? "marked" : keyTone),
  ]);
  if (end.event) return;

  const day = strftime(dayFormat, clock.localtime(end.time));
  const label = end.time === Infinity ? centred("∞", day.length) : day;
  const isEntered = end === seen.insertion?.post;
  canvas.writeRow(keysX + KEY_WIDTH, y, [
    isEntered ? cell("←═", "good") : cell("←─", "dim"),
    cell(`[${label}]`, isEntered ? "marked" : "strong"),
  ]);
}

/** Draws a band from row `top` down, and returns how many rows it took. */
function drawBand(context: PictureContext, band: Band, hasLids: boolean, top: number): number {
  const { seen, clock, canvas, keysX } = context;
  const sublist = band[0] as Sublist;
  if (band.length > 1) {
    const days = plural(band.length, "empty day");
    const text = fittingText(keysX, [`${days}, each with only its post `, `${days} `]);
    canvas.write(keysX - text.length, top, text, "dim");
    canvas.write(keysX + KEY_CHAIN, top, "┊", "dim");
    canvas.write(keysX + KEY_WIDTH + KEY_CHAIN, top, "┊", "dim");
    return 1;
  }
  const [lid = [], names = [], floor = []] = drawNotices(sublist.notices, seen, clock, keysX);
  const lids = hasLids ? [lid] : [];
  const rows = isBare(sublist) ? [names] : [...lids, names, floor];
  const walked = walkedKeys(seen);
  const keyRow = rows.indexOf(names);
  for (const [index, row] of rows.entries()) {
    canvas.writeRow(0, top + index, row);
    // The chain of keys runs down between the rows, doubled where the insertion came up it.
    const walkedHere = index < keyRow ? walked.slice(1) : walked.slice(0, -1);
    const isWalked = walkedHere.includes(sublist);
    const isEnd = index < keyRow ? sublist === seen.front[0] : endsTheList(sublist);
    if (isEnd) continue;
    canvas.write(keysX + KEY_CHAIN, top + index, isWalked ? "║" : "│", isWalked ? "good" : "dim");
  }
  drawPointers(context, sublist, top + keyRow);
  return rows.length;
}

function drawHeading({ seen, clock, canvas, keysX }: PictureContext): void {
  canvas.write(keysX + 2, 0, "keys  index", "dim");
  const { insertion } = seen;
  if (!insertion) {
    const heading = fittingText(keysX, ["notices, in time order", "notices"]);
    canvas.write(keysX - heading.length, 0, heading, "dim");
    return;
  }
  const run = `${eventLabel(insertion.event, 8)} ${timeLabel(insertion.time, clock, 9)}`;
  const forms = [labelled("inserting", run, "good"), labelled("new", run, "good")];
  const room = keysX - " notices".length;
  canvas.writeRow(0, 0, fittingRow(room, forms));
  if (room > `inserting ${run}`.length) canvas.write(room, 0, " notices", "dim");
}

/** A count of what is not shown, which is only a lower bound if the list is very long. */
function formatHidden(seen: SeenList, count: number): string {
  return seen.isCounted ? `${count}` : `over ${count}`;
}

function drawPicture(
  seen: SeenList,
  clock: WallClock,
  width: number,
  height: number,
): DrawingRow[] {
  const canvas = new Canvas(Math.min(width, WIDEST));
  const dayFormat = width >= ROOM_FOR_DATES ? "%a %e" : "%a";
  const indexWidth = `←─[${strftime(dayFormat, clock.localtime(clock.now))}]`.length;
  const context = { seen, clock, canvas, dayFormat, keysX: canvas.width - indexWidth - KEY_WIDTH };
  drawHeading(context);

  const { bands, hasLids } = layOut(seen, height - 1);
  let y = 1;
  for (const band of bands) y += drawBand(context, band, hasLids, y);

  const shown = bands.flat();
  const sides = [];
  if (shown[0] !== seen.front[0]) sides.push("above");
  if (!shown.some(endsTheList)) sides.push("below");
  if (sides.length > 0) {
    const hidden = seen.size - shown.flatMap(({ notices }) => notices).length;
    const count = formatHidden(seen, hidden);
    const where = sides.join(" and ");
    const wordings = [`${count} more notices ${where}`, `${count} more ${where}`];
    canvas.write(0, y, fittingText(width, wordings), "dim");
  }
  return canvas.rows();
}

/** The first events, with their times. From three rows on, the last counts the others. */
function drawSummary(
  seen: SeenList,
  clock: WallClock,
  width: number,
  height: number,
): DrawingRow[] {
  const notices = seen.front.flatMap((sublist) => sublist.notices);
  const runs = notices.flatMap(({ time, event }) => (event ? [{ time, event }] : []));
  if (runs.length === 0) return [[cell("list empty", "dim")]];
  const size = Math.max(runs.length, seen.size - seen.posts);
  const hasCount = size > height && height > 2;
  const shown = runs.slice(0, hasCount ? height - 1 : height);
  const rows = shown.map(({ time, event }, index): DrawingRow => {
    const tone = index === 0 ? "strong" : "plain";
    return [cell(runLabel(event, time, clock, width), tone)];
  });
  if (hasCount) rows.push([cell(`${formatHidden(seen, size - shown.length)} more`, "dim")]);
  return rows;
}

function captionsOf({ insertion }: SeenList): string[] {
  if (!insertion) {
    return [
      "The index points at keys. A key counts a sublist, and points at its end.",
      "A key points at a sublist's end.",
    ];
  }
  if (insertion.isSplitting) {
    return [
      "A sublist that is full is cut in two, and the new half gets a key.",
      "A full sublist is cut in two.",
    ];
  }
  if (insertion.place) {
    return [
      "The walk goes left past later notices only. The new one goes in at ┃.",
      "It walks left, and goes in at ┃.",
    ];
  }
  return [
    "An insertion goes down the index, up the keys, then left along a sublist.",
    "Index, then keys, then notices.",
  ];
}

export function draw(stack: CallStack): CopiedState | undefined {
  const { list } = cronFile.variables(stack, "daemon");
  if (!list) return undefined;
  const seen = copyList(list, stack);
  return (clock) => ({
    title: "the event list",
    captions: () => captionsOf(seen),
    picture: (width, height) => drawPicture(seen, clock, width, height),
    summary: (width, height) => drawSummary(seen, clock, width, height),
  });
}
