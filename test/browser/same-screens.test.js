// The page and a real terminal are given the same keys, and must show the same cells.
import { expect, onTestFinished, test } from "vitest";
import { TerminalSession } from "../terminal/session.mjs";
import { folderOf, LAPTOP, TABLET } from "./harness.js";
import { openStepper, rowsOf } from "./stepper-page.js";

/** Runs in the page. xterm.js gives an inverse cell a background class, which holds its colour. */
function cellsInRows(rows) {
  function lookOf({ className }) {
    const isInverse = className.includes("xterm-bg-");
    const [, colour] = (isInverse ? /xterm-bg-(\d)\b/ : /xterm-fg-(\d)\b/).exec(className) ?? [];
    const flags = [className.includes("xterm-bold"), className.includes("xterm-dim"), isInverse];
    return [colour ?? "", ...flags.map(Number)].join();
  }
  return rows.map((row) =>
    [...row.children].flatMap((span) => [...span.textContent].map((text) => [text, lookOf(span)])),
  );
}

function cellsInTerminal({ terminal }) {
  return Array.from({ length: terminal.rows }, (_, row) =>
    Array.from({ length: terminal.cols }, (_, column) => {
      const cell = terminal.buffer.active.getLine(row).getCell(column);
      const colour = cell.isFgDefault() ? "" : cell.getFgColor();
      const flags = [cell.isBold(), cell.isDim(), cell.isInverse()].map((flag) => (flag ? 1 : 0));
      return [cell.getChars(), [colour, ...flags].join()];
    }),
  );
}

/** Each cell that is not blank, with its place. The last row is left out, since it offers q. */
function written(rows) {
  return rows
    .slice(0, -1)
    .flatMap((cells, row) =>
      cells.flatMap(([text, look], column) =>
        text.trim() ? `${row}:${column} ${text} ${look}` : [],
      ),
    );
}

test.each([
  ["on a laptop", LAPTOP],
  ["on a tablet", TABLET],
])("the screens are the same, cell for cell, %s", async (_, device) => {
  const text = "start: 2001-01-20T01:58:30\nduration: 1h\ncrontabs: { root: '0 2 * * * backup' }\n";
  const input = { name: "night.yaml", kind: "scenario", text };
  const page = await openStepper({ input }, device);
  const rows = await rowsOf(page);
  const columns = Math.max(...rows.map(({ length }) => length));
  const cwd = folderOf([{ path: input.name, text }]);
  const session = new TerminalSession([input.name], { columns, rows: rows.length, cwd });
  onTestFinished(() => session.close());
  await session.until("? help");

  for (const key of "lr3tt") {
    const before = await session.settled();
    await session.type(key, ({ text }) => text !== before);
    await page.keyboard.press(key);
    await session.settled();
    const expected = written(cellsInTerminal(session));
    expect(expected.length).toBeGreaterThan(500);
    const inPage = async () => written(await page.$$eval(".xterm-rows > div", cellsInRows));
    await expect.poll(inPage).toEqual(expected);
  }
});
