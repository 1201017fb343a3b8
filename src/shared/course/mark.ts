/** Marks one engine against another over seeded problems, and boils the first failure down. */
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import { planScenario } from "../scenario/plan.ts";
import type { Scenario } from "../scenario/types.ts";
import { clockFace, formatDuration } from "../words.ts";
import { makeProblem, TOPICS, type Topic } from "./problems.ts";
import { startsOf } from "./starts.ts";

export interface Marks {
  readonly topics: readonly {
    readonly topic: Topic;
    readonly passed: number;
    readonly tried: number;
  }[];
  /** The smallest scenario found on which they differ, and what each started in it. */
  readonly smallest:
    | { readonly scenario: Scenario; readonly starts: readonly (readonly string[])[] }
    | undefined;
}

/** Starts are compared to the minute, in any order within it. */
function startsIn(scenario: Scenario, engine: Engine): string[] {
  return startsOf(planScenario(scenario), engine)
    .map(({ command, wall }) => `${clockFace(Math.floor(wall / 60))} ${command}`)
    .sort();
}

function* smallerThan(scenario: Scenario): Generator<Scenario> {
  const { events = [], ...bare } = scenario;
  if (events.length > 0) yield bare;
  const lines = (scenario.crontabs?.root ?? "").split(/(?<=\n)/);
  for (const index of lines.length > 1 ? lines.keys() : [])
    yield { ...scenario, crontabs: { root: lines.toSpliced(index, 1).join("") } };
  const { duration } = planScenario(scenario);
  for (let cut = Math.floor(duration / 120) * 60; cut >= 60; cut = Math.floor(cut / 120) * 60)
    yield { ...scenario, duration: formatDuration(duration - cut) };
}

const sizeOf = (scenario: Scenario): number =>
  JSON.stringify([scenario.crontabs, scenario.events, scenario.zone]).length * 1e6 +
  planScenario(scenario).duration;

export function* mark(
  engines: readonly [Engine, Engine],
  seeds: number,
  only?: Topic,
): ProgressTask<Marks> {
  const differ = (scenario: Scenario): boolean =>
    new Set(engines.map((engine) => startsIn(scenario, engine).join())).size > 1;
  const shrink = (scenario: Scenario): Scenario => {
    const smaller = [...smallerThan(scenario)].find(differ);
    return smaller ? shrink(smaller) : scenario;
  };
  const topics = (only ? [only] : TOPICS).map((topic) => ({ topic, passed: 0, tried: 0 }));
  const failures: Scenario[] = [];
  for (let seed = 0; seed < seeds; seed++) {
    const tally = topics[seed % topics.length] as (typeof topics)[number];
    const { scenario } = makeProblem(String(seed), tally.topic);
    if (!differ(scenario)) tally.passed++;
    else if (tally.passed === tally.tried) failures.push(shrink(scenario));
    tally.tried++;
    yield seed / seeds;
  }
  const [scenario] = failures.sort((a, b) => sizeOf(a) - sizeOf(b));
  return {
    topics,
    smallest: scenario && { scenario, starts: engines.map((engine) => startsIn(scenario, engine)) },
  };
}
