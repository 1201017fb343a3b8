/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("sysv/heap/cron.ts").formerly([
    ["Fork away", "main", "os.fork(daemon);"],
    ["Start the threads", "daemon", "const pool = start_pool(os);"],
    ["Look at the top", "daemon", "const now = os.time();"],
    ["Is it due?", "daemon", "if (time <= now) {"],
    ["Give to a worker", "daemon", "const { entry } = heap_pop(os, heap);"],
    ["Put it back", "daemon", "heap_push(os, heap, entry, next_time(os, entry, now));"],
    ["Sleep till then", "daemon", "yield* os.park(time - now);"],
    [
      "Watch the tables",
      "producer",
      'const watch = os.inotify(["/etc/passwd", ...os.getpwent().map(table_path)]);',
    ],
    ["Update the heap", "producer", "const before = heap.runs[0]?.time ?? Infinity;"],
    ["Interrupt the consumer", "producer", "os.unpark(consumer);"],
    ["Wait for an edit", "producer", "const paths = yield* os.read(watch);"],
  ]),
  ...sourceFile("sysv/heap/heap.ts").formerly([
    ["Rise", "heap_push", "runs[i] = parent;"],
    ["Sink", "sink", "runs[i] = runs[child] as Run;"],
  ]),
  ...sourceFile("sysv/heap/pool.ts").formerly([
    ["Wake a worker", "submit", "if (thread !== undefined) os.unpark(thread);"],
    ["Take a run", "worker", "const work = pool.waiting.shift();"],
    ["Run it", "worker", "const pid = ex(os, work.entry, work.time, work.now);"],
  ]),
];
