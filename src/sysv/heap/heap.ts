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

const earlier = (a: HeapItem, b: HeapItem): boolean =>
  a.time < b.time || (a.time === b.time && a.order < b.order);

/** Adds a run at the bottom, and lets it rise past every later parent. */
export function heap_push(os: Os, heap: Heap, entry: Entry, time: time_t): void {
  if (time === Infinity) return;
  const { runs } = heap;
  const run = { entry, time, order: heap.added++ };
  let i = runs.length;
  while (i > 0) {
    const parent = runs[(i - 1) >> 1] as HeapItem;
    os.note("compared", 1);
    if (earlier(parent, run)) break;
    runs[i] = parent;
    i = (i - 1) >> 1;
  }
  runs[i] = run;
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
  for (let i = (runs.length >> 1) - 1; i >= 0; i--) sink(os, runs, i, runs[i] as HeapItem);
  heap.runs = runs;
}

/** Puts `run` at slot i or below it. Both of that slot's subtrees must be heaps already. */
function sink(os: Os, runs: HeapItem[], i: number, run: HeapItem): void {
  for (let child = 2 * i + 1; child < runs.length; child = 2 * i + 1) {
    // Only the earlier child may move up, or it would end above a run that is earlier than it.
    if (child + 1 < runs.length && earlier(runs[child + 1] as HeapItem, runs[child] as HeapItem))
      child++;
    os.note("compared", 2);
    if (earlier(run, runs[child] as HeapItem)) break;
    runs[i] = runs[child] as HeapItem;
    i = child;
  }
  runs[i] = run;
}
