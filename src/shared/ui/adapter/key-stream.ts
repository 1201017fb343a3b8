import { Readable } from "node:stream";

const ESCAPE = "\u001b";

/** Esc in the kitty protocol. Ink would take a bare Esc and the next key for one Alt key. */
const UNAMBIGUOUS_ESCAPE = `${ESCAPE}[27u`;

/** One key: an escape sequence, such as `ESC [ 5 ~` or `ESC O A`, or else one character. */
const KEY = new RegExp(`${ESCAPE}\\[[0-?]*[@-~]?|${ESCAPE}O[A-Z]|.`, "gsu");

/** Splits what a terminal has sent into its keys. */
export function splitKeys(text: string): string[] {
  const keys = text.match(KEY) ?? [];
  return keys.map((key) => (key === ESCAPE ? UNAMBIGUOUS_ESCAPE : key));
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
