/** The queue of jobs that have been found and not yet started. */
import {
  type CallStack,
  cell,
  commandLabel,
  type DrawingRow,
  fittingRow,
  labelled,
  plural,
} from "../../shared/unix.ts";
import { globalsOf } from "./objects.ts";

const JOBS_COPIED = 12;
const LONGEST_NAME = 16;
/** From this width on, each job is drawn in brackets. */
const ROOM_FOR_BOXES = 36;
const ROOM_FOR_MERGES = "queue poll (3 merged)".length;

interface SeenJob {
  readonly cmd: string;
  /** How many minutes it has been queued for. */
  readonly minutes: number;
}

export interface SeenQueue {
  readonly size: number;
  readonly first: readonly SeenJob[];
}

export function copyQueue(stack: CallStack): SeenQueue {
  const queue = globalsOf(stack)?.queue;
  const first: SeenJob[] = [];
  for (const { e, due } of queue?.values() ?? []) {
    if (first.length === JOBS_COPIED) break;
    first.push({ cmd: e.cmd, minutes: due.length });
  }
  return { size: queue?.size ?? 0, first };
}

/** As many jobs as fit, and a count of the others. `poll (3 merged)` will run only once. */
export function drawQueue({ size, first }: SeenQueue, width: number): DrawingRow {
  if (size === 0) return labelled("queue", "empty", "dim");
  const names = first.map(({ cmd, minutes }) => {
    const merged = minutes > 1 && width >= ROOM_FOR_MERGES ? ` (${minutes} merged)` : "";
    const name = commandLabel(cmd, LONGEST_NAME) + merged;
    return width >= ROOM_FOR_BOXES ? `[${name}]` : name;
  });
  const forms = names.map((_, index): DrawingRow => {
    const count = index + 1;
    const others = count < size ? ` +${size - count}` : "";
    return [...labelled("queue", names.slice(0, count).join(" "), "good"), cell(others, "dim")];
  });
  return fittingRow(width, [...forms.toReversed(), labelled("queue", plural(size, "job"), "good")]);
}
