// Makes a picture of the real screen: node test/terminal/picture.mjs OUT.svg COLUMNSxROWS KEYS [light] [-- ARGUMENTS]
import { writeFileSync } from "node:fs";
import { Session } from "./session.mjs";

const THEMES = {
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
const [WIDTH, HEIGHT, MARGIN] = [8.4, 17, 12];

/** A row as runs of cells that look alike. A space ends a run, so that no font can put a column out of place. */
function runsOf(line, columns) {
  const runs = [];
  for (let column = 0; column < columns; column++) {
    const cell = line.getCell(column);
    const style = {
      colour: cell.isFgDefault() ? -1 : cell.getFgColor(),
      bold: !!cell.isBold(),
      dim: !!cell.isDim(),
      inverse: !!cell.isInverse(),
    };
    const last = runs.at(-1);
    const text = cell.getChars() || " ";
    if (text === " " && !style.inverse) continue;
    if (
      last &&
      last.column + last.cells === column &&
      JSON.stringify(last.style) === JSON.stringify(style)
    )
      Object.assign(last, { text: last.text + text, cells: last.cells + 1 });
    else runs.push({ column, text, cells: 1, style });
  }
  return runs;
}

function toSvg({ terminal }, { back, fore, colours }) {
  const [width, height] = [
    Math.round(terminal.cols * WIDTH + 2 * MARGIN),
    terminal.rows * HEIGHT + 2 * MARGIN,
  ];
  const parts = Array.from({ length: terminal.rows }, (_, row) =>
    runsOf(terminal.buffer.active.getLine(row), terminal.cols)
      .map(({ column, text, cells, style }) => {
        const [x, y] = [(MARGIN + column * WIDTH).toFixed(1), MARGIN + row * HEIGHT];
        const fill = style.inverse ? back : (colours[style.colour] ?? fore);
        const attributes = `${fill === fore ? "" : ` fill="${fill}"`}${style.bold ? ' font-weight="bold"' : ""}${style.dim ? ' opacity=".6"' : ""}`;
        const block = style.inverse
          ? `<rect x="${x}" y="${y}" width="${cells * WIDTH}" height="${HEIGHT}"/>`
          : "";
        return `${block}<text x="${x}" y="${y + 13}"${attributes}>${text.replace(/[&<>]/g, (ch) => `&#${ch.charCodeAt(0)};`)}</text>`;
      })
      .join(""),
  );
  const font = "'DejaVu Sans Mono', Menlo, monospace";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="${font}" font-size="13.95" fill="${fore}">\n<rect width="${width}" height="${height}" rx="8" fill="${back}"/>\n${parts.join("\n")}\n</svg>\n`;
}

const split = process.argv.includes("--") ? process.argv.indexOf("--") : process.argv.length;
const [file, size, keys, theme = "dark"] = process.argv.slice(2, split);
const [columns, rows] = size.split("x").map(Number);
const session = new Session(process.argv.slice(split + 1), { columns, rows });
await session.until("quit");
await session.settled();
session.child.write(keys.replaceAll("⏎", "\r"));
await session.settled();
writeFileSync(file, toSvg(session, THEMES[theme]));
await session.close();
