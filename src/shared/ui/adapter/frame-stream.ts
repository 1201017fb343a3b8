import { Writable } from "node:stream";

/** Where frames are shown: a real terminal, or one in a web page. */
export interface Display {
  readonly columns: number;
  readonly rows: number;
  write(text: string): void;
}

/** A terminal shows all that comes between these two at once. */
const BEGIN_UPDATE = "\u001b[?2026h";
const END_UPDATE = "\u001b[?2026l";

const replaceRow = (row: number, text: string): string => `\u001b[${row + 1}H\u001b[2K${text}`;

/**
 * Ink's standard output. It takes whole frames, and sends the terminal the rows that have changed.
 *
 * Ink's own painting will not do for a frame as tall as the terminal: it clears the screen and the
 * scrollback each time. Under CI=true it paints nothing.
 */
export class FrameStream extends Writable {
  private frame = "";
  private shownRows: string[] = [];
  private isVisible = false;

  constructor(private readonly output: Display) {
    super({ decodeStrings: false });
  }

  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    this.frame = frame;
    // A component that measures itself is drawn twice in a row. Only the second is painted.
    queueMicrotask(() => this.paint());
    done();
  }

  /** Paints every row, whatever the terminal is thought to show. */
  show(): void {
    this.isVisible = true;
    this.shownRows = [];
    this.paint();
  }

  /** A terminal that is resized may move what it shows, so every row is painted again. */
  resize(): void {
    if (this.isVisible) this.show();
    this.emit("resize");
  }

  /** Paints nothing until `show` is called. */
  hide(): void {
    this.isVisible = false;
  }

  private paint(): void {
    if (!this.isVisible || this.frame === "") return;
    const rows = this.frame.split("\n");
    let changes = "";
    for (let row = 0; row < this.rows; row++) {
      const text = rows[row] ?? "";
      if (text !== this.shownRows[row]) changes += replaceRow(row, text);
      this.shownRows[row] = text;
    }
    if (changes) this.output.write(BEGIN_UPDATE + changes + END_UPDATE);
  }
}
