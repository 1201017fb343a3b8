import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT, refresh } from "../docs/pages.mjs";

// `npm run docs` passes --update, which rewrites the page.
test.each(PAGES)("%s shows what the program does now", async (page) => {
  const path = join(ROOT, page);
  await expect(await refresh(readFileSync(path, "utf8"))).toMatchFileSnapshot(path);
});
