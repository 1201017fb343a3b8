/** What `mark` has found, for the formats to print. */
import type { Marks } from "../course/mark.ts";
import type { Likeness } from "../course/marking/likeness.ts";

export interface MarkedSubmission extends Marks {
  /** The submission as it was typed: a path, or a built-in engine's name. */
  readonly path: string;
  /** The name that its engine gives itself. */
  readonly name: string;
  readonly likeness: Likeness | undefined;
}

export interface MarkSheet {
  /** The model as it was typed, and its name. */
  readonly against: string;
  readonly model: string;
  readonly seed: string | undefined;
  readonly submissions: readonly MarkedSubmission[];
}

export function totalOf({ topics }: Marks): { passed: number; cases: number } {
  return {
    passed: topics.reduce((sum, { passed }) => sum + passed, 0),
    cases: topics.reduce((sum, { cases }) => sum + cases, 0),
  };
}
