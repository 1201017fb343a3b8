/** Cuts a job line into pieces that remember where they stood. */

/** A piece of a line, and the column at which it begins, counted from 1. */
export interface LinePiece {
  readonly text: string;
  readonly column: number;
}

/**
 * A word as its author sees it. A non-breaking space, a carriage return and a byte-order mark all
 * end one. They have rules of their own, and should not make a field look malformed as well.
 */
const VISIBLE_WORD = /[^ \t\u00a0\r\uFEFF]+/g;

/** Only so many items of a list are checked, so that a huge list gives no flood of findings. */
const MAX_ITEMS = 100;

export function splitWords(text: string): LinePiece[] {
  const matches = [...text.matchAll(VISIBLE_WORD)];
  return matches.map((match) => ({ text: match[0], column: match.index + 1 }));
}

/** The items of a field such as `1,5-9,30`. */
export function splitItems(field: LinePiece): LinePiece[] {
  const items: LinePiece[] = [];
  let { column } = field;
  for (const text of field.text.split(",", MAX_ITEMS)) {
    items.push({ text, column });
    column += text.length + ",".length;
  }
  return items;
}
