/** The stepper's timeline is worked out between keys, so its work must pause, and may be left. */
import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../../src/shared/limits.ts";
import { finish } from "../../../src/shared/progress.ts";
import { TimelineIndex } from "../../../src/shared/replay/timeline-index.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { engine, scenario } from "../../helpers.js";
import { stepper } from "../ui/stepper.js";

const stepped = (clock) =>
  scenario({ crontabs: { root: "* * * * * poll\n" }, events: [{ after: "1m", clock }] });

function indexOf(input, ...names) {
  return new TimelineIndex(planScenario(input), names.map(engine));
}

test("work that is given up at every pause finds what unbroken work finds", () => {
  const unbroken = indexOf(stepped("+2d"), "vixie", "openbsd");
  finish(unbroken.extend(Infinity));

  const broken = indexOf(stepped("+2d"), "vixie", "openbsd");
  let pauses = 0;
  while (!broken.knows(Infinity)) {
    const task = broken.extend(Infinity);
    task.next();
    task.return();
    pauses++;
  }
  const minutesJumped = 2 * 24 * 60;
  expect(pauses).toBeGreaterThan(minutesJumped);
  expect(broken.disagreements.size).toBeGreaterThan(0);
  expect(broken.disagreements).toEqual(unbroken.disagreements);
  const tracksOf = ({ found }) => found.histories.map(({ track }) => track);
  expect(tracksOf(broken)).toEqual(tracksOf(unbroken));
});

test("it pauses while it waits for the runs that are owed at the end", () => {
  const lines = Array.from({ length: 30 }, (_, job) => `1 12 * * * job${job}\n`);
  const files = { "/etc/cron.d/queuedefs": "c.1j\n" };
  const index = indexOf(
    scenario({ duration: "1m", crontabs: { root: lines.join("") }, files }),
    "solaris",
  );
  const [{ simulation }] = index.found.matcher.watched;
  const pausedAt = new Set();
  for (const _ of index.extend(Infinity)) pausedAt.add(simulation.machine.elapsed);
  expect(pausedAt.size).toBeGreaterThanOrEqual(lines.length);
});

test("past the limit on open runs, the stepper goes on without its timeline", () => {
  const { openRuns } = LIMITS;
  onTestFinished(() => Object.assign(LIMITS, { openRuns }));
  LIMITS.openRuns = 20_000;
  const { controller, press, screen } = stepper(stepped("+30d"), ["vixie", "openbsd"]);
  expect(screen()).toContain("no timeline: this is past the limit of 20000 runs");
  press("d");
  expect(screen().split("\n").at(-1)).toContain("past the limit");
  press("w");
  expect(controller.session.cursor.elapsed).toBe(30);
});

test("it pauses by the real clock, however few seconds have been simulated", () => {
  let readings = 0;
  const slowClock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * readings++);
  onTestFinished(() => slowClock.mockRestore());
  const index = indexOf(scenario({ crontabs: { root: "* * * * * poll\n" } }), "vixie");
  const [{ simulation }] = index.found.matcher.watched;
  const pausedAt = new Set();
  for (const _ of index.extend(Infinity)) pausedAt.add(simulation.machine.elapsed);
  expect([...pausedAt]).toEqual([0, 30, 90, 150, 210, 270]);
});
