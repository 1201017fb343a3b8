/** The little of C's ctype.h, string.h and stdlib.h that a crontab parser needs. */

export function isdigit(ch: string): boolean {
  return ch >= "0" && ch <= "9";
}

export function isalnum(ch: string): boolean {
  return isdigit(ch) || (ch >= "a" && ch <= "z") || (ch >= "A" && ch <= "Z");
}

export function isblank(ch: string): boolean {
  return ch === " " || ch === "\t";
}

export function isspace(ch: string): boolean {
  return ch === " " || (ch >= "\t" && ch <= "\r");
}

/** The text without white space at its end. Unlike `trimEnd`, it knows only C's white space. */
export function rtrim(text: string): string {
  let end = text.length;
  while (isspace(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Length in bytes. */
export function strlen(text: string): number {
  return Buffer.byteLength(text);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The string that starts at `at` and ends at a zero byte. */
export function cstring(bytes: Uint8Array, at: number): string {
  return decoder.decode(bytes.subarray(at, bytes.indexOf(0, at)));
}

const LONG_MAX = 2n ** 63n - 1n;

/** Digits as a 32-bit `int`, overflow included. No digits is 0. */
export function atoi(digits: string): number {
  if (digits.length < 10) return Number(digits);
  const value = BigInt(digits);
  return Number(BigInt.asIntN(32, value > LONG_MAX ? LONG_MAX : value));
}
