import { line, paint, type StyledLine, wrap } from "../ui/text.ts";
import { outputWidth, wantsColor, write } from "./output.ts";

/** A result in styled lines, built from the top down. */
export class Page {
  readonly width: number = outputWidth();
  private readonly lines: StyledLine[] = [];

  /** Lines as they are. A command to be pasted must not be wrapped. */
  add(lines: readonly StyledLine[]): this {
    for (const each of lines) this.lines.push(each);
    return this;
  }

  /** A paragraph, wrapped, with its later lines indented. */
  say(text: StyledLine | string, indent = 0): this {
    return this.add(wrap(typeof text === "string" ? line(text) : text, this.width, indent));
  }

  /** A file's text, indented and not wrapped. */
  quote(text: string): this {
    return this.add(
      text
        .trimEnd()
        .split("\n")
        .map((each) => line(`    ${each}`)),
    );
  }

  heading(text: string): this {
    return this.add([[], line(text, "accent")]);
  }

  print(): Promise<undefined> {
    const color = wantsColor();
    return write(this.lines.map((each) => `${paint(each, color)}\n`).join(""));
  }
}
