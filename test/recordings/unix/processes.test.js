/** Programs, with what they printed on Linux. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { printedBy } from "../../shared/programs/programs.js";

const rows = readFileSync(new URL("processes.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));

test.each(rows.filter(({ outcomes }) => !outcomes))("$name", async ({ program, output }) => {
  expect(await printedBy(program)).toBe(output);
});
