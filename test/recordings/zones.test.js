import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulate } from "../../src/index.ts";

const cases = readFileSync(new URL("zones.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .flatMap(({ name, scenario, expect: byEngine }) =>
    Object.entries(byEngine).map(([engine, wanted]) => [engine, name, scenario, wanted]),
  );

/** The jobs, and the last sleep begun in each second as `[seconds, times in a row]`. */
function observe(scenario, engine) {
  const jobs = [];
  const lastSleeps = new Map();
  for (const event of simulate(scenario, engine)) {
    if (event.type === "job") jobs.push([event.elapsed, event.user, event.command]);
    if (event.type === "sleep") lastSleeps.set(event.elapsed, event.seconds);
  }
  const sleeps = [];
  for (const seconds of lastSleeps.values()) {
    if (sleeps.at(-1)?.[0] === seconds) sleeps.at(-1)[1]++;
    else sleeps.push([seconds, 1]);
  }
  return { jobs, sleeps };
}

test.each(cases)("%s: %s", (engine, _name, scenario, wanted) => {
  expect(observe(scenario, engine)).toEqual(wanted);
});
