/** Choosing which of a program's processes runs next. */
import { expect, test } from "vitest";
import { finish } from "../../../src/shared/progress.ts";
import { exactMomentOf, restoreMoment } from "../../../src/shared/ui/state/exact-moment.ts";
import { scenario } from "../../helpers.js";
import { loadProgram, printedBy } from "../programs/programs.js";
import { lesson, stepper } from "./stepper.js";

/** At the child's printf, with the parent ready. */
function atRace() {
  const opened = stepper(scenario({ engines: ["who-first"] }));
  opened.press(["s"]);
  return opened;
}

function choose({ controller, press }, key) {
  press(["x"]);
  controller.dialog.press(key);
  while (controller.busy) controller.work(Infinity);
}

const printed = (opened) =>
  finish(opened.controller.session.end()).positions[0].second.atRest.console;

test("a turn can be given, undone, and given to another", () => {
  const opened = atRace();
  const before = opened.panel("program");
  choose(opened, "1");
  expect(opened.panel("program")).toMatch(/▶ +os.printf\("job started/);
  expect(printed(opened)).toBe("job started\njob ran\njob ended\n");

  opened.press(["u"]);
  expect(opened.panel("program")).toBe(before);
  choose(opened, "2");
  expect(printed(opened)).toBe("job ran\njob started\njob ended\n");
});

test("a step back leaves the earlier turns as they were", () => {
  const opened = atRace();
  choose(opened, "1");
  opened.press(["s", "S"]);
  choose(opened, "2");
  expect(opened.controller.session.added.map(({ event }) => event.schedule)).toEqual([
    "a2ba",
    "a2bab",
  ]);
  expect(printed(opened)).toBe("job ran\njob started\njob ended\n");
});

test("the scenario that would be saved has the order, and so has a link", async () => {
  const opened = atRace();
  choose(opened, "1");
  const { session } = opened.controller;
  const [{ schedule }] = session.scenario.events;
  expect(await printedBy(session.engines[0], schedule)).toBe(printed(opened));

  const linked = atRace();
  restoreMoment(linked.controller, JSON.parse(JSON.stringify(exactMomentOf(opened.controller))));
  while (linked.controller.busy) linked.controller.work(Infinity);
  expect(linked.panel("program")).toBe(opened.panel("program"));
});

test("a link to a lesson's page keeps that page's order", () => {
  const opened = stepper(lesson("lock-file"));
  opened.press(["enter", "enter"]);
  const linked = stepper(lesson("lock-file"));
  restoreMoment(linked.controller, exactMomentOf(opened.controller));
  while (linked.controller.busy) linked.controller.work(Infinity);
  expect(linked.screen()).toBe(opened.screen());
});

test("with nobody else ready, or among crons, there is nothing to choose", () => {
  const alone = stepper(scenario({ engines: ["who-first"] }));
  alone.press(["x"]);
  expect(alone.controller.message).toContain("no other process is ready");
  const crons = stepper(scenario({}));
  crons.press(["x"]);
  expect(crons.controller.message).toContain("one order");
});

test("the panels show a stop, a group, a mask, an alarm, a full pipe and printf's buffer", async () => {
  const program = await loadProgram(`import { SIG_BLOCK, SIGSTOP, SIGUSR1 } from "cronology";
    export default function* main(os) {
      const child = os.fork(function* (os) { os.setpgid(0, 0); yield* os.sleep(99); });
      os.kill(child, SIGSTOP);
      os.sigprocmask(SIG_BLOCK, [SIGUSR1]);
      os.kill(os.getpid(), SIGUSR1);
      os.alarm(30);
      os.printf("so far");
      os.write(os.pipe()[1], "x".repeat(70000));
    }`);
  const { goTo, panel } = stepper(scenario({}), [program]);
  goTo(10);
  for (const words of ["blocks SIGUSR1", "alarm in 20s", 'printf holds "so far"', "stopped"]) {
    expect(panel("program")).toContain(words);
  }
  expect(panel("program")).toContain("write A, SIGUSR1 pending");
  expect(panel("processes", 100)).toMatch(/GROUP[\s\S]*101 root 1 +101 .* stopped/);
  expect(panel("signals")).toContain("blocks SIGUSR1, alarm in 20s");
});
