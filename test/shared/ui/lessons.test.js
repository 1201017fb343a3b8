/** The shipped lessons on the screen, and how a lesson goes on while the user looks around. */
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pagesOf } from "../../../src/shared/course/lesson.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { jobLines } from "../../../src/shared/scenario/table-text.ts";
import { tablesOf } from "../../../src/shared/simulation/scenario-tables.ts";
import { engine, NAMES } from "../../helpers.js";
import { lesson, stepper } from "./stepper.js";
import { PROCESS_LESSONS } from "./stops-processes.js";
import { TIME_LESSONS } from "./stops-time.js";

/** What each page must show at 80x24. A pattern is matched against the panels alone. */
const MUST_SHOW = { ...PROCESS_LESSONS, ...TIME_LESSONS };
const LESSONS = readdirSync("docs/lessons").map((file) => file.slice(3, -".yaml".length));
const LESSON_BOX = /^╭ (Lesson|Question), /m;
/** The top of a loop's bracket, which unlike the corner of a box has no line after it. */
const LOOP_BRACKET = /│┌[^─]/;

const panelsOf = (screen) => screen.slice(0, screen.search(LESSON_BOX));
const squeezed = (text) => text.replace(/[│\s]+/g, " ");

function expectNothingCutShort(screen, { stop, session, title }) {
  expect(screen).toContain(title);
  expect(squeezed(screen)).toContain(squeezed(stop.page.text));
  for (const { letter, text } of stop.page.asks ? stop.page.choices : []) {
    expect(screen).toContain(`${letter}) ${text}`);
  }
  const panels = panelsOf(screen);
  if (LOOP_BRACKET.test(panels)) {
    const steps = session.active.flatMap((each) => session.engines[each].guide.outline);
    for (const { name } of steps) expect(panels).toContain(name.slice(1));
  }
  const cutRows = panels.split("\n").filter((row) => row.includes("…"));
  for (const { text } of tablesOf(session.plan).flatMap((table) => jobLines("", table.text))) {
    const begins = text.slice(0, 10);
    expect(cutRows.filter((row) => row.includes(begins) && !row.includes(text))).toEqual([]);
  }
}

describe.each(LESSONS)("%s", (name) => {
  test("at 80x24, the picture alone gives each answer, and nothing is cut short", () => {
    const { controller, press, screen } = stepper(lesson(name));
    expect(MUST_SHOW[name]).toHaveLength(controller.stops.length);
    for (const [index, patterns] of MUST_SHOW[name].entries()) {
      const shown = screen(80, 24);
      for (const pattern of patterns)
        expect.soft(panelsOf(shown), `page ${index + 1}`).toMatch(pattern);
      expectNothingCutShort(shown, controller);
      press(["enter"]);
    }
  });
});

test("the tour shows no daemon's variables, even as the student steps", () => {
  const { controller, press, screen } = stepper(lesson("tour"));
  for (const { keys } of controller.stops) {
    for (const key of keys.includes("l") ? "llllllll" : "~") {
      press([key]);
      expect(screen()).not.toMatch(/itime|TargetTime|virtualTime|caught up/);
    }
    press(["enter"]);
  }
});

test.each([
  [[], false],
  [["bugs"], true],
])("with the details %j, a note on a bug is shown: %s", (details, isShown) => {
  const stop = { after: "30s", engine: "v7", step: "Compare mtimes", show: ["notes"], details };
  const { screen } = stepper({ ...lesson("tour"), lesson: [{ ...stop, say: "Look." }] });
  expect(screen().includes("BUG:")).toBe(isShown);
  expect(screen().includes("is then never read")).toBe(isShown);
});

test("the tab of costs shows a step of the loop with what it cost", () => {
  const { controller, press, screen } = stepper({ ...lesson("tour"), lesson: undefined });
  while (controller.tab !== "costs") press(["T"]);
  press([..."wllll"]);
  expect(screen()).toMatch(/▶count a minute[\s\S]*entries compared +4 \+2 /);
});

describe("an open question", () => {
  function asked() {
    const opened = stepper(lesson("tour"));
    while (!opened.controller.stop.page.asks) opened.press(["enter"]);
    return opened;
  }

  test.each([..."lnsfwrdye", "end"])("is not given away by %s", (key) => {
    const { controller, press } = asked();
    const { cursor } = controller.session;
    press([key]);
    expect(controller.session.cursor).toBe(cursor);
    expect(controller.dialog).toBeUndefined();
    expect(controller.message).toContain("Enter gives the answer");
  });

  test("is not given away by play, or by the timeline", () => {
    const { controller, press, screen } = asked();
    press(["space"]);
    controller.tick(1);
    press(["T"]);
    expect(controller.playing).toBe(0);
    expect(controller.session.cursor.elapsed).toBe(239);
    expect(panelsOf(screen())).toContain("What ran");
    expect(panelsOf(screen())).not.toMatch(/→|late|lost|merged|never came/);
  });

  test("lets the user go back, and return", () => {
    const { controller, press, screen } = asked();
    press(["W"]);
    expect(controller.session.cursor.elapsed).toBeLessThan(239);
    expect(screen()).toContain("How many of the four");
    press(["backspace"]);
    expect(controller.session.cursor.elapsed).toBe(239);
  });

  test.each([
    ["c", "✓ Right: c) all four"],
    ["a", "✗ Not a, but c) all four"],
    ["enter", "The answer is c) all four"],
  ])("takes %s for an answer", (key, verdict) => {
    const { press, screen } = asked();
    press([key]);
    expect(screen()).toContain(verdict);
  });

  test("stays while the user types a command, and the lesson goes on without it", () => {
    const { controller, press, screen } = asked();
    const undisturbed = asked();
    finish(controller.session.intervene({ run: { command: "ps" } }));
    expect(screen()).toContain("How many of the four");
    press(["enter"]);
    undisturbed.press(["enter"]);
    expect(panelsOf(screen())).toBe(panelsOf(undisturbed.screen()));
    press(["u"]);
    expect(controller.session.intervened).toBe(true);
  });
});

test.each([
  [{ show: ["lopo"] }, /loop/],
  [{ show: [[]] }, /name a panel/],
  [{ hide: ["source"] }, /panel/],
  [{ between: ["1m"] }, /two times/],
  [{ between: ["2m", "1m"] }, /earlier time first/],
  [{ past: 1 }, /step to count from/],
  [{ engine: "v7", step: "Count a minute", past: -1 }, /0 or more/],
  [{ engine: "v7", step: "Count a minute", answerPast: 1 }, /goes with answer/],
  [{ choices: ["x", "y"], correct: "a" }, /go together/],
  [{ ask: "?", answer: "!", choices: ["x"], correct: "a" }, /from 2 to 4/],
  [{ ask: "?", answer: "!", choices: ["x", "y"], correct: "c" }, /a, b$/],
])("a stop with %j is refused", (stop, problem) => {
  const plan = planScenario({
    ...lesson("tour"),
    lesson: [{ after: "0s", say: "Look.", ...stop }],
  });
  expect(() => pagesOf(plan, NAMES.map(engine))).toThrow(problem);
});

test.each(["drawing", "processes", "files", "calls", "log", "mail"])(
  "a lesson of 0.1.0 opens the tab %s",
  (tab) => {
    const stop = { after: "30s", engine: "vixie", tab, say: "Look." };
    const { controller, screen } = stepper({ ...lesson("job-life"), lesson: [stop] });
    expect(controller.tab).toBe(tab);
    expect(screen()).toContain(
      `vixie 1994: ${tab === "drawing" ? "bits" : tab.replace("calls", "system calls")}`,
    );
  },
);
