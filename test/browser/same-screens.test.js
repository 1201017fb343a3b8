// The page and a real terminal are given the same keys, and must show the same cells.
import { expect, onTestFinished, test } from "vitest";
import { KEYS, TerminalSession } from "../terminal/session.mjs";
import { LAPTOP, TABLET } from "./harness.js";
import { openStepper, rowsOf, screenOf } from "./stepper-page.js";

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
  ["tour", LAPTOP],
  ["zombies", TABLET],
  ["daylight-saving", LAPTOP],
])("each page of the lesson %s is the same, cell for cell", async (lesson, device) => {
  const page = await openStepper({ input: { lesson } }, device);
  const rows = await rowsOf(page);
  const columns = Math.max(...rows.map(({ length }) => length));
  const session = new TerminalSession(["learn", lesson], { columns, rows: rows.length });
  onTestFinished(() => session.close());
  const pages = Number(/, 1 of (\d+)/.exec(await screenOf(page))[1]);

  for (let number = 1; number <= pages; number++) {
    await session.until(`, ${number} of ${pages}`);
    await session.settled();
    const expected = written(cellsInTerminal(session));
    expect(expected.length).toBeGreaterThan(500);
    const inPage = async () => written(await page.$$eval(".xterm-rows > div", cellsInRows));
    await expect.poll(inPage).toEqual(expected);

    const hints = session.rows.at(-1).replace("q quit", "").trim().split("  ");
    expect((await rowsOf(page)).at(-1).trim().split("  ")).toEqual(expect.arrayContaining(hints));
    session.child.write(KEYS.enter);
    await page.keyboard.press("Enter");
  }
});
