import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { PAGES, ROOT, refresh } from "./pages.mjs";

/** The path in a link to a file, without any `#section`. A URL has a colon, and does not match. */
const LINKED_PATH = /\]\(([^):#]+)[#)]/g;

describe.each(PAGES)("%s", (page) => {
  const path = join(ROOT, page);
  const text = readFileSync(path, "utf8");

  // `npm run docs` passes --update, which rewrites the page.
  test("shows what the program does now", () => expect(refresh(text)).toMatchFileSnapshot(path));

  test("has no broken link", () => {
    const targets = Array.from(text.matchAll(LINKED_PATH), ([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
  });
});

describe("a command in a page", () => {
  const block = (command) => `\`\`\`console\n$ ${command}\n\`\`\`\n`;

  test.each(["false", "false | cat"])("must succeed, so %s is refused", (command) => {
    expect(() => refresh(block(command))).toThrow("ended with status 1, not 0");
  });

  test("must end with the status that its mark gives", () => {
    const marked = (command) => `<!-- status: 1 -->\n${block(command)}`;
    expect(refresh(marked("false"))).toBe(marked("false"));
    expect(() => refresh(marked("true"))).toThrow("ended with status 0, not 1");
  });
});
