/**
 * Release 0.1.0 named a statement by its function and the way that its code began. A lesson that
 * does so is brought up to date when it is read.
 */
import { lineage } from "../debugger/source.ts";
import { stepNames } from "../debugger/steps.ts";
import type { Engine } from "../engine/engine.ts";

export interface MigratedStatement {
  /** The names to stop at. There are several if the code could be that of several steps. */
  readonly steps: readonly string[];
  /** What to tell the user, if the stop is no longer exactly where it was. */
  readonly notice?: string;
}

export function migrateStatement(engine: Engine, statement: readonly string[]): MigratedStatement {
  const [name = "", start = ""] = statement;
  const steps = lineage(engine)
    .flatMap(({ guide }) => guide.formerStatements)
    .filter(({ functionName, code }) => functionName === name && code.startsWith(start))
    .map(({ step }) => step.name);
  if (steps.length > 0) return { steps };

  const mend = `To choose a step, see "cronology source ${engine.name}" and write step: NAME`;
  if (stepNames(engine).includes(name)) {
    const problem = `no step of ${name} begins with "${start}", so the stop is at its start`;
    return { steps: [name], notice: `${problem}. ${mend}` };
  }
  const notice = `${engine.name} has no function ${name}, so the stop is at its time. ${mend}`;
  return { steps: [], notice };
}
