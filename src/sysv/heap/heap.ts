/**
 * A binary heap in an array: the children of slot i are at 2i+1 and 2i+2, and neither is earlier
 * than it. It replaces the event list, and needs no guess at how the times will be spread.
 */
import type { Os, time_t } from "../../shared/unix.ts";
import type { Entry } from "../table.ts";

export interface HeapItem {
  readonly entry: Entry;
  readonly time: time_t;
  /** A heap forgets the order in which equal times went in, so it has to be written down. */
  readonly order: number;
}

export interface Heap {
  runs: HeapItem[];
  added: number;
}

/** Whether `a` must run before `b`. */
function earlier(a: HeapItem, b: HeapItem): boolean {
  if (a.time !== b.time) return a.time < b.time;
  return a.order < b.order;
}

/** When the earliest run is due, or Infinity if there is none. */
export function top_time(heap: Heap): time_t {
  return heap.runs[0]?.time ?? Infinity;
}

/** Adds a run at the bottom, and lets it rise past every later parent. */
export function heap_push(os: Os, heap: Heap, entry: Entry, time: time_t): void {
  if (time === Infinity) return;
  const { runs } = heap;
  const run = { entry, time, order: heap.added };
  heap.added++;

  let slot = runs.length;
  while (slot > 0) {
    const above = Math.floor((slot - 1) / 2);
    const parent = runs[above] as HeapItem;
    os.note("compared", 1);
    if (earlier(parent, run)) break;
    // [Rise] The parent moves down into the empty slot.
    runs[slot] = parent;
    slot = above;
  }
  runs[slot] = run;
}

/** Takes the top, and fills the hole with the last run, which then sinks to its place. */
export function heap_pop(os: Os, { runs }: Heap): HeapItem {
  const top = runs[0] as HeapItem;
  const last = runs.pop() as HeapItem;
  if (runs.length > 0) sink(os, runs, 0, last);
  return top;
}

/** Takes out all of one owner's runs, and rebuilds the heap from the bottom up. */
export function heap_remove(os: Os, heap: Heap, owner: string): void {
  const runs = heap.runs.filter((run) => run.entry.pw.pw_name !== owner);
  const last_parent = Math.floor(runs.length / 2) - 1;
  for (let slot = last_parent; slot >= 0; slot--) sink(os, runs, slot, runs[slot] as HeapItem);
  heap.runs = runs;
}

/** Puts `run` in this slot or below it. Both of the slot's subtrees must be heaps already. */
function sink(os: Os, runs: HeapItem[], slot: number, run: HeapItem): void {
  while (2 * slot + 1 < runs.length) {
    // Only the earlier child may move up, or it would end above a run that is earlier than it.
    const left = 2 * slot + 1;
    const right = runs[left + 1];
    const below = right && earlier(right, runs[left] as HeapItem) ? left + 1 : left;
    const child = runs[below] as HeapItem;
    os.note("compared", 2);
    if (earlier(run, child)) break;
    // [Sink] The child moves up into the empty slot.
    runs[slot] = child;
    slot = below;
  }
  runs[slot] = run;
}
