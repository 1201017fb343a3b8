/** Gathering expanded text into words, and splitting it where POSIX asks for "field splitting". */
import { checkSize } from "../../../limits.ts";
import { escapePattern } from "../pattern.ts";

export interface ExpandedWord {
  text: string;
  /** The same text as a pattern, with whatever was quoted escaped. */
  pattern: string;
  /** Whether it has a `*`, `?` or `[` that was not quoted. */
  hasWildcard: boolean;
}

const WHITE_SPACE = " \t\n";
const WILDCARD = /[*?[]/;
/** Escaping a long text is slow, and no path is so long. It gets a pattern that no path matches. */
const LONGEST_PATTERN_TEXT = 10_000;
const MATCHES_NO_PATH = "\0";

export function isWhiteSpace(character: string): boolean {
  return WHITE_SPACE.includes(character);
}

export class WordBuilder {
  readonly words: ExpandedWord[] = [];
  /** The last of `words`, while more text may join it. */
  private openWord: ExpandedWord | undefined = undefined;

  /** With no `separators`, all the text goes into one word. */
  constructor(private readonly separators?: string) {}

  get makesManyWords(): boolean {
    return this.separators !== undefined;
  }

  /** Adds text that stands for itself. It makes a word even if it is empty. */
  addQuoted(text: string): void {
    const pattern = text.length < LONGEST_PATTERN_TEXT ? escapePattern(text) : MATCHES_NO_PATH;
    this.append(text, pattern, false);
  }

  /** Adds text in which wildcards are active. */
  addPattern(text: string): void {
    if (text !== "") this.append(text, text, WILDCARD.test(text));
  }

  /**
   * Adds text in which wildcards are active and separators end a word. Any run of white space is
   * one break, and merges with a separator next to it. Other separators each count. So with a
   * colon and a space in IFS, `a : b` is two words, and `a::b` is three.
   */
  addAndSplit(text: string): void {
    const separators = this.separators ?? "";
    let start = 0;
    let afterWhiteBreak = false;
    for (let index = 0; index < text.length; index++) {
      const character = text.charAt(index);
      if (!separators.includes(character)) continue;
      this.addPattern(text.slice(start, index));
      start = index + 1;
      if (this.openWord) {
        afterWhiteBreak = isWhiteSpace(character);
      } else if (!isWhiteSpace(character)) {
        if (!afterWhiteBreak) this.addQuoted("");
        afterWhiteBreak = false;
      }
      this.endWord();
    }
    this.addPattern(text.slice(start));
  }

  /** Makes the next text begin a new word. */
  endWord(): void {
    this.openWord = undefined;
  }

  private append(text: string, pattern: string, hasWildcard: boolean): void {
    if (!this.openWord) {
      this.openWord = { text: "", pattern: "", hasWildcard: false };
      this.words.push(this.openWord);
    }
    this.openWord.text += text;
    this.openWord.pattern += pattern;
    this.openWord.hasWildcard ||= hasWildcard;
    checkSize(this.openWord.text);
  }
}
