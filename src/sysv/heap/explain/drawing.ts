/** The top of the heap as a tree, and what each worker is doing. */
import {
  type CallStack,
  Canvas,
  type CopiedState,
  cell,
  type DrawingCell,
  type DrawingRow,
  fittingRow,
  fittingText,
  having,
  labelled,
  plural,
  rowWidth,
  sourceFile,
  type WallClock,
} from "../../../shared/unix.ts";
import { eventLabel, runLabel, timeLabel } from "../../explain/labels.ts";
import type { Heap, HeapItem } from "../heap.ts";
import type { Assignment, Pool } from "../pool.ts";

const MOST_LEVELS = 5;
/** A node has its name on one row, and its time on the next. */
const ROWS_PER_LEVEL = 2;
const NARROWEST_NODE = 9;
const WIDEST_NODE = 20;

const asHeap = having<Heap>("added");
const asPool = having<Pool>("busy");
const heapFile = sourceFile("sysv/heap/heap.ts");

/** A run that the code holds, and the empty slot that it would go into now. */
interface Move {
  readonly run: HeapItem;
  readonly slot: number;
  readonly verb: "rises" | "sinks";
}

interface Seen {
  /** The first slots of the array. */
  readonly runs: readonly HeapItem[];
  readonly size: number;
  readonly move: Move | undefined;
  /** It is empty if the pool is out of sight. */
  readonly busy: readonly (Assignment | undefined)[];
  readonly waiting: number;
  readonly clock: WallClock;
}

function levelOf(slot: number): number {
  return Math.floor(Math.log2(slot + 1));
}

/** Each level shares the width evenly, so a slot stays where it is however the heap grows. */
function columnOf(slot: number, width: number): number {
  const count = 2 ** levelOf(slot);
  const place = slot + 1 - count;
  return Math.floor(((place + 0.5) * width) / count);
}

/** The run to draw in a slot. One that is on the move is drawn in the slot that is empty. */
function runAt({ runs, move }: Seen, slot: number): HeapItem {
  return slot === move?.slot ? move.run : (runs[slot] as HeapItem);
}

function drawName(seen: Seen, slot: number, width: number): DrawingRow {
  const { entry, order } = runAt(seen, slot);
  const isMoving = slot === seen.move?.slot;
  const arrow = seen.move?.verb === "rises" ? "↑" : "↓";
  const prefix = isMoving ? arrow : "";
  const serial = ` #${order}`;
  const name = prefix + eventLabel(entry, width - prefix.length);
  const usualTone = slot === 0 ? "strong" : "plain";
  const nameCell = cell(name, isMoving ? "marked" : usualTone);
  return fittingRow(width, [[nameCell, cell(serial, "dim")], [nameCell]]);
}

function drawNode(canvas: Canvas, seen: Seen, slot: number, shown: number): void {
  const x = columnOf(slot, canvas.width);
  const y = ROWS_PER_LEVEL * levelOf(slot);
  const children = [2 * slot + 1, 2 * slot + 2].filter((child) => child < shown);
  for (const child of children) {
    const childX = columnOf(child, canvas.width);
    canvas.rule(x, childX, y, "─", "dim");
    canvas.write(childX, y, childX < x ? "┌" : "┐", "dim");
    canvas.write(childX, y + 1, "│", "dim");
  }

  // A parent's label has to fit between the edges to its children.
  const share = Math.floor(canvas.width / 2 ** levelOf(slot));
  const gaps = children.map((child) => 2 * Math.abs(columnOf(child, canvas.width) - x) - 1);
  const room = Math.min(WIDEST_NODE, share - 1, ...gaps);
  const name = drawName(seen, slot, room);
  const hasMargins = children.length > 0 && rowWidth(name) + 2 <= room;
  const label = hasMargins ? [cell(" "), ...name, cell(" ")] : name;
  const time = timeLabel(runAt(seen, slot).time, seen.clock, room);
  canvas.writeRow(x - Math.floor((rowWidth(label) - 1) / 2), y, label);
  canvas.write(x - Math.floor((time.length - 1) / 2), y + 1, time, slot === 0 ? "strong" : "plain");
}

