/** From the name of a step to its statement. */
import type { Engine } from "../engine/engine.ts";
import type { Remark, Step } from "../engine/guide.ts";
import { probe, type Statement } from "./probe.ts";
import { statementsOf } from "./source.ts";

/** The statement that a step names. The build has checked that there is one. */
export function statementOf({ file, name }: Step): Statement | undefined {
  return probe.moduleOf(file)?.listing.statements.find(({ step }) => step === name);
}

/**
 * The statements that a lesson means by a name: the step of that name, or else the first statement
 * of the function of that name. There are several where a descendant has its own version of one.
 */
export function statementsNamed(engine: Engine, name: string): Statement[] {
  const statements = statementsOf(engine);
  const steps = statements.filter(({ step }) => step?.toLowerCase() === name.toLowerCase());
  if (steps.length > 0) return steps;
  return statements.filter((statement, index) => {
    const previous = statements[index - 1];
    const opensFunction =
      previous?.function !== statement.function || previous.module !== statement.module;
    return statement.function === name && opensFunction;
  });
}

/** Every name that `statementsNamed` knows: the steps, and then the functions. */
export function stepNames(engine: Engine): string[] {
  const statements = statementsOf(engine);
  const steps = statements.flatMap(({ step }) => step ?? []);
  return [...new Set([...steps, ...statements.map((statement) => statement.function)])];
}

/** An engine's remarks, each under the statement that it is about. */
export function remarksOf({ guide }: Engine): ReadonlyMap<Statement | undefined, Remark> {
  return new Map(guide.remarks.map((remark) => [statementOf(remark.step), remark]));
}
