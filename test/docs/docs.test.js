import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { PAGES, ROOT, refresh } from "./pages.mjs";

describe.each(PAGES)("%s", (page) => {
  const path = join(ROOT, page);

  // `npm run docs` passes --update, which rewrites the page.
  test("shows what the program does now", () => expect(refresh(page)).toMatchFileSnapshot(path));

  test("has no broken link", () => {
    const links = [...readFileSync(path, "utf8").matchAll(/\]\(([^):#]+)[#)]/g)].map(
      ([, to]) => to,
    );
    expect(links.filter((to) => !existsSync(join(dirname(path), to)))).toEqual([]);
  });
});
