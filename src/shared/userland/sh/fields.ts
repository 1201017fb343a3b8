import { checkSize } from "../../limits.ts";
import { escapePattern } from "./pattern.ts";

export interface Field {
  text: string;
  /** The same text as a pattern, with what was quoted escaped. */
  pattern: string;
  /** Whether it holds a pattern character that was not quoted. */
  wild: boolean;
}

/** Gathers the pieces of a word into fields, splitting those that came from an unquoted expansion. */
export class Fields {
  readonly list: Field[] = [];
  private open: Field | undefined = undefined;

  /** With no separators, everything goes into one field. */
  constructor(readonly separators: string | undefined) {}

  /** Text that stands for itself. Even if empty, it makes a field. */
  quoted(text: string): void {
    this.add(text, text.length < 10_000 ? escapePattern(text) : "\0", false);
  }

  /** Text in which `*`, `?` and `[` are active. */
  active(text: string): void {
    if (text) this.add(text, text, /[*?[]/.test(text));
  }

  /** The result of an unquoted expansion. */
  split(text: string): void {
    const { separators = "" } = this;
    if (![...separators].some((ch) => text.includes(ch))) return this.active(text);
    let start = 0;
    // White space around a separator belongs to it, and so `a : b` is two fields, not three.
    let absorbs = false;
    for (let index = 0; index < text.length; index++) {
      const ch = text.charAt(index);
      if (!separators.includes(ch)) continue;
      this.active(text.slice(start, index));
      start = index + 1;
      const white = " \t\n".includes(ch);
      if (this.open) absorbs = white;
      else if (!white && absorbs) absorbs = false;
      else if (!white) this.quoted("");
      this.end();
    }
    this.active(text.slice(start));
  }

  /** Ends the field that is being built, if there is one. */
  end(): void {
    this.open = undefined;
  }

  private add(text: string, pattern: string, wild: boolean): void {
    if (!this.open) {
      this.open = { text: "", pattern: "", wild: false };
      this.list.push(this.open);
    }
    this.open.text += text;
    this.open.pattern += pattern;
    this.open.wild ||= wild;
    checkSize(this.open.text);
  }
}
