// test/release/c-programs.test.js holds each C program to its comment, on a real kernel.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cProgramsIn, promisedBy, TEXTBOOK } from "../../c-programs.js";
import { printedBy } from "./programs.js";

test.each(cProgramsIn(TEXTBOOK))("the twin of %s prints the same", async (name) => {
  const path = join(TEXTBOOK, name);
  const twin = readFileSync(path.replace(/\.c$/, ".mjs"), "utf8");
  expect(await printedBy(twin)).toBe(promisedBy(path));
});
