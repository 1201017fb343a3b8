/** What a teacher should know about a lesson whose scenario has been changed. */
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import type { ProgressTask } from "../progress.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import { sameData } from "../scenario/revise.ts";
import type { Scenario } from "../scenario/types.ts";
import { listed } from "../words.ts";
import { testClaims } from "./claims.ts";
import { stopsPastEndNotice } from "./lesson.ts";

const AS_IT_WAS = "narration describes the run as it was";

/** The keys that decide what happens in a run. */
function runOf(scenario: Scenario): Scenario {
  return { ...scenario, version: undefined, engines: undefined, templates: undefined };
}

/** A claim that was false already is not blamed on the change. */
function* reviewClaims(
  before: Scenario,
  after: Plan,
  engines: readonly Engine[],
): ProgressTask<string[]> {
  const results = yield* testClaims(after, engines);
  if (results.length === 0) {
    return [`The lesson is kept. Its ${AS_IT_WAS}, and it has no claims to test that by.`];
  }
  if (results.every(({ failures }) => failures.length === 0)) {
    return [`The lesson is kept, and its claims still hold. Its ${AS_IT_WAS}.`];
  }
  const earlier = yield* testClaims(planScenario(before), engines);
  const lines = results.flatMap(({ stop, failures }, index) => {
    const wasFalse = earlier[index]?.failures.length !== 0;
    const label = wasFalse ? `Stop ${stop + 1} (false before, too)` : `Stop ${stop + 1}`;
    return failures.map(({ problem }) => `${label}: ${problem}.`);
  });
  const isNewlyFalse = results.some(
    ({ failures }, index) => failures.length > 0 && earlier[index]?.failures.length === 0,
  );
  const heading = isNewlyFalse
    ? "The lesson is kept, but your changes have made it untrue."
    : `The lesson is kept. Its ${AS_IT_WAS}.`;
  return [[heading, ...lines].join("\n")];
}

function reviewEngines(before: Scenario, { engines: shown, lesson = [] }: Scenario): string[] {
  if (shown === undefined || sameData(before.engines, shown)) return [];
  const named = lesson.flatMap(({ engine = [], expect = [] }) =>
    [engine, ...expect.map(({ engines }) => engines)].flat(),
  );
  const names = new Set(named.map((name) => name.trim().toLowerCase()));
  const hidden = [...names].filter((name) => !shown.includes(name));
  if (hidden.length === 0) return [];
  return [`The lesson speaks of ${listed(hidden)}, which the file will not show.`];
}

/** Paragraphs for the user. There are none if the change cannot matter to a lesson. */
export function* reviewLesson(
  before: Scenario,
  after: Plan,
  engines: readonly Engine[],
): ProgressTask<string[]> {
  if (!after.scenario.lesson?.length) return [];
  const notes = reviewEngines(before, after.scenario);
  if (sameData(runOf(before), runOf(after.scenario))) return notes;

  const pastEnd = stopsPastEndNotice(after);
  if (pastEnd) notes.push(`Every stop is kept, but ${pastEnd.problem}.`);
  try {
    return [...notes, ...(yield* reviewClaims(before, after, engines))];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [...notes, `The lesson is kept, but its claims cannot be tested: ${error.message}.`];
  }
}
