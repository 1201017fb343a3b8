import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { mark, modelOf } from "../../src/shared/course/mark.ts";
import { observe } from "../../src/shared/course/marking/observe.ts";
import { chooseCases } from "../../src/shared/course/marking/topics.ts";
import { completeEngine } from "../../src/shared/engine/own-engine.ts";
import { engine } from "../helpers.js";

const SOLUTIONS = [
  "../../docs/starter.mjs",
  "./1-users.mjs",
  "./2-environment.mjs",
  "./3-mail.mjs",
  "./4-leaks.mjs",
  "./5-reload.mjs",
  "./6-clock.mjs",
  "./7-virtual-clock.mjs",
  "./8-summer-time.mjs",
];

/** A row of the page's table of stages. It captures the model and the topics. */
const STAGE = /^\| \d \|.*--against (\w+) --topic ([\w,]+)`/gm;
const page = readFileSync(new URL("../../docs/assignment.md", import.meta.url), "utf8");
const stages = [...page.matchAll(STAGE)].map(([, against, topics], index) => ({
  number: index + 1,
  against,
  topics: topics.split(","),
}));

async function failedTopics(stage, against, choice) {
  const { default: describe } = await import(SOLUTIONS[stage]);
  const mine = completeEngine(library.engines, describe(library));
  const set = chooseCases({ count: 80, ...choice });
  const marks = await mark(set, async (asked) => observe(asked, mine), modelOf(engine(against)));
  return marks.topics.filter(({ passed, cases }) => passed < cases).map(({ topic }) => topic);
}

test("every stage has a solution", () => {
  expect(stages).toHaveLength(SOLUTIONS.length - 1);
});

test.each(stages)("stage $number is passed by its solution, and not before", async (stage) => {
  const { number, against, topics } = stage;
  expect(await failedTopics(number, against, { topics, count: 40 })).toEqual([]);
  expect(await failedTopics(number - 1, against, { topics, count: 20 })).toContain(topics.at(-1));
});

test.each([
  [6, "vixie"],
  [7, "openbsd"],
  [8, "debian"],
])("the solution of stage %i gets full marks against %s, on any set", async (stage, against) => {
  expect(await failedTopics(stage, against, {})).toEqual([]);
  expect(await failedTopics(stage, against, { seed: "private" })).toEqual([]);
});
