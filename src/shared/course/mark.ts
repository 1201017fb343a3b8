/**
 * Marks an engine against a model, and finds a small case that it fails.
 *
 * The engine is only asked what happened in each case. The model's answers and the verdict stay
 * here, so the engine can be run in another process, and need not be trusted to score itself.
 */
import type { Engine } from "../engine/engine.ts";
import type { Scenario } from "../scenario/types.ts";
import { type Case, type CaseQuestion, isAsGood, type Observation } from "./marking/case.ts";
import { observe } from "./marking/observe.ts";
import type { CaseSet, MarkedTopic, TopicCase } from "./marking/topics.ts";
import { bySize, smallerScenarios } from "./shrink.ts";

/** Runs a case on the engine that is being marked. It throws `Stopped` if that cannot go on. */
export type Candidate = (asked: Case) => Promise<readonly Observation[]>;

/** Gives the right answers to a case. */
export type Model = (asked: Case) => readonly Observation[];

/** The engine can be marked no further. The message says why. */
export class Stopped extends Error {}

/** The engine has run a built-in daemon, so nothing that it did counts. */
export class Borrowed extends Stopped {
  constructor() {
    super("it borrows a built-in engine's daemon");
  }
}

export interface TopicScore {
  readonly topic: MarkedTopic;
  readonly passed: number;
  readonly cases: number;
}

/** A question that the engine and the model answer differently. */
export interface WrongAnswer {
  readonly question: string;
  readonly given: Observation;
  readonly expected: Observation;
}

export interface Failure {
  readonly topic: MarkedTopic;
  readonly scenario: Scenario;
  /** Only the one that was answered wrongly, or none if the engine was stopped. */
  readonly questions: readonly CaseQuestion[];
  /** Undefined if this is the case in which the engine was stopped. */
  readonly difference: WrongAnswer | undefined;
}

export interface Marks {
  readonly topics: readonly TopicScore[];
  /** Why the marking ended early, if it did. The cases that were not reached count as failed. */
  readonly stopped: string | undefined;
  readonly smallest: Failure | undefined;
}

/** How many of a model's answers are kept, for the next engine that is marked against it. */
const ANSWERS_KEPT = 10_000;

export function modelOf(engine: Engine): Model {
  const known = new Map<string, readonly Observation[]>();
  return (asked) => {
    const key = JSON.stringify(asked);
    const answers = known.get(key) ?? observe(asked, engine);
    if (known.size < ANSWERS_KEPT) known.set(key, answers);
    return answers;
  };
}

/** A case that was failed, with only the first question that was answered wrongly. */
interface FailedCase extends TopicCase {
  readonly difference: WrongAnswer;
}

/** Undefined if the case is passed. */
export async function tryCase(
  asked: TopicCase,
  candidate: Candidate,
  model: Model,
): Promise<FailedCase | undefined> {
  const { topic, scenario, questions, until } = asked;
  const answers = await candidate({ scenario, questions, until });
  const rightAnswers = model({ scenario, questions, until });
  for (const [index, question] of questions.entries()) {
    const given = answers[index] ?? [];
    const expected = rightAnswers[index] ?? [];
    if (isAsGood(given, expected)) continue;
    const difference = { question: question.ask, given, expected };
    return { topic, scenario, questions: [question], difference };
  }
  return undefined;
}

/** Takes things away from a failed case, for as long as what is left fails too. */
async function shrink(failed: FailedCase, candidate: Candidate, model: Model): Promise<FailedCase> {
  try {
    for (const scenario of smallerScenarios(failed)) {
      const smaller = await tryCase({ ...failed, scenario }, candidate, model);
      if (smaller) return await shrink(smaller, candidate, model);
    }
  } catch (error) {
    // The score is settled by now, so an engine that stops here only gets a larger example.
    if (!(error instanceof Stopped)) throw error;
  }
  return failed;
}

function scoresOf({ topics, cases }: CaseSet, passed: readonly TopicCase[]): TopicScore[] {
  return topics.map((topic) => ({
    topic,
    passed: passed.filter((each) => each.topic === topic).length,
    cases: cases.filter((each) => each.topic === topic).length,
  }));
}

/** The marks of an engine that has passed no case, for this reason. */
export function noMarks(set: CaseSet, reason: string): Marks {
  return { topics: scoresOf(set, []), stopped: reason, smallest: undefined };
}

/** `onCase` is called after each of the set's cases. */
export async function mark(
  set: CaseSet,
  candidate: Candidate,
  model: Model,
  onCase?: () => void,
): Promise<Marks> {
  const passed: TopicCase[] = [];
  // Shrinking takes many simulations, so it is done for only one failure in each topic.
  const firstFailures = new Map<MarkedTopic, FailedCase>();
  for (const asked of set.cases) {
    const { topic, further } = asked;
    let { scenario } = asked;
    try {
      let failed = await tryCase(asked, candidate, model);
      if (!failed && further) {
        scenario = further.scenario;
        failed = await tryCase({ topic, ...further }, candidate, model);
      }
      if (!failed) passed.push(asked);
      else if (!firstFailures.has(topic)) firstFailures.set(topic, failed);
    } catch (error) {
      if (error instanceof Borrowed) return noMarks(set, error.message);
      if (!(error instanceof Stopped)) throw error;
      const smallest = { topic, scenario, questions: [], difference: undefined };
      return { topics: scoresOf(set, passed), stopped: error.message, smallest };
    }
    onCase?.();
  }

  const shrunk: FailedCase[] = [];
  for (const failed of firstFailures.values()) shrunk.push(await shrink(failed, candidate, model));
  const [smallest] = shrunk.toSorted((a, b) => bySize(a.scenario, b.scenario));
  return { topics: scoresOf(set, passed), stopped: undefined, smallest };
}
