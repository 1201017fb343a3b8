// What users wrote for release 0.1.0 must still open, and mean the same.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { engines, simulate } from "../../src/index.ts";
import { pagesOf } from "../../src/shared/course/lesson.ts";
import { snapshotAt } from "../../src/shared/replay/cursor.ts";
import { Session } from "../../src/shared/replay/session.ts";
import { planScenario } from "../../src/shared/scenario/plan.ts";
import { Controller } from "../../src/shared/ui/state/controller.ts";
import { cli, engine, scenario } from "../helpers.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/0.1.0/${name}`, import.meta.url));
const read = (name) => parse(readFileSync(fixture(name), "utf8"));

/** Turns every page. Returns the statement at which each page that names one has stopped. */
function stopsIn(lesson) {
  const plan = planScenario(lesson);
  const pages = pagesOf(plan, engines);
  const session = new Session(plan, engines);
  const controller = new Controller(session, "", pages, { engines });
  return pages.flatMap((page) => {
    controller.press("enter");
    controller.work(Infinity);
    const position = session.cursor.positions[engines.indexOf(engine(page.engine))];
    return page.statements.length > 0 ? snapshotAt(position).stack.at(-1) : [];
  });
}

const STEPS = {
  "01-one-minute.yaml": ["Compile the table", "Test one field"],
  "02-daemon.yaml": ["Fork away", "Leave the terminal"],
  "03-job-life.yaml": ["Fork a supervisor", "Fork the job", "Give up root"],
  "04-zombies.yaml": ["Collect zombies"],
  "06-event-list.yaml": ["Find the interval", "Split a full sublist"],
  "07-edits.yaml": ["Interrupt the consumer"],
  "10-day-fields.yaml": ["Test the days"],
  "11-clock-forward.yaml": ["Merge the runs", "Resync", "Classify the jump"],
  "12-clock-back.yaml": ["Check the kind"],
  "13-late-wake-up.yaml": ["Put it back", "Classify the jump"],
  "14-daylight-saving.yaml": ["Compare clocks", "Classify the jump"],
  "15-bugs.yaml": ["Loop for ever"],
};

test.each(readdirSync(fixture("lessons")))("%s stops at the same steps, with no notice", (name) => {
  const lesson = read(`lessons/${name}`);
  expect(stopsIn(lesson).map(({ step }) => step)).toEqual(STEPS[name] ?? []);
  expect(pagesOf(planScenario(lesson), engines).filter(({ notice }) => notice)).toEqual([]);
});

describe("a teacher's own stop", () => {
  const lessonWith = (place) =>
    scenario({
      crontabs: { root: "* * * * * job\n" },
      lesson: [{ after: "30s", say: "Look.", engine: "vixie", ...place }],
    });
  const check = (place) =>
    cli("learn mine.json --check", { files: { "mine.json": lessonWith(place) } });

  test.each([
    [{ statement: ["cron_tick", "const tm"] }, "Find the local time"],
    // That code stands twice in the function. Only the second is reached in this second.
    [{ statement: ["daemon", "cron.load_database"] }, "Reload"],
    [{ step: "queue MATCHES" }, "Queue matches"],
  ])("%j stops at its step", (place, step) => {
    expect(stopsIn(lessonWith(place))).toMatchObject([{ step }]);
    expect(check(place)).toMatchObject({ status: 0, stderr: "" });
  });

  test("stops at the start of its function if the statement has no name, and says so", () => {
    const place = { statement: ["job_runqueue", "return run"] };
    const [stop] = stopsIn(lessonWith(place));
    expect([stop.function, stop.code]).toEqual(["job_runqueue", "const run = cron.queue.size;"]);
    const { status, stderr } = check(place);
    expect(status).toBe(0);
    expect(stderr).toMatch(/mine.json:1:\d+: .*no step of job_runqueue begins with "return run"/);
  });

  test("stops at its time if the function is gone, and says so", () => {
    const place = { statement: ["gone", "x"] };
    const pages = pagesOf(planScenario(lessonWith(place)), engines);
    expect(pages).toMatchObject([{ elapsed: 30, engine: "vixie", statements: [] }]);
    expect(check(place).stderr).toContain("vixie has no function gone, so the stop is at its time");
  });

  test("is refused if it names a step that does not exist", () => {
    const { status, stderr } = check({ step: "Queue matchs" });
    expect(status).toBe(2);
    expect(stderr).toContain("did you mean Queue matches?");
  });
});

test("a saved scenario replays what was done in it", () => {
  const events = [...simulate(read("saved.yaml"), "vixie", { events: ["job", "output"] })];
  const seen = events.map(({ type, elapsed, command }) => `${elapsed} ${type} ${command}`);
  expect(seen).toEqual(["600 output echo saved", "1860 job backup"]);
});

test("the starter engine runs", () => {
  const { status, stdout } = cli(["run", fixture("saved.yaml"), "-e", fixture("starter.mjs")]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/02:30:00.* mine +job .*backup/);
});
