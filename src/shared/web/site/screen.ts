/** What a terminal shows, as a picture in a page. Its box lines join in any font. */
import { Html } from "../../text/markup.ts";
import { BOX_LINES } from "../../text/picture/box-lines.ts";
import { cellsOf } from "../../text/picture/cells.ts";
import { screenSvg } from "../../text/picture/svg.ts";
import { THEMES, type Theme } from "../../text/picture/themes.ts";
import { widthOf } from "../../text/styled-line.ts";

/** Follows the page's own theme. */
const PAGE_THEME: Theme = {
  back: "var(--screen)",
  fore: "var(--ink)",
  dim: "var(--faint)",
  colours: THEMES.light.colours.map(
    (light, index) => `light-dark(${light}, ${THEMES.dark.colours[index]})`,
  ),
};

export function hasBoxLines(text: string): boolean {
  return [...text].some((character) => BOX_LINES.has(character));
}

/** The rows may have a terminal's colour codes in them. The columns before `first` are left out. */
export function screenPicture(
  rows: readonly string[],
  first = 0,
  columns = Math.max(...rows.map(widthOf)),
): Html {
  const cells = rows.map((row) =>
    cellsOf(row)
      .map((cell) => ({ ...cell, column: cell.column - first }))
      .filter(({ column }) => column >= 0 && column < columns),
  );
  return new Html(screenSvg(cells, columns, PAGE_THEME));
}
