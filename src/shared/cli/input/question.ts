import type { Question } from "../../analysis/why.ts";
import { InputError } from "../../errors.ts";
import { minuteAt } from "../../scenario/find-time.ts";
import type { Plan } from "../../scenario/plan.ts";
import type { QuestionArguments } from "../options.ts";

/** The question that --line, --at and --table ask. */
export function questionOf(plan: Plan, { line, at, table }: QuestionArguments): Question {
  const isLineNumber = line !== undefined && Number.isInteger(line) && line >= 1;
  if (!isLineNumber || at === undefined) {
    throw new InputError("give the line's number with --line, and the time with --at");
  }
  return { table, line, minute: minuteAt(plan, at, 0) };
}
