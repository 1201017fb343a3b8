import type { Section } from "../dialog.ts";

export interface PageDescription {
  readonly title: string;
  readonly hint?: string;
  /** Columns stand side by side where there is room. */
  readonly columns: readonly (readonly Section[])[];
  close(key: string): void;
}

const MOVES = new Map([
  ["down", 1],
  ["up", -1],
  ["pagedown", 15],
  ["pageup", -15],
]);

/** Text to read. Arrows scroll it, and any other key closes it. */
export class TextPage {
  readonly kind = "page";
  readonly hint: string;
  /** The rows that have been scrolled off the top. */
  scroll = 0;

  constructor(readonly description: PageDescription) {
    this.hint = description.hint ?? "↑ ↓ scroll   any other key closes";
  }

  press(key: string): void {
    const move = MOVES.get(key);
    if (move) this.scroll = Math.max(0, this.scroll + move);
    else this.description.close(key);
  }

  /** Only what lays the page out knows how many rows it has, and so how far it can scroll. */
  limitScroll(most: number): void {
    this.scroll = Math.min(this.scroll, most);
  }
}
