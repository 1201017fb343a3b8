import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { createElement } from "react";
import { describe, expect, test, vi } from "vitest";
import { BINDINGS } from "../../../src/shared/course/keys.ts";
import { Session } from "../../../src/shared/replay/session.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { line } from "../../../src/shared/text/styled-line.ts";
import { Progress } from "../../../src/shared/ui/components/Footer.tsx";
import { DialogView } from "../../../src/shared/ui/dialogs/components/DialogView.tsx";
import { TextPage } from "../../../src/shared/ui/dialogs/kinds/page.ts";
import { Controller } from "../../../src/shared/ui/state/controller.ts";
import { KeyQueue } from "../../../src/shared/ui/state/key-queue.ts";
import { engine } from "../../helpers.js";
import { stepper } from "./stepper.js";

const draw = (component, props) =>
  stripVTControlCharacters(renderToString(createElement(component, props), { columns: 80 }));

function open(table = "30 2 * * * backup\n0,30 * * * * echo poll\n") {
  const scenario = { start: "2001-01-20T01:50:30", duration: "3h", crontabs: { root: table } };
  const { controller } = stepper(scenario, ["vixie"]);
  const queue = new KeyQueue(controller);
  /** All the keys arrive before any work is done. */
  function type(...keys) {
    for (const key of keys) queue.press(key);
    queue.work(Infinity);
  }
  const dialog = () => draw(DialogView, { dialog: controller.dialog, width: 80, height: 23 });
  return { controller, queue, type, dialog };
}

describe("keys that are typed ahead", () => {
  test("keep their order, also into a dialog that an earlier one opens", () => {
    const { controller, type, dialog } = open();
    type(..."wwg+1h", "enter", ..."!id", "enter");
    expect(controller.session.cursor.elapsed).toBe(3600);
    expect(dialog()).toContain("uid=0(root)");
  });

  function behindSlowMove() {
    const opened = open();
    opened.queue.press("w");
    opened.controller.progress = 0.5;
    return opened;
  }

  test("can be cancelled as soon as they take over from a slow move", () => {
    const { controller, queue } = behindSlowMove();
    queue.press("end");
    // Time runs out just as the first move ends.
    const deadline = 1;
    const { cursor } = controller.session;
    const clock = vi.spyOn(performance, "now");
    clock.mockImplementation(() => (controller.session.cursor === cursor ? 0 : deadline));
    queue.work(deadline);
    clock.mockRestore();
    queue.press("escape");
    expect([controller.message, controller.session.cursor.elapsed]).toEqual(["cancelled", 30]);
  });

  test("count once if they are held behind a slow move", () => {
    const { controller, type } = behindSlowMove();
    type(..."wwww");
    expect(controller.session.cursor.elapsed).toBe(90);
  });

  test("are dropped with a slow move that Esc cancels", () => {
    const { controller, type } = behindSlowMove();
    type("w", "escape");
    expect([controller.session.cursor.elapsed, controller.message]).toEqual([0, "cancelled"]);
  });

  test("do not keep q waiting behind a slow move", () => {
    const { controller, queue } = behindSlowMove();
    const quit = vi.spyOn(controller.host, "quit");
    queue.press("q");
    expect(quit).toHaveBeenCalledOnce();
    quit.mockRestore();
  });
});

test("the help shows every key at 80x24", () => {
  const { type, dialog } = open();
  type("?");
  const help = dialog();
  expect(BINDINGS.filter(({ does }) => !help.includes(does))).toEqual([]);
  expect(help).not.toContain("more below");
});

test.each([
  [[], "> +1h_"],
  [["2"], "> 2_"],
  [["backspace", "m"], "> +1m_"],
  [["ctrl-u"], "> _"],
  [["a", "space", "b", "ctrl-w"], "> a _"],
  [[..."x".repeat(100), ..."end"], "xend_"],
])("a prompt's suggestion, after %j", (keys, shown) => {
  const { type, dialog } = open();
  type("i", "c", ...keys);
  expect(dialog()).toContain(shown);
});

test("a long menu follows its mark, and says how much it leaves out", () => {
  const table = Array.from({ length: 50 }, (_, minute) => `${minute} * * * * job${minute}\n`);
  const { type, dialog } = open(table.join(""));
  type("B");
  expect(dialog()).toMatch(/job19 .*\n.*… 30 more below/);
  type("pagedown", "pagedown", "down");
  expect(dialog()).toMatch(/▶ .*job21 [\s\S]*… 15 more above, 15 more below/);
});

