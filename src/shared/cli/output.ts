/** Standard output and standard error. */
import type { ProgressTask } from "../progress.ts";
import { visible } from "../ui/visible.ts";

/** Whether the reader of standard output wants colour. */
export function wantsColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** The width to wrap text at. */
export function outputWidth(): number {
  return process.stdout.isTTY ? Math.max(40, Math.min(process.stdout.columns || 80, 120)) : 80;
}

/** Waits until the text has been taken, so that a slow reader slows us down and memory does not grow. */
export function write(text: string): Promise<undefined> {
  return new Promise((resolve) =>
    process.stdout.write(text, (error) => error || resolve(undefined)),
  );
}

const CHUNK = 16_384;
const FLUSH_AFTER = 100;

/** Writes a stream of pieces in large chunks, but does not sit on one for long. */
export async function writeAll(pieces: Iterable<string>): Promise<undefined> {
  let [chunk, count, flushed] = ["", 0, performance.now()];
  for (const piece of pieces) {
    chunk += piece;
    if (
      chunk.length < CHUNK &&
      !(chunk && ++count % 256 === 0 && performance.now() - flushed > FLUSH_AFTER)
    )
      continue;
    await write(chunk);
    [chunk, flushed] = ["", performance.now()];
  }
  return write(chunk);
}

export function notify(message: string): void {
  process.stderr.write(`cronology: ${visible(message)}\n`);
}

/** JSON that is safe on a terminal, where the C1 controls act as escapes do. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(
    /[\u007f-\u009f]/g,
    (ch) => `\\u00${ch.charCodeAt(0).toString(16)}`,
  );
}

const PROGRESS_AFTER = 300;

/** Finishes some work. If that takes a while, a terminal is shown how far it has got. */
export function withProgress<Result>(work: ProgressTask<Result>): Result {
  let [due, shown] = [performance.now() + PROGRESS_AFTER, false];
  try {
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return next.value;
      if (!process.stderr.isTTY || performance.now() < due) continue;
      process.stderr.write(`\rworking: ${Math.floor(next.value * 100)}% `);
      [due, shown] = [performance.now() + 100, true];
    }
  } finally {
    if (shown) process.stderr.write("\r\u001b[K");
  }
}
