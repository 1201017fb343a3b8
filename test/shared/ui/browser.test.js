import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { createElement } from "react";
import { expect, test } from "vitest";
import { declarationsOf } from "../../../src/shared/debugger/source.ts";
import { BrowserFooter } from "../../../src/shared/ui/browser/BrowserApp.tsx";
import { Browser } from "../../../src/shared/ui/browser/browser.ts";
import { Source } from "../../../src/shared/ui/browser/Source.tsx";
import { engine } from "../../helpers.js";

const browse = () => new Browser("v7", declarationsOf(engine("v7")), undefined, () => {});

test.each([
  [78, 21],
  [112, 21],
])("the cursor's line is in view all through an engine, in %ix%i", (width, height) => {
  const { lines } = browse();
  const lost = [...lines.keys()].filter((cursor) => {
    const element = createElement(Source, { lines, cursor, width, height });
    const text = stripVTControlCharacters(renderToString(element, { columns: width }));
    return !new RegExp(`^▶ *${lines[cursor].number ?? ""}`, "m").test(text);
  });
  expect(lost).toEqual([]);
});

test("a search that finds nothing says so, and stays where it was", () => {
  const browser = browse();
  for (const key of [..."jj/zzz", "enter"]) browser.press(key, 10);
  expect([browser.cursor, browser.message]).toEqual([2, '"zzz" is not here']);
});

test("the keys stay in view beside a choice of definitions, however long that is", () => {
  const targets = ["a", "b", "c"].map((letter) => ({ definition: { name: letter.repeat(30) } }));
  const element = createElement(BrowserFooter, { browser: { mode: "read", targets } });
  const text = stripVTControlCharacters(renderToString(element, { columns: 80 }));
  expect(text).toMatch(/^ go to: 1 a+… +Bksp back .* q quit$/);
});
