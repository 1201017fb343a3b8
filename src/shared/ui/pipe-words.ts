/** How the panels speak of a pipe, and of the text in it. */
import { posix } from "node:path";
import type { NamedPipe } from "../replay/life-events.ts";

/** The sign for a run of NULs, with which a message is padded to a fixed size. */
export const NULS_SIGN = "·";

/** `pipe A`, or `/etc/cron.d/FIFO`. */
export function fullName({ name, isFifo }: NamedPipe): string {
  return isFifo ? name : `pipe ${name}`;
}

/** `A`, or `FIFO`. */
export function briefName({ name }: NamedPipe): string {
  return posix.basename(name);
}

/** An excerpt in quotes: `"caalice·alice·"`. */
export function quoteExcerpt(excerpt: string): string {
  return JSON.stringify(excerpt.replaceAll("\0", NULS_SIGN));
}
