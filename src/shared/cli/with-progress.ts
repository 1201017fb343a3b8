import type { ProgressTask } from "../progress.ts";

const FIRST_REPORT_MS = 300;
const REPORT_EVERY_MS = 100;
const ERASE_LINE = "\r\u001b[K";

/** Finishes a task. If that takes a while, a terminal is shown how far it has got. */
export function withProgress<Result>(task: ProgressTask<Result>): Result {
  let nextReport = performance.now() + FIRST_REPORT_MS;
  let hasReported = false;
  try {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      if (process.stderr.isTTY && performance.now() >= nextReport) {
        process.stderr.write(`\rworking: ${Math.floor(step.value * 100)}% `);
        nextReport = performance.now() + REPORT_EVERY_MS;
        hasReported = true;
      }
    }
  } finally {
    if (hasReported) process.stderr.write(ERASE_LINE);
  }
}
