import { Readable } from "node:stream";
import { LINE_END } from "../typing.ts";

const ESCAPE = "\u001b";

/** Esc in the kitty protocol. Ink would take a bare Esc and the next key for one Alt key. */
const UNAMBIGUOUS_ESCAPE = `${ESCAPE}[27u`;

/** One key: an escape sequence, such as `ESC [ 5 ~` or `ESC O A`, or else one character. */
const KEY = new RegExp(`${ESCAPE}\\[[0-?]*[@-~]?|${ESCAPE}O[A-Z]|.`, "gsu");

/** A terminal that is asked to puts these marks round text that is pasted. */
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;

/** Splits what a terminal sends into its keys. The end of a pasted line is not the Enter key. */
export class KeySplitter {
  private isPasting = false;
  /** A pasted line has ended. That is passed on only if another line follows. */
  private hasLineEnded = false;

  *split(text: string): Generator<string> {
    for (const key of text.match(KEY) ?? []) {
      if (key === PASTE_START || key === PASTE_END) {
        this.isPasting = key === PASTE_START;
        this.hasLineEnded = false;
      } else if (!this.isPasting) {
        yield key === ESCAPE ? UNAMBIGUOUS_ESCAPE : key;
      } else if (key === "\r" || key === "\n") {
        this.hasLineEnded = true;
      } else {
        if (this.hasLineEnded) yield LINE_END;
        this.hasLineEnded = false;
        yield key === "\t" ? " " : key;
      }
    }
  }
}

/**
 * Ink's standard input. Ink hands keys that arrive together to `useInput` as one string, so each
 * read of this stream gives just one key. The real keyboard's mode is left to `Terminal`.
 */
export class KeyStream extends Readable {
  readonly isTTY: boolean = true;

  constructor() {
    super({ objectMode: true, read() {} });
  }

  /** The keys are text already, and a decoder would join them up again. */
  override setEncoding(): this {
    return this;
  }

  setRawMode(_isRaw: boolean): this {
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }
}
