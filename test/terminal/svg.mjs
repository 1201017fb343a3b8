// Draws what a terminal shows as SVG.
import { isDeepStrictEqual } from "node:util";

export const THEMES = {
  dark: {
    back: "#14171c",
    fore: "#d8dee6",
    colours: [
      "#14171c",
      "#f47067",
      "#6bc46d",
      "#daaa3f",
      "#6cb6ff",
      "#dcbdfb",
      "#56d4dd",
      "#d8dee6",
    ],
  },
  light: {
    back: "#ffffff",
    fore: "#1f2328",
    colours: [
      "#1f2328",
      "#cf222e",
      "#116329",
      "#7d4e00",
      "#0969da",
      "#8250df",
      "#1b7c83",
      "#6e7781",
    ],
  },
};
const CELL_WIDTH = 8.4;
const CELL_HEIGHT = 17;
const BASELINE = 13;
const MARGIN = 12;
const FONT = "'DejaVu Sans Mono', Menlo, monospace";

function styleOf(cell) {
  return {
    colour: cell.isFgDefault() ? undefined : cell.getFgColor(),
    bold: Boolean(cell.isBold()),
    dim: Boolean(cell.isDim()),
    inverse: Boolean(cell.isInverse()),
  };
}

/** A row as words of one style each. Each is placed by itself, so no font can shift a column. */
function wordsOf(line, columns) {
  const words = [];
  for (let column = 0; column < columns; column++) {
    const cell = line.getCell(column);
    const style = styleOf(cell);
    const text = cell.getChars() || " ";
    if (text === " " && !style.inverse) continue;
    const last = words.at(-1);
    const touchesLast = last !== undefined && last.column + last.cells === column;
    if (touchesLast && isDeepStrictEqual(last.style, style)) {
      last.text += text;
      last.cells++;
    } else {
      words.push({ column, text, cells: 1, style });
    }
  }
  return words;
}

function drawWord({ column, text, cells, style }, row, { back, fore, colours }) {
  const x = (MARGIN + column * CELL_WIDTH).toFixed(1);
  const y = MARGIN + row * CELL_HEIGHT;
  const fill = style.inverse ? back : (colours[style.colour] ?? fore);
  const attributes = [`x="${x}"`, `y="${y + BASELINE}"`];
  if (fill !== fore) attributes.push(`fill="${fill}"`);
  if (style.bold) attributes.push('font-weight="bold"');
  if (style.dim) attributes.push('opacity=".6"');
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const word = `<text ${attributes.join(" ")}>${escaped}</text>`;
  if (!style.inverse) return word;
  return `<rect x="${x}" y="${y}" width="${cells * CELL_WIDTH}" height="${CELL_HEIGHT}"/>${word}`;
}

export function drawTerminal(terminal, theme) {
  const width = Math.round(terminal.cols * CELL_WIDTH + 2 * MARGIN);
  const height = terminal.rows * CELL_HEIGHT + 2 * MARGIN;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" ` +
      `font-family="${FONT}" font-size="13.95" fill="${theme.fore}">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${theme.back}"/>`,
  ];
  for (let row = 0; row < terminal.rows; row++) {
    const words = wordsOf(terminal.buffer.active.getLine(row), terminal.cols);
    lines.push(words.map((word) => drawWord(word, row, theme)).join(""));
  }
  return `${lines.join("\n")}\n</svg>\n`;
}
