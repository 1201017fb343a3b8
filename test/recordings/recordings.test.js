import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { engines } from "../../src/index.ts";
import { check } from "../../src/shared/lint/check.ts";
import { finish } from "../../src/shared/progress.ts";
import { planScenario } from "../../src/shared/scenario/plan.ts";
import { scenario } from "../helpers.js";
import { readCases, recordedRuns } from "./read.js";

// These cases wake a daemon some 25 million times, and Vitest's module loader doubles the cost of
// that. So Node itself loads the build, unless test/mutate.mjs has changed the source.
const { simulate } = process.env.MUTANT
  ? await import("../../src/index.ts")
  : createRequire(import.meta.url)("../../dist/index.js");

/** Adds a sleep to a list of `[seconds, times in a row]`. */
function countSleep(sleeps, seconds) {
  const last = sleeps.at(-1);
  if (last?.[0] === seconds) last[1]++;
  else sleeps.push([seconds, 1]);
}

/** A case may have a sleep for every minute of a month, so they are counted as they come. */
function observe(played, name, detailed) {
  const jobs = [];
  const sleeps = [];
  let latestSleep;
  for (const event of simulate(played, name, { events: ["job", "sleep"] })) {
    if (event.type === "job") {
      const { elapsed, user, command, stdin, cwd, env } = event;
      jobs.push([elapsed, user, command, ...(detailed ? [{ stdin, cwd, env }] : [])]);
      continue;
    }
    // Only the last sleep of each second is recorded.
    if (latestSleep && latestSleep.elapsed < event.elapsed) countSleep(sleeps, latestSleep.seconds);
    latestSleep = event;
  }
  if (latestSleep) countSleep(sleeps, latestSleep.seconds);
  return { jobs, sleeps };
}

const SETS = ["clock", "dst", "jobs", "reload", "random", "steady", "syntax", "zones"];

describe.each(SETS)("%s", (set) => {
  test.each(recordedRuns(set))("%s: %j", (name, _title, played, wanted) => {
    expect(observe(played, name, set === "jobs")).toEqual(wanted);
  });
});

/** What the recordings have for a wait with no timeout. */
const ENDLESS_WAIT = 2 ** 31 - 1;

test.each(recordedRuns("solaris"))("%s: %j", (name, _title, played, wanted) => {
  const isDetailed = wanted.jobs.some((job) => job.length > 3);
  const { jobs, sleeps } = observe(played, name, isDetailed);
  expect(jobs).toEqual(wanted.jobs);
  // A case with a timeout of over 24 days has no sleeps.
  if (!wanted.sleeps) return;
  const timeouts = sleeps.map(([seconds, n]) => [seconds === Infinity ? ENDLESS_WAIT : seconds, n]);
  expect(timeouts).toEqual(wanted.sleeps);
});

test.each(
  readCases("steady").flatMap((each) => ["sysv", "heap"].map((name) => [name, each.name, each])),
)("%s starts what vixie does in %s", (name, _title, each) => {
  expect(observe(each.scenario, name).jobs.map(String).sort()).toEqual(
    each.expect.vixie.jobs.map(String).sort(),
  );
});

test.each(readCases("verdicts").map((each) => [each.table, each.expect]))(
  "crontab(1) on %j",
  (root, wanted) => {
    const chosen = engines.filter(({ name }) => name in wanted);
    const { prospects } = finish(
      check(planScenario(scenario({ crontabs: { root } })), chosen, { named: false, mended: [] }),
    );
    const verdicts = prospects.map(({ installation: { installs, message, hangs } }) =>
      hangs ? { installed: installs, hangs } : { installed: installs, ...(message && { message }) },
    );
    expect(verdicts).toEqual(chosen.map(({ name }) => wanted[name]));
  },
);
