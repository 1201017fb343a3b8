import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { createElement } from "react";
import { expect, test } from "vitest";
import { declarationsOf } from "../../../src/shared/debugger/source.ts";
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
