/** Marks one engine against another on seeded problems, and finds a small case that it fails. */
import type { Engine } from "../engine/engine.ts";
import { MINUTE } from "../kernel/calendar.ts";
import type { ProgressTask } from "../progress.ts";
import { planScenario } from "../scenario/plan.ts";
import type { Scenario } from "../scenario/types.ts";
import { clockFace } from "../words.ts";
import { makeProblem, TOPICS, type Topic } from "./problems.ts";
import { shrink, smallestOf } from "./shrink.ts";
import { startsOf } from "./starts.ts";

interface TopicScore {
  readonly topic: Topic;
  passed: number;
  tried: number;
}

/** A scenario on which the two engines differ. */
interface Counterexample {
  readonly scenario: Scenario;
  /** The jobs that each engine started, written as `02:30 backup`. */
  readonly starts: readonly (readonly string[])[];
}

export interface Marks {
  readonly topics: readonly Readonly<TopicScore>[];
  /** Undefined if the engines agreed on every problem. */
  readonly smallest: Counterexample | undefined;
}

/** The jobs that start, in a form that hides their seconds and their order within a minute. */
function comparableStarts(scenario: Scenario, engine: Engine): string[] {
  return startsOf(planScenario(scenario), engine)
    .map(({ command, wall }) => `${clockFace(Math.floor(wall / MINUTE))} ${command}`)
    .sort();
}

/** Gives both engines one problem for each seed below `seeds`, taking the topics in turn. */
export function* mark(
  engines: readonly [Engine, Engine],
  seeds: number,
  onlyTopic?: Topic,
): ProgressTask<Marks> {
  function enginesDiffer(scenario: Scenario): boolean {
    const [first, second] = engines;
    return comparableStarts(scenario, first).join() !== comparableStarts(scenario, second).join();
  }

  const topics = onlyTopic ? [onlyTopic] : TOPICS;
  const scores = topics.map((topic): TopicScore => ({ topic, passed: 0, tried: 0 }));
  const failures: Scenario[] = [];
  for (let seed = 0; seed < seeds; seed++) {
    const score = scores[seed % scores.length] as TopicScore;
    const { scenario } = makeProblem(String(seed), score.topic);
    const topicFailedBefore = score.passed < score.tried;
    score.tried++;
    if (!enginesDiffer(scenario)) {
      score.passed++;
    } else if (!topicFailedBefore) {
      // Shrinking takes many simulations, so it is done for only one failure in each topic.
      failures.push(shrink(scenario, enginesDiffer));
    }
    yield seed / seeds;
  }

  const scenario = smallestOf(failures);
  if (!scenario) return { topics: scores, smallest: undefined };
  const starts = engines.map((engine) => comparableStarts(scenario, engine));
  return { topics: scores, smallest: { scenario, starts } };
}
