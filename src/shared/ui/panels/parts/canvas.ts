import { joined, type Span, type Style, type StyledLine, span } from "../../text.ts";

/** One row of a picture, a character at a time. */
export class Canvas {
  private readonly cells: Span[] = [];

  put(x: number, text: string, style: Style): void {
    while (this.cells.length < x) this.cells.push(span(" "));
    for (const [offset, character] of [...text].entries()) {
      this.cells[x + offset] = { text: character, style };
    }
  }

  spans(): StyledLine {
    return joined(this.cells);
  }
}
