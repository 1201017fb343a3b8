/**
 * One case of a marking: a scenario, and questions about what happens in it. A question asks only
 * what somebody on the machine could find out, and never which calls the daemon made.
 */
import type { Scenario } from "../../scenario/types.ts";

/** Jobs leave their findings in this directory, in which every user may write. */
export const FINDINGS = "/tmp/";

/** What is looked at, to answer a question. */
export type Measure =
  /** The jobs that start, each with its minute. */
  | { readonly kind: "starts" }
  /** The real user of each job that leaves a finding. */
  | { readonly kind: "real-users" }
  /** The lines of a file, at the end. */
  | { readonly kind: "file"; readonly path: string }
  /** Each message's recipient, and which of these lines it holds. Its other text is not judged. */
  | { readonly kind: "mail"; readonly lines: readonly string[] }
  /** The messages that have no `Subject:` line. */
  | { readonly kind: "mail-without-subject" }
  /** The zombies that there are at the end. */
  | { readonly kind: "zombies" }
  /** How many more there are at the end than in the elapsed second `since`. */
  | { readonly kind: "more-processes" | "more-descriptors"; readonly since: number }
  /** The most descriptors above 2 that a job which leaves a finding is started with. */
  | { readonly kind: "inherited-descriptors" };

export type CaseQuestion = Measure & {
  /** The question, as it is put to a student. */
  readonly ask: string;
};

export interface Case {
  readonly scenario: Scenario;
  readonly questions: readonly CaseQuestion[];
  /** The elapsed second after which the questions are put. The default is the end of the run. */
  readonly until?: number | undefined;
  /** A second case that must be passed too, for the same mark. */
  readonly further?: Case;
}

/** A list of things seen, or a count of things wasted. */
export type Observation = readonly string[] | number;

/** A list must be the same as the model's. A count may be lower, since nobody need copy a leak. */
export function isAsGood(given: Observation, expected: Observation): boolean {
  if (typeof given === "number" && typeof expected === "number") return given <= expected;
  return JSON.stringify(given) === JSON.stringify(expected);
}
