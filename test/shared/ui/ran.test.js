import { describe, expect, test } from "vitest";
import { lesson, stepper } from "./stepper.js";

/** A lesson's scenario without its questions, so that the whole run is shown. */
function whole(name) {
  const { lesson: _stops, ...scenario } = lesson(name);
  return scenario;
}

/** A lesson with its first question still open, and the cursor at the end of a second. */
function asking(scenario, elapsed) {
  const opened = stepper(scenario);
  opened.press(["0"]);
  opened.goTo(elapsed, true);
  expect(opened.controller.hidesFuture).toBe(true);
  return opened;
}

/** Widens the window to the whole run. The key does nothing but have that worked out. */
function spanningAll(opened) {
  opened.controller.span = opened.controller.session.duration;
  opened.press(["~"]);
  return opened;
}

/** The words that end the rows. */
function summaries(picture) {
  const summary = /(\d+ runs?\b.*|\d* ?lost|as designed|n\w+ (yet|due|run|read)|dropped) *│$/;
  const rows = picture.split("\n").slice(1, -1);
  return rows.flatMap((row) => summary.exec(row)?.[1].trim() ?? []);
}

const ran = (opened, height = 15) => opened.panel("ran", 80, height);

describe("what ran gives the answer of", () => {
  test.each([
    ["late-wake-up", ["3 runs, late", "1 run, merged", "1 run, merged", "3 runs, late"]],
    ["day-fields", ["never due", "3 runs", "3 runs", "dropped", "dropped", "1 run"]],
    [
      "edits",
      ["never due", "1 run, 1 lost", "2 runs", "2 runs", "2 runs"].concat([
        "lost",
        "1 run",
        "lost",
        "1 run",
      ]),
    ],
    ["bugs", ["never due", "1 run", "1 run", "never due", "1 run", "dropped", "dropped"]],
    ["overlap", ["1 run", "3 runs", "3 runs", "1 run", "never due", "never due", "never due"]],
  ])("%s", (name, expected) => {
    expect(summaries(ran(spanningAll(stepper(whole(name)))))).toEqual(expected);
  });

  test("the tour, with each run joined to the minutes that it serves", () => {
    const picture = ran(stepper(whole("tour")));
    expect(picture).toContain("01:56-02:55 never came");
    expect(picture).toMatch(/v7 .*○─+→?6 +● +● +● +● +10 runs, late/);
    expect(picture).toMatch(/sysv .*○─+→● +● +● +● +4 runs, merged/);
    expect(picture).toMatch(/openbsd .*ø +● +● +● +● +4 runs, as designed/);
  });

  test("the tour, with a legend of only the marks that are there", () => {
    const legend = ran(stepper(whole("tour")))
      .split("\n")
      .at(-1);
    expect(legend).toContain("○ due  → delayed  ø skipped  ▼ now");
    expect(legend).not.toMatch(/[×◆←]/);
  });

  test("clock-back", () => {
    const picture = ran(stepper(whole("clock-back")));
    expect(picture).toContain("01:36-02:35 again");
    expect(picture).toMatch(/freebsd .*● +◎ +2 runs, twice/);
    expect(picture).toMatch(/vixie .*× +× +× +● +1 run, 3 lost/);
  });

  test("daylight-saving, though later questions hide the future", () => {
    const opened = asking(lesson("daylight-saving"), 615);
    opened.controller.span = 900;
    const picture = ran(opened);
    expect(picture).toContain("02:00-02:59 never came");
    expect(summaries(picture).slice(0, 3)).toEqual(["lost", "lost", "1 run, late"]);
    expect(picture).toMatch(/every 5 .*2 runs, as designed/);
  });
});

describe("with the future hidden", () => {
  test("a run that is still to come is not there", () => {
    const picture = ran(asking(lesson("tour"), 270));
    expect(summaries(picture).slice(4)).toEqual([
      "6 runs, late",
      "not yet",
      "1 run, merged",
      "not yet",
    ]);
    expect(picture).toMatch(/sysv +○ +not yet/);
    expect(picture).toMatch(/openbsd +○ +not yet/);
  });

  test.each(["tour", "clock-back", "edits", "bugs"])("%s does not show what is to come", (name) => {
    const scenario = lesson(name);
    const [withEvents, without] = [scenario, { ...scenario, events: [] }].map((each) => {
      const opened = asking(each, 100);
      return ["ran", "ruler", "table"].map((panel) => opened.panel(panel, 80, 15));
    });
    expect(withEvents).toEqual(without);
  });

  test("engines that will differ share a row until they do", () => {
    expect(summaries(ran(asking(lesson("late-wake-up"), 200)))).toEqual(["not yet"]);
  });
});

describe("with too few rows", () => {
  const quiet = Array.from({ length: 200 }, (_, index) => `0 9 * * * quiet${index}\n`).join("");
  const scenario = { ...whole("tour"), crontabs: { root: `${quiet}30 2 * * * backup\n` } };

  test("lines on which the engines differ come first, and the rest are counted", () => {
    const opened = stepper(scenario);
    expect(ran(opened, 10)).toMatch(/backup[\s\S]*quiet0[\s\S]*and 199 more lines/);
    opened.controller.scroll = 1;
    expect(ran(opened, 10)).toMatch(/quiet1 [\s\S]*quiet6 [\s\S]*and 195 more lines/);
  });

  test("`about` chooses the lines", () => {
    const opened = stepper(scenario);
    opened.about("quiet150");
    expect(summaries(ran(opened))).toEqual(["never due"]);
  });

  test("one row is the ruler, and a few more are a lane for each engine", () => {
    const opened = stepper(whole("tour"));
    opened.goTo(1000);
    expect(opened.panel("ruler", 80, 1)).toMatch(/^ ├01:51─+┃\+1h┃├02:55.*▼.*├03:25─+$/);
    expect(opened.panel("ruler", 80, 6)).toMatch(/v7 +· .*\n sysv .*\n vixie .*\n openbsd +· /);
  });
});

test.each([
  ["2m", /├12:01/],
  ["4d", /├Mon 22/],
  ["365d", /├Jul/],
])("a window of %s has labels to suit", (duration, label) => {
  const crontabs = { root: "0 0 1 * * monthly\n" };
  const opened = stepper({ start: "2001-01-20T12:00:30", duration, crontabs }, ["sysv"]);
  expect(ran(spanningAll(opened))).toMatch(label);
});

test("a daemon that hangs is marked from then on", () => {
  expect(ran(stepper(whole("bugs")))).toMatch(/vixie .*†░+ +never due\S\n\S +debian [^†░]*\n/);
});
