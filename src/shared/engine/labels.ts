/** Short texts for drawings, where every column counts. */
import { cell, type DrawingCell } from "./drawing.ts";

/** All but printable ASCII and the Latin, Greek and Cyrillic letters, which take one column. */
const UNKNOWN_WIDTH = /[^ -~\u00c0-\u024f\u0391-\u03c9\u0400-\u045f]/gu;
/** The directory in front of a command's first word. */
const DIRECTORY = /^\S*\/(?=\S)/;
/** No label is longer than this, so no more of a user's text is looked at. */
const LONGEST = 400;

/** A user's text in at most `width` columns, each character taking one. A cut ends in `…`. */
export function narrowText(text: string, width: number): string {
  const spaced = text.slice(0, LONGEST).trim().replace(/\s+/g, " ");
  const narrow = spaced.replace(UNKNOWN_WIDTH, "?");
  return narrow.length <= width ? narrow : `${narrow.slice(0, Math.max(0, width - 1))}…`;
}

/** A command without its directory, in as many whole words as fit. */
export function commandLabel(command: string, width: number): string {
  const text = narrowText(command, LONGEST).replace(DIRECTORY, "");
  if (text.length <= width) return text;
  const lastSpace = text.lastIndexOf(" ", width);
  return lastSpace > 0 ? text.slice(0, lastSpace) : `${text.slice(0, Math.max(0, width - 1))}…`;
}

/** Of several wordings, from long to short, the first that fits, or else the last. */
export function fittingText(width: number, wordings: readonly string[]): string {
  return wordings.find((text) => text.length <= width) ?? wordings.at(-1) ?? "";
}

/** Text in the middle of `width` columns. */
export function centred(text: string, width: number, fill = " "): string {
  return text.padStart(Math.floor((width + text.length) / 2), fill).padEnd(width, fill);
}

/** How far a daemon's count of minutes is ahead of the clock: `61m behind`, `4h ahead`. */
export function formatLead(minutes: number): string {
  if (minutes === 0) return "caught up";
  const side = minutes > 0 ? "ahead" : "behind";
  const size = Math.abs(minutes);
  if (size < 4 * 60) return `${size}m ${side}`;
  const hours = Math.round(size / 60);
  return hours < 48 ? `${hours}h ${side}` : `${Math.round(hours / 24)}d ${side}`;
}

/** A lead, marked as a fault unless the daemon has caught up. */
export function leadCell(minutes: number): DrawingCell {
  return cell(formatLead(minutes), minutes === 0 ? "dim" : "bad");
}

/**
 * The minutes by which a daemon's next minute to examine is ahead of the clock. It is 0 for the
 * present minute and for the coming one, where a daemon that keeps up always is.
 */
export function leadOf(next: number, now: number): number {
  const seconds = next - now;
  if (seconds > 60) return Math.floor(seconds / 60);
  return seconds <= -60 ? Math.ceil(seconds / 60) : 0;
}