function countBusy({ busy }: Seen): string {
  return `${busy.filter((work) => work).length} of ${busy.length}`;
}

function drawPool(seen: Seen, width: number): DrawingRow {
  const workers = seen.busy.map(
    (work): DrawingCell =>
      work ? cell(`[${eventLabel(work.entry, 10)}] `, "good") : cell("[idle] ", "dim"),
  );
  const waiting = cell(`${seen.waiting} waiting`);
  return fittingRow(width, [
    [cell("workers ", "dim"), ...workers, waiting],
    [...labelled("busy", `${countBusy(seen)}, `), waiting],
  ]);
}

function drawPicture(seen: Seen, width: number, height: number, isBare = false): DrawingRow[] {
  const levelsAcross = Math.floor(Math.log2(width / NARROWEST_NODE)) + 1;
  const levels = Math.min(MOST_LEVELS, levelsAcross, Math.floor(height / ROWS_PER_LEVEL));
  const shown = Math.min(seen.size, 2 ** levels - 1);
  const canvas = new Canvas(width);
  for (let slot = 0; slot < shown; slot++) drawNode(canvas, seen, slot, shown);

  // The corners beside the root are free.
  const corner = columnOf(1, width) - 1;
  const size = fittingText(corner, [plural(seen.size, "run"), `${seen.size}`]);
  canvas.write(0, 0, size, "dim");
  const hidden = seen.size - shown;
  if (hidden > 0) {
    const text = fittingText(corner, [`+${hidden} below`, `+${hidden}`]);
    canvas.write(width - text.length, 0, text, "dim");
  }
  const tree = canvas.rows();
  if (isBare || seen.busy.length === 0) return tree;
  const gap = tree.length + 1 < height ? [[]] : [];
  return [...tree, ...gap, drawPool(seen, width)].slice(0, height);
}

function drawSummary(seen: Seen, width: number): DrawingRow[] {
  if (seen.size === 0) return [[cell("heap empty", "dim")]];
  const { entry, time } = runAt(seen, 0);
  const top = runLabel(entry, time, seen.clock, width);
  const pool = [labelled("busy", countBusy(seen)), labelled("waiting", `${seen.waiting}`)];
  return [
    fittingRow(width, [labelled("top", top, "strong"), [cell(top, "strong")]]),
    labelled("holds", plural(seen.size, "run")),
    ...(seen.busy.length > 0 ? pool : []),
  ];
}

function captionsOf({ move }: Seen): string[] {
  if (!move) {
    return [
      "No run is earlier than its parent. Of equal times, the lower # goes first.",
      "No run is earlier than its parent",
    ];
  }
  const name = eventLabel(move.run.entry, 8);
  const short = `${name} ${move.verb}, at slot ${move.slot}`;
  const rule = move.verb === "rises" ? "its parent is later" : "one of its children is earlier";
  return [`${short}, for as long as ${rule}.`, `${short}.`];
}

export function draw(stack: CallStack): CopiedState | undefined {
  // In the daemon's first second, a thread sees only its own variables.
  const heap = stack.innermost(asHeap);
  const pool = stack.innermost(asPool);
  if (!heap) return undefined;
  const sinking = heapFile.variables(stack, "sink");
  const rising = heapFile.variables(stack, "heap_push");
  const isSinking = sinking.run !== undefined;
  const { runs = heap.runs, run, slot } = isSinking ? sinking : rising;
  const verb = isSinking ? "sinks" : "rises";
  const move: Move | undefined = run && slot !== undefined ? { run, slot, verb } : undefined;
  const copy = {
    runs: runs.slice(0, 2 ** MOST_LEVELS - 1),
    // A run that rises starts in the slot after the last.
    size: Math.max(runs.length, move ? move.slot + 1 : 0),
    move,
    busy: pool?.busy.slice() ?? [],
    waiting: pool?.waiting.length ?? 0,
  };
  return (clock) => {
    const seen: Seen = { ...copy, clock };
    return {
      title: "the heap",
      captions: () => captionsOf(seen),
      picture: (width, height, isBare) => drawPicture(seen, width, height, isBare),
      summary: (width, height) => drawSummary(seen, width).slice(0, height),
    };
  };
}
