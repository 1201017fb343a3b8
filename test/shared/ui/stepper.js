/** The stepper without a terminal: a controller to press keys on, and its screen as text. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { createElement } from "react";
import { parse } from "yaml";
import { engines } from "../../../src/index.ts";
import { programs } from "../../../src/programs.ts";
import { pagesOf } from "../../../src/shared/course/lesson.ts";
import { Session } from "../../../src/shared/replay/session.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { PanelView } from "../../../src/shared/ui/components/PanelView.tsx";
import { PANELS } from "../../../src/shared/ui/panels/index.ts";
import { Screen } from "../../../src/shared/ui/Screen.tsx";
import { Controller } from "../../../src/shared/ui/state/controller.ts";

const LESSONS = "docs/lessons";
const DEFAULT_ENGINES = ["v7", "sysv", "vixie", "openbsd"];

const files = { identify: (path) => path, read: () => undefined, write() {} };
const nameable = [...engines, ...programs];
const host = { engines, programs, files, edit: (text) => text, quit() {} };

/** The scenario of a shipped lesson, by its name: `job-life`. */
export function lesson(name) {
  const file = readdirSync(LESSONS).find((each) => each.slice(3) === `${name}.yaml`);
  return parse(readFileSync(join(LESSONS, file), "utf8"));
}

/** An engine of the test's own may stand in `names`. */
export function stepper(scenario, names = scenario.engines ?? DEFAULT_ENGINES) {
  const plan = planScenario(scenario);
  const chosen = names.map((name) => nameable.find((engine) => engine.name === name) ?? name);
  const pages = pagesOf(plan, nameable);
  const session = new Session(plan, chosen);
  const controller = new Controller(session, scenario.title ?? "test", pages, host);

  function settle() {
    while (controller.busy) controller.work(Infinity);
  }

  function press(keys) {
    for (const key of keys) {
      controller.press(key);
      settle();
    }
  }

  /** Goes to the first statement of an elapsed second, or with `isAtRest` to after its last. */
  function goTo(elapsed, isAtRest = false) {
    controller.leaveSetup();
    controller.move(session.goTo(elapsed));
    settle();
    if (!isAtRest) return;
    const positions = session.cursor.positions.map((each) => ({
      ...each,
      index: each.snapshots.length,
    }));
    session.cursor = { elapsed, positions };
  }

  /** Shows only what has to do with these texts, as a stop's `about` does. */
  function about(...texts) {
    Object.defineProperty(controller, "about", { value: texts, configurable: true });
  }

  /** The whole screen, or one panel for the focused engine. It has colours if Ink uses them. */
  function paint(width, height, name) {
    const props = { view: controller, width, height };
    const element = name
      ? createElement(PanelView, { ...props, panel: PANELS[name], engine: controller.focus })
      : createElement(Screen, props);
    return renderToString(element, { columns: width });
  }

  const screen = (width = 80, height = 24) => stripVTControlCharacters(paint(width, height));
  const panel = (name, width = 80, height = 16) =>
    stripVTControlCharacters(paint(width, height, name));

  settle();
  if (pages.length > 0) press(["enter"]);
  return { controller, press, goTo, about, paint, screen, panel };
}
