import type { ProgressTask } from "../progress.ts";

const FIRST_REPORT_MS = 300;
const REPORT_EVERY_MS = 100;
const ERASE_LINE = "\r\u001b[K";

/** If some work takes a while, this shows a terminal how far it has got. */
export class ProgressLine {
  private readonly began = performance.now();
  private nextReport = this.began + FIRST_REPORT_MS;
  private hasReported = false;

  /** `done` is from 0 to 1. That estimate may stand still, so the time is shown too. */
  show(done: number): void {
    if (!process.stderr.isTTY || performance.now() < this.nextReport) return;
    const percent = Math.min(99, Math.floor(done * 100));
    const seconds = Math.floor((performance.now() - this.began) / 1000);
    process.stderr.write(`\rworking: ${percent}% after ${seconds} s `);
    this.nextReport = performance.now() + REPORT_EVERY_MS;
    this.hasReported = true;
  }

  erase(): void {
    if (this.hasReported) process.stderr.write(ERASE_LINE);
  }
}

/** Finishes a task, with a progress line. */
export function withProgress<Result>(task: ProgressTask<Result>): Result {
  const progress = new ProgressLine();
  try {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      progress.show(step.value);
    }
  } finally {
    progress.erase();
  }
}
