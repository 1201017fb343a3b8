/** Command lines as Debian 12's dash, Bash and tools ran them, in an empty folder. */
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { outcomeIn } from "../../shared/userland/outcome.js";

const RECORDED_AT = { zone: "Europe/Berlin", start: "2025-01-31T12:00:00" };

test("no line differs in silence, and two agree for each that says it cannot", () => {
  const rows = readFileSync(new URL("shell.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const results = rows.map((row) => {
    const { shell, line, ...recorded } = JSON.parse(row);
    const { isReported, ...simulated } = outcomeIn(shell, line, RECORDED_AT);
    return { line, recorded, simulated, isReported };
  });
  const differing = results.filter(
    ({ recorded, simulated }) => !isDeepStrictEqual(recorded, simulated),
  );
  expect(differing.filter(({ isReported }) => !isReported)).toEqual([]);
  expect(results.length - differing.length).toBeGreaterThanOrEqual(2 * differing.length);
});
