import { expect, test } from "vitest";
import { stepper } from "./stepper.js";

test("from the top of each loop, a step back undoes a step in every engine", () => {
  const scenario = {
    start: "2025-01-10T12:00",
    duration: "1h",
    crontabs: { root: "5 * * * * a\n" },
  };
  const { controller, press } = stepper(scenario);
  const places = () => controller.session.cursor.positions.map(({ index }) => index);
  while (controller.busy) controller.work(Infinity);
  const opening = places();
  press("n");
  expect(places()).not.toEqual(opening);
  press("N");
  expect(places()).toEqual(opening);
});
