/**
 * A heap scheduler. Not a historical program, but the design that people reach for today.
 *
 * What changed, and why: the Purdue daemon woke every half hour only to look for edits.
 * Here a producer blocks until the kernel says that a table has changed, and interrupts the
 * consumer's sleep. Nothing polls. The tables, the grammar and the arithmetic are as in `sysv`.
 */
import type { Os, Task } from "../../shared/unix.ts";
import { next_time } from "../next.ts";
import { type Agenda, rescan, type Tables, table_path } from "../rescan.ts";
import { type Heap, heap_pop, heap_push, heap_remove, top_time } from "./heap.ts";
import { start_pool, submit } from "./pool.ts";

/** No file has this mtime, so a table that is marked with it is sure to be read again. */
const NO_MTIME = -1;

/** Forks away from whoever started it. */
export function main(os: Os): void {
  // [Fork away] The parent exits, and init adopts the child.
  os.fork(daemon);
}

/**
 * The consumer. At the top of the loop, the heap holds the next run of every line.
 *
 * Threads here give way only when they block, so the heap needs no lock. A real one would.
 */
export function* daemon(os: Os): Task {
  os.chdir("/");
  const heap: Heap = { runs: [], added: 0 };
  // [Start the threads] Four are workers, and one is the producer.
  const pool = start_pool(os);
  const consumer = os.gettid();
  os.thread("producer", (os) => producer(os, heap, consumer));

  for (;;) {
    // [Look at the top] The earliest run is always there.
    const now = os.time();
    const time = top_time(heap);

    // [Is it due?] If the top is not, nothing is.
    if (time <= now) {
      // [Give to a worker] Then a slow job cannot hold up this loop.
      const { entry } = heap_pop(os, heap);
      submit(os, pool, { entry, time, now });
      // [Put it back] The next run is counted from now.
      heap_push(os, heap, entry, next_time(os, entry, now));
    } else {
      // [Sleep till then] There is no limit: the producer interrupts if an edit brings an earlier
      // run. Nobody interrupts when the clock is set, so then we oversleep.
      yield* os.park(time - now);
    }
  }
}

/** Keeps the heap true to the tables. It costs nothing while nobody edits one. */
function* producer(os: Os, heap: Heap, consumer: number): Task {
  const tables: Tables = new Map();
  const agenda: Agenda = {
    add: (entry, time) => heap_push(os, heap, entry, time),
    remove: (owner) => heap_remove(os, heap, owner),
  };
  let changed: string[] = [];

  for (;;) {
    // [Watch the tables] Ask to be told before looking, so that no edit can fall between the two.
    const watch = os.inotify(["/etc/passwd", ...os.getpwent().map(table_path)]);
    // Two edits in one second leave the same mtime, so believe the kernel and not the mtime.
    for (const pw of os.getpwent()) {
      const is_loaded = tables.has(pw.pw_name);
      if (is_loaded && changed.includes(table_path(pw))) tables.set(pw.pw_name, NO_MTIME);
    }

    // [Update the heap] If the consumer is about to wake, leave this very second's runs in.
    const before = top_time(heap);
    const now = os.time();
    rescan(os, tables, agenda, before <= now ? now - 1 : now);

    if (top_time(heap) < before) {
      // [Interrupt the consumer] It is asleep until the old top, and would miss the new one.
      os.unpark(consumer);
    }

    // [Wait for an edit] The kernel writes the name of each file that changes.
    const paths = yield* os.read(watch);
    changed = paths?.split("\n") ?? [];
    os.close(watch);
    // The last rescan may have started mail(1), to complain of a line.
    while (os.reap());
  }
}
