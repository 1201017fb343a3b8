/** A fixed pool of workers. It bounds the load, and the price is that a fifth job must wait. */
import type { Os, Task, time_t } from "../../shared/unix.ts";
import { ex } from "../ex.ts";
import type { Entry } from "../table.ts";

const WORKERS = 4;

/** A run that was due at `time`, and was taken from the heap at `now`. */
export interface Assignment {
  readonly entry: Entry;
  readonly time: time_t;
  readonly now: time_t;
}

export interface Pool {
  readonly waiting: Assignment[];
  /** What each worker is doing. */
  readonly busy: (Assignment | undefined)[];
  /** The threads that are parked. */
  readonly idle: number[];
}

/** Starts the workers. Each finds nothing to do, and parks. */
export function start_pool(os: Os): Pool {
  const pool: Pool = { waiting: [], busy: new Array(WORKERS).fill(undefined), idle: [] };
  for (let id = 0; id < WORKERS; id++) os.thread(`worker ${id + 1}`, (os) => worker(os, pool, id));
  return pool;
}

/** Queues a run, and wakes a worker if one is idle. It never blocks. */
export function submit(os: Os, pool: Pool, work: Assignment): void {
  pool.waiting.push(work);
  const thread = pool.idle.pop();
  // [Wake a worker] If all are busy, the first to finish will find the run waiting.
  if (thread !== undefined) os.unpark(thread);
}

/** Runs one job at a time, from its start to its end. */
function* worker(os: Os, pool: Pool, id: number): Task {
  const self = os.gettid();
  for (;;) {
    // [Take a run] Look again after every wake-up: another worker may have taken the job first.
    const work = pool.waiting.shift();
    pool.busy[id] = work;
    if (work) {
      // [Run it] Only this thread waits for the job. The consumer and the other workers go on.
      const pid = ex(os, work.entry, work.time, work.now);
      if (pid > 0) yield* os.wait(pid);
    } else {
      pool.idle.push(self);
      yield* os.park();
    }
  }
}
