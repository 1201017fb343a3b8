import { readFileSync } from "node:fs";
import { NAMES } from "../helpers.js";

/** The cases in one file of recordings. */
export function readCases(set) {
  const text = readFileSync(new URL(`${set}.jsonl`, import.meta.url), "utf8");
  const lines = text.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** One row for each case, and each engine that has a result in it. */
export function recordedRuns(set) {
  return readCases(set).flatMap(({ name: title, scenario, expect }) => {
    const recorded = NAMES.filter((name) => name in expect);
    return recorded.map((name) => [name, title, scenario, expect[name]]);
  });
}