test("a page scrolls by rows of wrapped text, and no further than its end", () => {
  const lines = Array.from({ length: 20 }, (_, index) => line(`${"word ".repeat(20)}end${index}`));
  const page = new TextPage({ title: "Long", columns: [[{ heading: line("top"), lines }]] });
  const shown = () => draw(DialogView, { dialog: page, width: 80, height: 23 });
  expect(shown()).toMatch(/top[\s\S]*… 21 more below/);
  for (const key of ["pagedown", "pagedown", "pagedown"]) page.press(key);
  expect(shown()).toMatch(/end19 .*\n.*… 21 more above /);
  page.press("up");
  expect(shown()).toContain("… 20 more above, 1 more below");
});

test("the job form keeps a command's blanks, and wants a command", () => {
  const { type, dialog } = open("1\t2 3 4 5   echo  two\n");
  type("e", "enter", "9", "space", "8", "enter");
  expect(dialog()).toContain("9 8 3 4 5 echo  two");
  type("a", "6", "enter");
  expect(dialog()).toMatch(/▶ Command[\s\S]*type the command to run/);
});

test("progress takes one row", () => {
  const row = draw(Progress, { fraction: 0.425, width: 80 });
  expect(row).toMatch(/^ working: 42% {2}Esc cancels +█+░+$/);
  expect(row).toHaveLength(79);
});

test("a command's output has its own notices, and not those of a job in the same second", () => {
  const { controller, type, dialog } = open("0 2 * * * /opt/backup\n");
  controller.move(controller.session.job(1));
  type();
  type(..."!/opt/restore", "enter");
  expect(dialog()).toContain("not simulated: /opt/restore");
  expect(dialog()).not.toContain("backup");
});

test("while a large table loads, a change of view is made at once, and a move waits", () => {
  const plan = planScenario({
    start: "2001-01-20T01:50:30",
    duration: "1h",
    crontabs: { root: "0 0 1 1 * true\n".repeat(101) },
  });
  const session = new Session(plan, [engine("vixie")]);
  const controller = new Controller(session, "large", [], { engines: session.engines });
  const queue = new KeyQueue(controller);
  queue.press("1");
  queue.press("n");
  expect([session.zoomed, session.isPreview]).toEqual([0, true]);
  queue.work(Infinity);
  expect(session.cursor.positions[0].index).toBeGreaterThan(session.firstCursor.positions[0].index);
});

describe("a typed command sees the moment on the screen", () => {
  const scenario = {
    start: "1994-01-20T12:00:30",
    duration: "5m",
    crontabs: { root: "1 12 * * * sleep 30\n2 12 * * * tick\n" },
  };

  function typed({ controller }, command) {
    const { session } = controller;
    controller.press("!");
    for (const key of [...command, "enter"]) controller.dialog.press(key);
    while (controller.busy) controller.work(Infinity);
    controller.show(undefined);
    return session.cursor.positions[0].second.atRest.recent.findLast(
      ({ type }) => type === "output",
    ).stdout;
  }

  test("at the end of a second", () => {
    const opened = stepper(scenario, ["sysv"]);
    opened.goTo(60, true);
    expect(typed(opened, "ps")).toContain("<defunct>");
  });

  test("at each statement within one, where the cursor then stays", () => {
    const opened = stepper(scenario, ["vixie"]);
    opened.goTo(60);
    const seen = new Set();
    const position = () => opened.controller.session.cursor.positions[0];
    for (let left = position().snapshots.length; left > 0; left--) {
      const { index, snapshots } = position();
      const hasZombie = snapshots[index].processes.some(({ state }) => state === "zombie");
      expect(typed(opened, "ps").includes("<defunct>")).toBe(hasZombie);
      expect(position().index).toBe(index);
      seen.add(hasZombie);
      opened.press(["s"]);
    }
    expect(seen.size).toBe(2);
  });

  test("and may kill the daemon there", () => {
    const opened = stepper(scenario, ["vixie"]);
    opened.goTo(60);
    typed(opened, "kill -KILL 101");
    opened.goTo(100);
    expect(typed(opened, "ps")).not.toContain("cron");
  });
});
