/** The little of C's stdio.h that a crontab parser needs. */

export * from "./strings.ts";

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

/** A file that is read a byte at a time, as in C: `é` is two bytes, and neither is a letter. */
export class FILE {
  /** One character for each byte. */
  private readonly bytes: string;
  private readonly ascii: boolean;
  private readonly lines: readonly Origin[];
  private position = 0;
  /** How far newlines have been counted, and how many there were. */
  private counted = 0;
  private newlines = 0;

  constructor(
    readonly name: string,
    readonly contents: string,
  ) {
    this.bytes = Buffer.from(contents).toString("latin1");
    this.ascii = this.bytes.length === contents.length;
    this.lines = origins(name, contents);
  }

  getc(): string {
    if (this.position >= this.bytes.length) return EOF;
    const ch = this.bytes.charAt(this.position);
    this.position++;
    return ch;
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

  /** Reads bytes while they pass the test, and returns the first `limit` of them as text. */
  span(test: (ch: string) => boolean, limit = Infinity): string {
    const start = this.position;
    while (this.position < this.bytes.length && test(this.peek())) this.position++;
    return this.textFrom(start, limit);
  }

  /** Reads up to, but not including, one of the bytes in `terms`. */
  until(terms: string, limit = Infinity): string {
    if (terms.length !== 1) return this.span((ch) => !terms.includes(ch), limit);
    const start = this.position;
    const end = this.bytes.indexOf(terms, start);
    this.position = end < 0 ? this.bytes.length : end;
    return this.textFrom(start, limit);
  }

  /** The line that holds the next byte. */
  origin(): Origin {
    while (this.counted < this.position) {
      if (this.bytes[this.counted] === "\n") this.newlines++;
      this.counted++;
    }
    // The position may also have moved back since the last call.
    while (this.counted > this.position) {
      this.counted--;
      if (this.bytes[this.counted] === "\n") this.newlines--;
    }
    return this.lines[this.newlines] as Origin;
  }

  /** What has been read since `start`, up to `limit` bytes of it. */
  private textFrom(start: number, limit: number): string {
    const bytes = this.bytes.slice(start, Math.min(this.position, start + limit));
    return this.ascii ? bytes : Buffer.from(bytes, "latin1").toString();
  }
}

/** Thrown where the original would loop for ever. The process spins, and the machine goes on. */
export class EndlessLoop extends Error {}
