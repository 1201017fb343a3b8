/**
 * A heap scheduler. Not a historical program, but the design that people reach for today.
 *
 * What changed from System V, and why: that daemon woke every half hour only to look for edits.
 * Here a producer blocks until the kernel says that a table has changed, and interrupts the
 * consumer's sleep. Nothing polls. The tables, the grammar and the arithmetic are System V's.
 */
import type { Os, Task } from "../../shared/unix.ts";
import { next_time } from "../next.ts";
import { type Agenda, rescan, type Tables, table_path } from "../rescan.ts";
import { type Heap, heap_pop, heap_push, heap_remove } from "./heap.ts";
import { start_pool, submit } from "./pool.ts";

/** Forks away from whoever started it. */
export function main(os: Os): void {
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
  const pool = start_pool(os);
  const consumer = os.getpid();
  os.thread("producer", (os) => producer(os, heap, consumer));

  for (;;) {
    // The earliest run is always at the top.
    const now = os.time();
    const time = heap.runs[0]?.time ?? Infinity;

    if (time <= now) {
      // Hand it to a worker, so that a slow job cannot hold up this loop, and put it back.
      const { entry } = heap_pop(os, heap);
      submit(os, pool, { entry, time, now });
      heap_push(os, heap, entry, next_time(os, entry, now));
    } else {
      // Sleep for the whole wait, however long. The producer will interrupt if that turns out to be
      // too long. Nobody interrupts when the clock is set, so then we oversleep.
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
    // Ask to be told before looking, so that no edit can fall between the two.
    const watch = os.inotify(["/etc/passwd", ...os.getpwent().map(table_path)]);
    // Two edits in one second leave the same mtime, so believe the kernel and not the mtime.
    for (const pw of os.getpwent()) {
      if (changed.includes(table_path(pw)) && tables.has(pw.pw_name)) tables.set(pw.pw_name, -1);
    }

    // If the consumer is about to wake for this very second, leave this second's runs in.
    const before = heap.runs[0]?.time ?? Infinity;
    const now = os.time();
    rescan(os, tables, agenda, before <= now ? now - 1 : now);

    // The consumer is asleep until the old top. Without this it would sleep through the new one.
    if ((heap.runs[0]?.time ?? Infinity) < before) os.unpark(consumer);

    const paths = yield* os.read(watch);
    changed = paths?.split("\n") ?? [];
    os.close(watch);
    // The last rescan may have started mail(1), to complain of a line.
    while (os.reap());
  }
}
