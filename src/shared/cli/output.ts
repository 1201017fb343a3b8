/** Standard output and standard error. */
import { fstatSync } from "node:fs";
import { visible } from "../text/visible.ts";
import { ProgressLine } from "./with-progress.ts";

/** Whether the reader of standard output wants colour. */
export function wantsColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** The width to wrap text at. */
export function outputWidth(): number {
  return process.stdout.isTTY ? Math.max(40, Math.min(process.stdout.columns || 80, 120)) : 80;
}

/** Waits until the text has been taken, so that memory does not grow behind a slow reader. */
export function write(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      // A reader that has had enough, as head(1) soon has, does not change the exit status.
      if (error && "code" in error && error.code === "EPIPE") process.exit();
      // After any other error, the stream's error handler ends the program.
      if (!error) resolve();
    });
  });
}

const CHUNK_LENGTH = 16_384;
const FLUSH_AFTER_MS = 100;

/** Some text to print, or else how much of the work is done, from 0 to 1. */
export type OutputPiece = string | number;

/**
 * Writes a stream of pieces in large chunks, but does not hold a chunk for long. A producer that
 * has nothing to say for a while should yield its progress, so that the chunk can go out.
 */
export async function writeAll(pieces: Iterable<OutputPiece>): Promise<void> {
  // Output for a terminal shows its own progress, and so may a pipe's reader.
  const progress = fstatSync(process.stdout.fd).isFile() ? new ProgressLine() : undefined;
  let done = 0;
  let chunk = "";
  let lastFlush = performance.now();
  try {
    for (const piece of pieces) {
      if (typeof piece === "string") chunk += piece;
      else done = piece;
      const isOverdue = typeof piece === "number" && performance.now() - lastFlush > FLUSH_AFTER_MS;
      if (chunk.length < CHUNK_LENGTH && !isOverdue) continue;
      await write(chunk);
      chunk = "";
      lastFlush = performance.now();
      progress?.show(done);
    }
  } finally {
    await write(chunk);
    progress?.erase();
  }
}

/** One line on standard error. */
export function notify(message: string): void {
  process.stderr.write(`cronology: ${visible(message)}\n`);
}
