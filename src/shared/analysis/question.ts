import { InputError } from "../errors.ts";
import { minuteAt } from "../scenario/find-time.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Question } from "./why.ts";

/** A question as the user puts it. */
export interface TypedQuestion {
  readonly line?: number | undefined;
  readonly at?: string | undefined;
  readonly table?: string | undefined;
}

/** The question that --line, --at and --table ask. */
export function questionOf(plan: Plan, { line, at, table }: TypedQuestion): Question {
  const isLineNumber = line !== undefined && Number.isInteger(line) && line >= 1;
  if (!isLineNumber || at === undefined) {
    throw new InputError("give the line's number with --line, and the time with --at");
  }
  return { table, line, minute: minuteAt(plan, at, 0) };
}
