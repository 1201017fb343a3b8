/** Programs, with what they printed on Linux. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadProgram, outcomesOf, printedBy } from "../../shared/programs/programs.js";

const rows = readFileSync(new URL("processes.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));

test.each(rows.filter(({ outcomes }) => !outcomes))("$name", async ({ program, output }) => {
  expect(await printedBy(program)).toBe(output);
});

test.each(rows.filter(({ outcomes }) => outcomes))("$name", async ({ program, outcomes }) => {
  const engine = await loadProgram(program);
  const found = outcomesOf(engine);
  expect(found.complete).toBe(true);
  expect(found.outcomes).toHaveLength(outcomes.length);
  for (const { output, blocked, schedule } of found.outcomes) {
    expect(outcomes).toContainEqual({ output, blocked });
    expect(await printedBy(engine, schedule)).toBe(output);
  }
});
