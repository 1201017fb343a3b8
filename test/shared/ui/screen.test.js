import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { renderToString } from "ink";
import { createElement } from "react";
import { expect, test, vi } from "vitest";
import { BINDINGS } from "../../../src/shared/course/keys.ts";
import { Recorder } from "../../../src/shared/replay/recorder.ts";
import { widthOf } from "../../../src/shared/text/styled-line.ts";
import { DAY } from "../../../src/shared/time/calendar.ts";
import { Screen } from "../../../src/shared/ui/Screen.tsx";
import { KeyQueue } from "../../../src/shared/ui/state/key-queue.ts";
import { scenarios, shareOfRuns } from "../../arbitraries.js";
import { NAMES } from "../../helpers.js";
import { stepper as openStepper } from "./stepper.js";

function draw(view, width, height) {
  return renderToString(createElement(Screen, { view, width, height }), { columns: width });
}

function stepper(given, names) {
  const { controller } = openStepper(given, names);
  const queue = new KeyQueue(controller);
  const press = (keys) => {
    for (const key of keys) {
      queue.press(key);
      while (controller.busy) queue.work(Infinity);
    }
  };
  const screen = () => {
    controller.message = undefined;
    return draw(controller, 160, 48);
  };
  const goTo = (wanted) => {
    const elapsed = wanted % controller.session.duration;
    press(["g", ...`+${elapsed}s`, "enter"]);
    expect(controller.session.cursor.elapsed).toBe(elapsed);
  };
  return { controller, press, screen, goTo };
}

const someEngines = fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 3 });
const wandering = fc.array(fc.constantFrom(..."nNsSfFwWwWrR", "end", "home"), { maxLength: 12 });
const VIEWS = ["", "1", "1t", "1tt", "1ttt", "1tttt", "1ttttt"];
const view = fc.constantFrom(...VIEWS);
const { seed } = fc.readConfigureGlobal();

// Each view has scenarios of its own, so that none is left to chance and no case is run twice.
test.each(VIEWS)(
  "after the keys %j, a step's screen is the same however it was reached",
  (view) => {
    const way = fc.record({
      wandering,
      elapsed: fc.nat(7000),
      steps: fc.nat(12),
      extra: fc.integer({ min: 1, max: 9 }),
    });
    fc.assert(
      fc.property(
        scenarios,
        someEngines,
        way,
        (given, names, { wandering, elapsed, steps, extra }) => {
          const direct = stepper(given, names);
          direct.press(view);
          direct.goTo(elapsed);
          direct.press("s".repeat(steps));
          const expected = direct.screen();

          const roundabout = stepper(given, names);
          roundabout.press([...wandering, "end", ...view]);
          roundabout.goTo(elapsed);
          roundabout.press("s".repeat(steps));
          expect(roundabout.screen()).toEqual(expected);

          // On one engine, a step back undoes a step forward, if it began at a statement.
          if (steps === 0 || view === "") return;
          direct.press("s".repeat(extra));
          const hasReachedTheEnd = direct.controller.message !== undefined;
          if (hasReachedTheEnd) return;
          direct.press("S".repeat(extra));
          expect(direct.screen()).toEqual(expected);
        },
      ),
      { seed: seed + VIEWS.indexOf(view), ...shareOfRuns(0.04) },
    );
  },
);

/** The runs of the scenario that some work advances or reads. */
function recordersUsedBy(work) {
  const methods = ["skipTowards", "record", "quiet"];
  const spies = methods.map((method) => vi.spyOn(Recorder.prototype, method));
  try {
    work();
    return [...new Set(spies.flatMap(({ mock }) => mock.contexts))];
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

test.each([2, 4, 6])("a jump that starts from day %i's checkpoint gives the same screen", (day) => {
  const anyEngine = fc.constantFrom(...NAMES);
  const laterThatDay = fc.integer({ min: day * DAY, max: (day + 1) * DAY - 1 });
  fc.assert(
    fc.property(scenarios, anyEngine, view, laterThatDay, (drawn, name, view, elapsed) => {
      const given = { ...drawn, duration: `${day + 1}d` };
      const plain = stepper(given, [name]);
      const prepared = stepper(given, [name]);
      const checkpoints = recordersUsedBy(() => prepared.controller.lookAhead(Infinity));
      plain.press(view);
      prepared.press(view);

      plain.goTo(elapsed);
      const used = recordersUsedBy(() => prepared.goTo(elapsed));
      // The last one to be prepared is that of this day.
      expect(used.map((recorder) => checkpoints.indexOf(recorder))).toEqual([
        checkpoints.length - 1,
      ]);
      expect(prepared.screen()).toEqual(plain.screen());

      plain.goTo(Math.floor(elapsed / 2));
      prepared.goTo(Math.floor(elapsed / 2));
      expect(prepared.screen()).toEqual(plain.screen());
    }),
    { seed: seed + day, ...shareOfRuns(0.02) },
  );
});

test("any keys at any size give a screen that fills the terminal and no more", async () => {
  const named = BINDINGS.flatMap(({ keys, reverse = [] }) => [...keys, ...reverse]);
  const keys = fc.array(fc.constantFrom(...named, ..."aEx*/日", "enter", "enter", "enter"), {
    maxLength: 40,
    size: "max",
  });
  const size = fc.tuple(fc.integer({ min: 80, max: 220 }), fc.integer({ min: 24, max: 64 }));
  await fc.assert(
    fc.asyncProperty(
      scenarios,
      fc.subarray(NAMES, { minLength: 1 }),
      keys,
      size,
      async (given, names, typed, [width, height]) => {
        // Every screen that was drawn stays in memory until the event loop has had a turn.
        await setTimeout();
        const { controller, press } = stepper(given, names);
        for (const key of typed) {
          press([key]);
          const rows = stripVTControlCharacters(draw(controller, width, height)).split("\n");
          expect(rows).toHaveLength(height);
          expect(rows.filter((row) => widthOf(row) > width)).toEqual([]);
        }
      },
    ),
    shareOfRuns(0.1),
  );
});
