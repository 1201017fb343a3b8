/** The descriptors, signals and clocks panels, away from the stops that lessons choose. */
import { expect, test } from "vitest";
import { lesson, stepper } from "./stepper.js";

function typed(command, more = []) {
  const events = [{ after: "5s", run: { command } }, ...more];
  return stepper({ start: "2001-01-20T12:00:00", duration: "2m", events }, ["vixie"]);
}

test("n goes on in the child in which a lesson has stopped", () => {
  const { press, screen } = stepper(lesson("descriptors"));
  press(["enter", "c", "n"]);
  expect(screen()).toContain("changed by dup2(1, 2)");
  expect(screen()).toMatch(/\*\[2\]─│─┤ +same as 1 \(was console\)/);
  press(["n"]);
  expect(screen()).toMatch(/\*\[3\] │ +closed \(was pipe A, reading end\)/);
});

test("a position moves when a child that shares the open file writes", () => {
  const { goTo, panel } = typed("exec >out 2>>errors 0<&-; (echo hello); sleep 60; true");
  goTo(6, true);
  expect(panel("descriptors")).toMatch(/\[0\] +closed.*\n.*out, position 6.*\n.*errors, appending/);
});

test("a signal that is ignored is drawn, and does not end a sleep", () => {
  const { goTo, panel } = typed("nohup sleep 60", [
    { after: "9s", run: { command: "kill -1 102" } },
  ]);
  goTo(9, true);
  expect(panel("signals")).toMatch(/SIGHUP─+→ 102 sleep 60 +ignored/);
  expect(panel("lifelines")).toContain("102 ignores it");
  expect(panel("clocks")).toMatch(/102 sleep +├─+┄+sleep 1m┄+┤/);
});

test("a sleep ends where its process is killed", () => {
  const { goTo, panel } = typed("sleep 60", [{ after: "25s", run: { command: "kill 102" } }]);
  goTo(30, true);
  expect(panel("clocks")).toMatch(/elapsed \+20s, clock \+20s, killed/);
});

test("a step of the clock that a command makes is drawn, and earlier readings stay", () => {
  const { goTo, panel } = typed("sleep 45; date -s 13:00:50");
  goTo(70, true);
  expect(panel("clocks")).toMatch(/\+1h┃.*\n.*12:00:00 +12:00:20 +12:00:40 +13:01:00/);
});

test.each(["descriptors", "signals", "clocks"])("%s says how much it leaves out", (name) => {
  const { goTo, panel } = typed("exec 3>a 4>b 5>c; sleep 9 & sleep 9 & sleep 9 & wait");
  goTo(6, true);
  expect(panel(name, 80, 6)).toMatch(/↓ \d more/);
});
