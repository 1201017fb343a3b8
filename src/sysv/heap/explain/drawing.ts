/** The top of the heap as a tree, and what each worker is doing. */
import {
  type CallStack,
  DAY,
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  HOUR,
  sourceFile,
  strftime,
  type time_t,
  type WallClock,
} from "../../../shared/unix.ts";
import type { Entry } from "../../table.ts";
import type { HeapItem } from "../heap.ts";
import type { Assignment } from "../pool.ts";

const LEVELS = 3;
const WIDEST = 64;

const cronFile = sourceFile("sysv/heap/cron.ts");

/** The end of the command's first word. */
function nameOf({ command }: Entry): string {
  return command.replace(/[^!-~].*/s, "").slice(-8);
}

/** A time, with as much of its date as is needed to tell it from now. */
function whenOf(time: time_t, clock: WallClock): string {
  const tm = clock.localtime(time);
  if (time - clock.now < 12 * HOUR) return strftime("%R", tm);
  if (time - clock.now < 6 * DAY) return strftime("%a %R", tm);
  return strftime("%-d %b", tm);
}

function drawLevel(
  runs: HeapItem[],
  level: number,
  width: number,
  clock: WallClock,
): DrawingCell[] {
  const count = 2 ** level;
  const slot = Math.floor(Math.min(width, WIDEST) / count);
  return runs.slice(count - 1, 2 * count - 1).map(({ time, entry }) => {
    const text = `${whenOf(time, clock)} ${nameOf(entry)}`.slice(0, Math.max(5, slot - 1));
    const centred = text.padStart(Math.floor((slot + text.length) / 2)).padEnd(slot);
    return { text: centred, tone: level === 0 ? "strong" : "plain" };
  });
}

function drawPool(busy: readonly (Assignment | undefined)[], waiting: number): DrawingRow {
  const workers = busy.map(
    (work): DrawingCell =>
      work ? { text: `[${nameOf(work.entry)}] `, tone: "good" } : { text: "[idle] ", tone: "dim" },
  );
  return { label: "pool", cells: [...workers, { text: `${waiting} waiting` }] };
}

export function draw(stack: CallStack, clock: WallClock): Drawing {
  const { heap, pool } = cronFile.variables(stack, "daemon");
  const size = heap?.runs.length ?? 0;
  const runs = heap?.runs.slice(0, 2 ** LEVELS - 1) ?? [];
  const busy = pool?.busy.slice() ?? [];
  const waiting = pool?.waiting.length ?? 0;
  return (width) => {
    const levels = Array.from({ length: LEVELS }, (_, level) => ({
      label: level === 0 ? `heap ${size}` : "",
      cells: drawLevel(runs, level, width, clock),
    }));
    return [...levels, drawPool(busy, waiting)];
  };
}
