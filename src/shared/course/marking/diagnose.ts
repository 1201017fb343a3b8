/** Finds when a failed case went wrong, and how. The score is settled before any of this runs. */
import { planScenario } from "../../scenario/plan.ts";
import { MINUTE } from "../../time/calendar.ts";
import { cutShort } from "../../words.ts";
import { type Candidate, type Marks, type Model, Stopped, tryCase } from "../mark.ts";
import type { Fault, FaultSearch } from "./faults.ts";
import type { TopicCase } from "./topics.ts";

const MOST_FAULTS = 4;
const LONGEST_FAULT = 300;

export type FaultFinder = (search: FaultSearch) => Promise<readonly Fault[]>;

/** The times are elapsed seconds. */
export interface Diagnosis {
  readonly faults: readonly string[];
  /** At the start of this second, both engines have done what differs. */
  readonly shownAt: number;
  /** The period whose system calls explain it. */
  readonly traceFrom: number;
  readonly traceTo: number;
}

/**
 * Bisects the run, to find a second in which the answers begin to differ. Some daemons start their
 * jobs a second after the minute, so a difference counts only if it is still there a second later.
 */
async function findDifference(failed: TopicCase, candidate: Candidate, model: Model) {
  const differs = (until: number) => tryCase({ ...failed, until }, candidate, model);
  let agreed = -1;
  let differed = planScenario(failed.scenario).duration - 1;
  while (differed - agreed > 1) {
    const middle = Math.floor((agreed + differed) / 2);
    if ((await differs(middle)) && (await differs(middle + 1))) differed = middle;
    else agreed = middle;
  }
  return differed;
}

/** Undefined if no answer was wrong, or if the engine can be run no more. */
export async function diagnose(
  { smallest }: Marks,
  candidate: Candidate,
  model: Model,
  findFaults: FaultFinder,
): Promise<Diagnosis | undefined> {
  const [question] = smallest?.questions ?? [];
  if (!smallest || !question) return undefined;
  const { topic, scenario } = smallest;
  const { duration } = planScenario(scenario);
  try {
    const until = (await findDifference(smallest, candidate, model)) + 1;
    const faults = (await findFaults({ topic, scenario, question, until })).slice(0, MOST_FAULTS);
    const traceTo = Math.min(faults[0]?.elapsed ?? until, duration);
    return {
      faults: faults.map(({ text }) => cutShort(text, LONGEST_FAULT)),
      shownAt: Math.min(until + 1, duration),
      traceFrom: faults.length > 0 ? traceTo : Math.max(0, traceTo - MINUTE),
      traceTo,
    };
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}
