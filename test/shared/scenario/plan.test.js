import { expect, test } from "vitest";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { scenario } from "../../helpers.js";

const withStop = (keys) => scenario({ lesson: [{ after: "0s", say: "Watch.", ...keys }] });

test.each([{ step: "Queue matches" }, { statement: ["cron_tick", "const tm"] }])(
  "a lesson's stop may have %j",
  (keys) => expect(planScenario(withStop(keys)).scenario.lesson).toMatchObject([keys]),
);

test("a step's name is text", () => {
  expect(() => planScenario(withStop({ step: ["cron_tick"] }))).toThrow(
    "lesson[0].step: expected text",
  );
});

test("a zone's change is timed by the offset that comes before it", () => {
  const changes = [
    { at: "2001-03-25T02:00", offset: "+02:00" },
    { at: "2001-10-28T03:00", offset: "+01:00" },
  ];
  const { zone, start } = planScenario(scenario({ zone: { offset: "+01:00", changes } }));
  const instants = [...zone.changes(start, start + 366 * 86_400)];
  expect(instants.map((time) => new Date(time * 1000).toISOString())).toEqual([
    "2001-03-25T01:00:00.000Z",
    "2001-10-28T01:00:00.000Z",
  ]);
});
