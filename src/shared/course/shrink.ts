/** Cuts a problem down to the smallest scenario that still shows a failure. */
import { MINUTE } from "../kernel/calendar.ts";
import { planScenario } from "../scenario/plan.ts";
import type { Scenario } from "../scenario/types.ts";
import { formatDuration } from "../words.ts";

/** Splits text into lines, each of which keeps its newline. */
const AFTER_NEWLINE = /(?<=\n)/;

/** The scenario with one thing taken away: its events, a line of root's table, or some time. */
function* smallerScenarios(scenario: Scenario): Generator<Scenario> {
  const { events = [], ...withoutEvents } = scenario;
  if (events.length > 0) yield withoutEvents;

  const lines = (scenario.crontabs?.root ?? "").split(AFTER_NEWLINE);
  if (lines.length > 1) {
    for (const index of lines.keys()) {
      yield { ...scenario, crontabs: { root: lines.toSpliced(index, 1).join("") } };
    }
  }

  // Cut half of the time from the end, then a quarter, and so on down to one minute.
  const { duration } = planScenario(scenario);
  let minutesCut = Math.floor(duration / MINUTE / 2);
  while (minutesCut >= 1) {
    yield { ...scenario, duration: formatDuration(duration - minutesCut * MINUTE) };
    minutesCut = Math.floor(minutesCut / 2);
  }
}

/** Takes things away from a scenario that fails, for as long as what is left fails too. */
export function shrink(scenario: Scenario, fails: (scenario: Scenario) => boolean): Scenario {
  for (const smaller of smallerScenarios(scenario)) {
    if (fails(smaller)) return shrink(smaller, fails);
  }
  return scenario;
}

function textLength({ crontabs, events, zone }: Scenario): number {
  return JSON.stringify([crontabs, events, zone]).length;
}

/** The scenario with the least to read. Among equals, it is the one that ends soonest. */
export function smallestOf(scenarios: readonly Scenario[]): Scenario | undefined {
  const bySize = scenarios.toSorted(
    (a, b) => textLength(a) - textLength(b) || planScenario(a).duration - planScenario(b).duration,
  );
  return bySize[0];
}
