import { openSync } from "node:fs";
import { ReadStream } from "node:tty";

/** The keyboard, even when standard input was a crontab. Undefined if there is none. */
export function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync("/dev/tty", "r"));
  } catch {
    return undefined;
  }
}
