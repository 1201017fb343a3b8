/** A problem in which a student predicts when jobs start. Its answer comes from simulating it. */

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
  /** The jobs that started, in one list for each engine. */
  readonly starts: readonly (readonly Start[])[];
  readonly comparison: Comparison;
}

const MAX_ATTEMPTS = 40;

/** Draws problems from the seed until the engines disagree on one. */
export function makeQuiz(seed: string, engines: readonly Engine[], wanted?: Topic): Quiz {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { topic, scenario } = makeProblem(`${seed}/${attempt}`, wanted);
    const plan = planScenario(scenario);
    const comparison = finish(compare(plan, engines));
    const enginesDisagree = comparison.differences.some(({ kind }) => kind === "disagreement");
    if (enginesDisagree) {
      const starts = engines.map((engine) => startsOf(plan, engine));
      return { topic, scenario, comparison, starts };
    }
  }
  const tried = wanted ? `the topic ${wanted}` : "every problem tried";
  throw new InputError(`these engines agree on ${tried}: choose others with -e, or another topic`);
}
