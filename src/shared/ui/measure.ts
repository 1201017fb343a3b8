/** Ink wraps text only as it draws it, but the stage must know beforehand how much room to give. */
import wrapAnsi from "wrap-ansi";
import { plain, type StyledLine } from "./text.ts";

/** The rows that Ink will wrap some lines into. */
export function rowsOf(lines: readonly StyledLine[], width: number): number {
  const wrapped = lines.map((spans) => wrapAnsi(plain(spans), width, { hard: true, trim: false }));
  return wrapped.reduce((rows, text) => rows + text.split("\n").length, 0);
}

/** A paragraph as rows. Unlike Ink's own wrapping, this never begins a row with a blank. */
export function paragraphRows(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split("\n");
}
