/** What an editor may do to a file without showing it, and how to undo that. */

export const BYTE_ORDER_MARK = "\uFEFF";

/** One or more carriage returns, and the newline after them if there is one. */
const CARRIAGE_RETURNS = /\r+\n?/g;

/** Something invisible in a table's file that upsets the real daemons. */
export interface EditorArtifact {
  readonly rule: "bom" | "crlf" | "no-final-newline";
  readonly line: number;
  readonly column: number;
  /** Completes the sentence "the file has…". */
  readonly what: string;
  /** What the real daemons would do with it. */
  readonly effect: string;
  readonly mend: string;
}

function findByteOrderMark(text: string): EditorArtifact | undefined {
  if (!text.startsWith(BYTE_ORDER_MARK)) return undefined;
  return {
    rule: "bom",
    line: 1,
    column: 1,
    what: "a byte-order mark",
    effect:
      "the real daemons take it for part of the first minute field, " +
      "and drop or misread that line or the whole table",
    mend: "save the file as UTF-8 without a BOM",
  };
}

/** The line and column of the character at `index`, both counted from 1. */
function positionOf(text: string, index: number): { line: number; column: number } {
  const before = text.slice(0, index);
  const lineStart = before.lastIndexOf("\n") + 1;
  return { line: before.split("\n").length, column: index - lineStart + 1 };
}

function findCarriageReturn(text: string): EditorArtifact | undefined {
  const index = text.indexOf("\r");
  if (index < 0) return undefined;
  return {
    rule: "crlf",
    ...positionOf(text, index),
    what: "CR line ends",
    effect:
      "the real daemons leave the CR in each command, which is then not found, " +
      "and take an empty line for a bad one",
    mend: "save the file with Unix line ends",
  };
}

function findMissingNewline(text: string): EditorArtifact | undefined {
  if (text === "" || text.endsWith("\n") || text.endsWith("\r")) return undefined;
  return {
    rule: "no-final-newline",
    ...positionOf(text, text.length),
    what: "no newline at its end",
    effect: "the real daemons drop an unfinished last line, or the whole table",
    mend: "end the last line with a newline",
  };
}

/** The first artifact of each kind that the text has. */
export function findEditorArtifacts(text: string): EditorArtifact[] {
  const found = [findByteOrderMark(text), findCarriageReturn(text), findMissingNewline(text)];
  return found.filter((artifact) => artifact !== undefined);
}

export function withoutByteOrderMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(BYTE_ORDER_MARK.length) : text;
}

/** The text with no byte-order mark, with Unix line ends, and with a newline at its end. */
export function mended(text: string): string {
  // Carriage returns before a newline are dropped. With no newline, each of them ends a line.
  const unixText = withoutByteOrderMark(text).replace(CARRIAGE_RETURNS, (ending) =>
    ending.endsWith("\n") ? "\n" : "\n".repeat(ending.length),
  );
  return unixText.endsWith("\n") ? unixText : `${unixText}\n`;
}
