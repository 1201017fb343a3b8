/** A predict-the-runs problem, with its answer worked from the run. */

import { type Comparison, compare } from "../analysis/compare.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import { finish } from "../progress.ts";
import { planScenario } from "../scenario/plan.ts";
import type { Scenario } from "../scenario/types.ts";
import { makeProblem, type Topic } from "./problems.ts";
import { type Start, startsOf } from "./starts.ts";

export interface Quiz {
  readonly topic: Topic;
  readonly scenario: Scenario;
  readonly starts: readonly (readonly Start[])[];
  readonly comparison: Comparison;
}

const TRIES = 40;

/** Draws problems from the seed until the engines disagree on one. */
export function makeQuiz(seed: string, engines: readonly Engine[], wanted?: Topic): Quiz {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const { topic, scenario } = makeProblem(`${seed}/${attempt}`, wanted);
    const plan = planScenario(scenario);
    const comparison = finish(compare(plan, engines));
    if (comparison.differences.some(({ disagreement }) => disagreement)) {
      return {
        topic,
        scenario,
        comparison,
        starts: engines.map((engine) => startsOf(plan, engine)),
      };
    }
  }
  throw new InputError(
    `these engines agree on ${wanted ? `the topic ${wanted}` : "every problem tried"}: choose others with -e, or another topic`,
  );
}
