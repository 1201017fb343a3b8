import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engines, simulate } from "../../src/index.ts";
import { check } from "../../src/shared/lint/check.ts";
import { finish } from "../../src/shared/progress.ts";
import { planScenario } from "../../src/shared/scenario/plan.ts";
import { scenario } from "../helpers.js";

const read = (name) =>
  readFileSync(new URL(`${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function observe(played, name, detailed) {
  const [jobs, sleeps] = [[], []];
  for (const { type, seconds, elapsed, user, command, stdin, cwd, env } of simulate(played, name, {
    events: ["job", "sleep"],
  })) {
    if (type === "job")
      jobs.push([elapsed, user, command, ...(detailed ? [{ stdin, cwd, env }] : [])]);
    else if (sleeps.at(-1)?.[0] === seconds) sleeps.at(-1)[1]++;
    else sleeps.push([seconds, 1]);
  }
  return { jobs, sleeps };
}

describe.each(["clock", "dst", "jobs", "reload", "random", "steady", "syntax"])("%s", (set) => {
  const cases = read(set).flatMap((each) =>
    Object.entries(each.expect).map(([name, wanted]) => [name, each.name, each.scenario, wanted]),
  );
  test.each(cases)("%s: %j", (name, _title, played, wanted) => {
    expect(observe(played, name, set === "jobs")).toEqual(wanted);
  });
});

test.each(
  read("steady").flatMap((each) => ["sysv", "heap"].map((name) => [name, each.name, each])),
)("%s starts what vixie does in %s", (name, _title, each) => {
  expect(observe(each.scenario, name).jobs.map(String).sort()).toEqual(
    each.expect.vixie.jobs.map(String).sort(),
  );
});

test.each(read("verdicts").map((each) => [each.table, each.expect]))(
  "crontab(1) on %j",
  (root, wanted) => {
    const chosen = engines.filter(({ name }) => name in wanted);
    const { installations } = finish(
      check(planScenario(scenario({ crontabs: { root } })), chosen, { named: false, mended: [] }),
    );
    const verdicts = installations.map(({ installs, message, hangs }) =>
      hangs ? { installed: installs, hangs } : { installed: installs, ...(message && { message }) },
    );
    expect(Object.fromEntries(chosen.map(({ name }, index) => [name, verdicts[index]]))).toEqual(
      wanted,
    );
  },
);
