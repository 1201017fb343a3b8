/** The little of C's library that a crontab parser needs. */

/** What `getc` returns at the end of a file. */
export const EOF = "";

/** Where a table line came from. The daemons do not know this; the views do. */
export interface Origin {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** How many lines above it have the same text. */
  readonly copy: number;
}

/** The origin of every line of a table. */
export function origins(file: string, contents: string): Origin[] {
  const seen = new Map<string, number>();
  return contents.split("\n").map((text, index) => {
    const copy = seen.get(text) ?? 0;
    seen.set(text, copy + 1);
    return { file, line: index + 1, text, copy };
  });
}

/** A file being read a byte at a time, as the originals read it: `é` is two bytes, and neither is a letter. */
export class FILE {
  private readonly bytes: string;
  private readonly ascii: boolean;
  private readonly lines: readonly Origin[];
  private position = 0;
  /** How far newlines have been counted, and how many there were. */
  private counted = 0;
  private newlines = 0;

  constructor(
    readonly name: string,
    contents: string,
  ) {
    this.bytes = Buffer.from(contents).toString("latin1");
    this.ascii = this.bytes.length === contents.length;
    this.lines = origins(name, contents);
  }

  getc(): string {
    return this.position < this.bytes.length ? this.bytes.charAt(this.position++) : EOF;
  }

  ungetc(ch: string): void {
    if (ch !== EOF) this.position--;
  }

  /** The byte that `getc` would return next. */
  peek(): string {
    return this.bytes.charAt(this.position);
  }

  ftell(): number {
    return this.position;
  }

  fseek(position: number): void {
    this.position = position;
  }

  /** Reads bytes for as long as they pass the test, and returns the first `limit` of them as text. */
  span(test: (ch: string) => boolean, limit = Infinity): string {
    const start = this.position;
    while (this.position < this.bytes.length && test(this.bytes.charAt(this.position)))
      this.position++;
    const bytes = this.bytes.slice(start, Math.min(this.position, start + limit));
    return this.ascii ? bytes : Buffer.from(bytes, "latin1").toString();
  }

  /** Reads up to, but not including, one of the bytes in `terms`. */
  until(terms: string, limit = Infinity): string {
    return this.span((ch) => !terms.includes(ch), limit);
  }

  /** The line that holds the next byte. */
  origin(): Origin {
    for (; this.counted < this.position; this.counted++)
      if (this.bytes[this.counted] === "\n") this.newlines++;
    for (; this.counted > this.position; this.counted--)
      if (this.bytes[this.counted - 1] === "\n") this.newlines--;
    return this.lines[this.newlines] as Origin;
  }
}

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

/** Thrown where the original would loop for ever. The process then spins, and the machine goes on without it. */
export class EndlessLoop extends Error {}
