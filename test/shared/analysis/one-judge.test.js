/** `run`, `compare`, `why` and `check` tell one story, and the events bear it out. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { simulate } from "../../../src/index.ts";
import { compare } from "../../../src/shared/analysis/compare.ts";
import { forecast } from "../../../src/shared/analysis/forecast/forecast.ts";
import { RUNS_FORECAST } from "../../../src/shared/analysis/forecast/lead-in.ts";
import { why } from "../../../src/shared/analysis/why.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { jobLines } from "../../../src/shared/scenario/table-text.ts";
import { scenariosWithBadLines, shareOfRuns } from "../../arbitraries.js";
import { engine, NAMES } from "../../helpers.js";

const twoEngines = fc.uniqueArray(fc.constantFrom(...NAMES), { minLength: 2, maxLength: 2 });

const jobsIn = (given, name) => [...simulate(given, name, { events: ["job"] })];
const minuteOf = (time) => Date.parse(`${time}Z`) / 60_000;

/** The command of a line, as a job's event gives it. It begins with the line's place. */
const commandOf = (text) => text.slice(text.indexOf("N=")).split(/[%\n]/)[0];

const isClockSet = (given) => /"clock"| date -/.test(JSON.stringify(given));
const isStopped = ({ events }) => events.some(({ signal }) => signal === "STOP");
const hasZoneEvent = ({ events }) => events.some(({ zone }) => zone);

/** What a cause of each kind needs to have happened. */
function bearers(given, name) {
  const has = (...actions) => given.events.some((event) => actions.some((key) => key in event));
  const offsetChanges = !given.start.startsWith("2025-01") || has("zone");
  const clockMoves = isClockSet(given) || offsetChanges;
  const isHeldUp = clockMoves || has("stall", "suspend") || isStopped(given);
  const isEdited = has("install", "edit");
  const dies = has("reboot", "restart", "signal");
  const isLimited = has("write") || Object.keys(given.files).length > 0;
  const isPutOff = isLimited || has("nofork");
  return {
    unknown: false,
    delayed: false,
    hung: [...simulate(given, name, { events: ["hang"] })].length > 0,
    gap: given.start.startsWith("2025-03") || has("zone") || isClockSet(given),
    "old-offset": offsetChanges,
    "held-back": clockMoves,
    repeated: isHeldUp || has("signal"),
    skipped: isHeldUp,
    resynced: isHeldUp,
    "fork-failed": has("nofork"),
    // The daemon is started after the events of the first second.
    down:
      dies || given.events.some(({ after }) => after === "0s") || has("stall", "suspend", "nofork"),
    restarted: dies,
    "not-a-boot": has("restart"),
    stale: isEdited,
    "not-reloaded": isEdited,
    replaced: isEdited,
    unannounced: has("edit"),
    announced: false,
    "set-aside": has("install"),
    "read-too-late": isEdited || isHeldUp || dies,
    "queue-full": isLimited,
    retried: isPutOff,
    forgotten: isHeldUp || (isPutOff && has("install")),
    "end-of-time": false,
  };
}

const CONTEXTS = [
  [/^the clock was set/, isClockSet],
  [/^the daemon was stalled/, ({ events }) => events.some(({ stall }) => stall)],
  [/^the daemon was stopped/, isStopped],
  [/^the machine was suspended/, ({ events }) => events.some(({ suspend }) => suspend)],
  [/^local time went forward/, (given) => given.start.startsWith("2025-03") || hasZoneEvent(given)],
  [/^local time went back/, (given) => given.start.startsWith("2025-10") || hasZoneEvent(given)],
];

function expectBorneOut(given, { engine: name, cause }) {
  const what = `${name}: ${cause.kind}: ${cause.sentence}`;
  expect(bearers(given, name)[cause.kind], what).not.toBe(false);
  if (!cause.context) return;
  const [, happened] = CONTEXTS.find(([words]) => words.test(cause.context));
  expect(happened(given), what).toBe(true);
}

