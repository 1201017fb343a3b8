import { cell, type DrawingCell, type DrawingRow, type Tone } from "./drawing.ts";

const BLANK = cell(" ");

/**
 * A grid to write on at any place. Each character must be one column wide: see `narrowText`.
 * The stepper's own pictures have more tones than an engine's, and name them in `More`.
 */
export class Canvas<More extends string = never> {
  private readonly grid: DrawingCell<Tone | More>[][] = [];

  constructor(readonly width: number) {}

  /** Writes over what is there. What falls beyond an edge is dropped. */
  write(x: number, y: number, text: string, tone: Tone | More = "plain"): void {
    while (this.grid.length <= y) this.grid.push([]);
    const row = this.grid[y] as DrawingCell<Tone | More>[];
    for (const [offset, character] of [...text].entries()) {
      const column = x + offset;
      if (column < 0 || column >= this.width) continue;
      while (row.length < column) row.push(BLANK);
      row[column] = { text: character, tone };
    }
  }

  writeRow(x: number, y: number, row: DrawingRow): void {
    let column = x;
    for (const { text, tone } of row) {
      this.write(column, y, text, tone);
      column += text.length;
    }
  }

  /** Draws a level line between two columns, both included, in either order. */
  rule(from: number, to: number, y: number, character: string, tone: Tone): void {
    this.write(Math.min(from, to), y, character.repeat(Math.abs(to - from) + 1), tone);
  }

  rows(): DrawingRow<Tone | More>[] {
    return this.grid.map((row) => [...row]);
  }
}
