/** The backslash escapes of echo and printf. */

const ESCAPED_LETTERS: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};

/** A backslash, then octal digits or any one character. */
const ESCAPE = /\\(?:(0?[0-7]{1,3})|(.))/gs;

function expandEscape(whole: string, octal: string | undefined, letter = ""): string {
  if (octal) return String.fromCharCode(Number.parseInt(octal, 8) & 0xff);
  return ESCAPED_LETTERS[letter] ?? whole;
}

/** Expands the escapes in a text. `\c` drops all that follows it, and `cutShort` says so. */
export function expandEscapes(source: string): { text: string; cutShort: boolean } {
  const cut = [...source.matchAll(ESCAPE)].find(([whole]) => whole === "\\c");
  const kept = cut ? source.slice(0, cut.index) : source;
  return { text: kept.replace(ESCAPE, expandEscape), cutShort: cut !== undefined };
}
