/** The annotated source, on the screen: an outline, the code, and its notes beside it. */
import type { Declared } from "../debugger/source.ts";
import { typed } from "./dialogs/basic.ts";
import { type ListingRow, listingOf } from "./listing.ts";
import { around, clip, fill, line, plain, type StyledLine, span } from "./text.ts";
import type { Screen } from "./view.ts";
import { box } from "./views/parts.ts";

const OUTLINE_WIDTH = 24;
const OUTLINE_FROM = 150;
const HINT = "↑ ↓ move  [ ] function  Enter definition  Bksp back  / search  o outline  q quit";

export class Browser {
  private rows: ListingRow[] = [];
  private width = 0;
  private page = 20;
  private cursor = 0;
  private readonly trail: number[] = [];
  private search = "";
  private mode: "read" | "search" | "outline" = "read";
  private message = "";

  constructor(
    private readonly title: string,
    private readonly declarations: readonly Declared[],
    private start: Declared | undefined,
    private readonly quit: () => void,
  ) {}

  press(key: string): void {
    this.message = "";
    if (this.mode === "search") return this.pressInSearch(key);
    const outlining = this.mode === "outline";
    const moves: Record<string, number> = {
      down: 1,
      j: 1,
      up: -1,
      k: -1,
      pagedown: this.page,
      space: this.page,
      pageup: -this.page,
      home: -Infinity,
      g: -Infinity,
      end: Infinity,
      G: Infinity,
    };
    const move = Object.hasOwn(moves, key) ? (moves[key] as number) : 0;
    if (key === "q") this.quit();
    else if (key === "]" || key === "[" || (outlining && move))
      this.toDeclaration(key === "]" || move > 0 ? 1 : -1);
    else if (move) this.cursor = Math.max(0, Math.min(this.rows.length - 1, this.cursor + move));
    else if (key === "o" || key === "tab" || (outlining && (key === "enter" || key === "escape")))
      this.mode = outlining ? "read" : "outline";
    else if (key === "/") [this.mode, this.search] = ["search", ""];
    else if (key === "n" || key === "N") this.find(key === "n" ? 1 : -1);
    else if (key === "enter" || /^[1-9]$/.test(key)) this.follow(Number(key) || 1);
    else if (key === "backspace" || key === "escape") this.cursor = this.trail.pop() ?? this.cursor;
  }

  draw(width: number, height: number): Screen {
    const beside = width >= OUTLINE_FROM;
    const size = beside ? width - OUTLINE_WIDTH : width;
    this.layOut(size - 3);
    this.page = height - 4;
    const current = this.rows[this.cursor]?.declared;
    const names = this.declarations.filter(({ definition }) => definition.isFunction);
    const at = names.findLastIndex(
      (each) => this.declarations.indexOf(each) <= this.declarations.indexOf(current as Declared),
    );
    const outline = names.map(
      ({ definition, module }, index): StyledLine => [
        span(index === at ? "▶" : " ", "accent"),
        span(definition.name, index === at ? "accent" : "plain"),
        span(beside ? "" : `  ${module.file}`, "dim"),
      ],
    );
    const text = around([...this.rows.keys()], this.cursor, height - 3).map((index) => [
      span(index === this.cursor ? "▶" : " ", "accent"),
      ...(this.rows[index]?.line ?? []),
    ]);
    const outlinePane = (wide: number, last: boolean): Screen[number][number] =>
      box(
        [
          {
            title: line(" outline ", this.mode === "outline" ? "accent" : "dim"),
            lines: around(outline, at, height - 3),
            height: height - 3,
          },
        ],
        wide,
        true,
        last,
      );
    const code = box(
      [
        {
          title: [span(` ${this.title} `, "strong"), span(`${current?.module.file ?? ""} `, "dim")],
          lines: text,
          height: height - 3,
        },
      ],
      size,
      !beside,
      true,
    );
    const panes = beside
      ? [outlinePane(OUTLINE_WIDTH, false), code]
      : [this.mode === "outline" ? outlinePane(width, true) : code];
    return [panes, [{ width, lines: fill([clip(this.footer(), width)], 1) }]];
  }

  private footer(): StyledLine {
    if (this.mode === "search") return line(`/${this.search}_`, "strong");
    const targets = this.targets().map(
      ({ definition }, index) => `${index + 1} ${definition.name}`,
    );
    return this.message || targets.length > 1
      ? line(` ${this.message || `go to: ${targets.join("  ")}`}`, "accent")
      : line(HINT, "dim");
  }

  /** Lays the rows out again for a new width, and keeps the place. */
  private layOut(width: number): void {
    if (width === this.width) return;
    const place = this.start ?? this.rows[this.cursor]?.declared;
    this.rows = listingOf(this.declarations, width);
    [this.width, this.start, this.trail.length] = [width, undefined, 0];
    this.cursor = Math.max(0, this.rowOf(place));
  }

  private rowOf(declared: Declared | undefined): number {
    return this.rows.findIndex((row) => row.declared === declared && row.code !== undefined);
  }

  private toDeclaration(direction: 1 | -1): void {
    const starts = this.declarations
      .filter(({ definition }) => definition.isFunction)
      .map((each) => this.rowOf(each));
    this.cursor =
      (direction > 0
        ? starts.find((row) => row > this.cursor)
        : starts.findLast((row) => row < this.cursor)) ?? this.cursor;
  }

  /** The declarations that the line under the cursor names, functions first. */
  private targets(): Declared[] {
    const { code = "", declared } = this.rows[this.cursor] ?? {};
    const named = [...new Set(code.match(/\w+/g))].flatMap((name) => {
      const same = this.declarations.filter((each) => each.definition.name === name);
      return same.find((each) => each.module === declared?.module) ?? same[0] ?? [];
    });
    return named
      .filter((each) => each !== declared)
      .sort((a, b) => Number(b.definition.isFunction) - Number(a.definition.isFunction));
  }

  private follow(number: number): void {
    const target = this.targets()[number - 1];
    if (target) this.trail.push(this.cursor);
    if (target) this.cursor = this.rowOf(target);
    else this.message = "nothing on this line is defined in the engine";
  }

  private pressInSearch(key: string): void {
    if (key === "enter" || key === "escape") this.mode = "read";
    if (key === "enter") this.find(1);
    else this.search = typed(this.search, key);
  }

  private find(direction: 1 | -1): void {
    const { length } = this.rows;
    const order = this.rows.map(
      (_, offset) => (this.cursor + direction * (offset + 1) + length) % length,
    );
    const found = order.find((index) =>
      plain(this.rows[index]?.line ?? [])
        .toLowerCase()
        .includes(this.search.toLowerCase()),
    );
    if (found === undefined) this.message = `"${this.search}" is not here`;
    else this.trail.push(this.cursor);
    this.cursor = found ?? this.cursor;
  }
}