test("compare counts the jobs that run prints", () => {
  fc.assert(
    fc.property(scenariosWithBadLines, twoEngines, (given, names) => {
      const { lines } = finish(compare(planScenario(given), names.map(engine)));
      for (const [index, name] of names.entries()) {
        const counted = lines.flatMap(({ line, tallies }) =>
          Array(tallies[index].runs).fill(commandOf(line.origin.text)),
        );
        const printed = jobsIn(given, name).map(({ command }) => commandOf(command.trim()));
        expect(counted.sort()).toEqual(printed.sort());
      }
    }),
    shareOfRuns(0.4),
  );
});

test("why says of each difference what compare says, and the events bear the cause out", () => {
  fc.assert(
    fc.property(scenariosWithBadLines, twoEngines, (given, names) => {
      const plan = planScenario(given);
      const engines = names.map(engine);
      const { differences } = finish(compare(plan, engines));
      for (const { outcomes } of differences) {
        for (const outcome of outcomes) expectBorneOut(given, outcome);
      }
      for (const { line, minute, outcomes } of differences.slice(0, 4)) {
        const { line: number, text } = line.origin;
        const question = { table: line.table, line: number, minute, text };
        const { answers } = finish(why(plan, engines, question));
        const story = ({ verdicts, summary }) => ({ verdicts, summary });
        expect(answers.map(({ scheduling }) => story(scheduling))).toEqual(outcomes.map(story));
        for (const [index, { engine: name, scheduling, passes }] of answers.entries()) {
          for (const pass of passes) expectBorneOut(given, { engine: name, cause: pass.cause });
          expect(scheduling.cause.sentence).toBe(outcomes[index].cause.sentence);
        }
      }
    }),
    shareOfRuns(0.4),
  );
});

test("why gives each job that run prints as a run of its minute", () => {
  fc.assert(
    fc.property(scenariosWithBadLines, fc.constantFrom(...NAMES), fc.nat(), (given, name, pick) => {
      const jobs = jobsIn(given, name).filter(({ due }) => due.length > 0);
      const job = jobs[pick % jobs.length];
      fc.pre(job !== undefined);
      const plan = planScenario(given);
      const minute = minuteOf(job.due[0]);
      const { lines } = finish(compare(plan, [engine(name)]));
      // Version 7 has only root's table, and runs its jobs as another user.
      const table = name === "v7" ? "root" : job.user;
      const candidates = lines.filter(
        ({ line }) =>
          line.table === table && commandOf(line.origin.text) === commandOf(job.command.trim()),
      );
      const starts = candidates.flatMap(({ line: { origin } }) => {
        const question = { table, line: origin.line, text: origin.text, minute };
        const [answer] = finish(why(plan, [engine(name)], question)).answers;
        expectBorneOut(given, answer);
        return answer.runs.map(({ elapsed }) => elapsed);
      });
      expect(starts).toContain(job.elapsed);
    }),
    shareOfRuns(0.4),
  );
});

test("check's next runs are the ones that run goes on to print", () => {
  fc.assert(
    fc.property(scenariosWithBadLines, fc.constantFrom(...NAMES), (drawn, name) => {
      // With one table and no edit, a job's event tells its line.
      const events = drawn.events.filter(({ install, edit }) => !install && !edit);
      const given = { ...drawn, crontabs: { root: drawn.crontabs.root }, events };
      const next = finish(forecast(planScenario(given), engine(name)));
      const jobs = jobsIn({ ...given, duration: "50h" }, name);
      const horizon = planScenario(given).start + 40 * 3600;
      for (const origin of jobLines("root", given.crontabs.root)) {
        const printed = jobs
          .filter((job) => job.line === origin.line && job.due.length > 0)
          .map(({ clock, elapsed }) => (elapsed === 0 ? clock : clock - (clock % 60)))
          .slice(0, RUNS_FORECAST);
        const soon = (times) => times.filter((time) => time < horizon);
        expect(soon(next("root", origin)), origin.text).toEqual(soon(printed));
      }
    }),
    shareOfRuns(0.4),
  );
});
