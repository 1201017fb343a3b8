/** A user's module, once it has been compiled into a function that can evaluate it many times. */

import { guard } from "../debugger/guard.ts";
import { withOwnSource } from "../debugger/own-guide.ts";
import { probe } from "../debugger/probe.ts";
import type { Engine } from "../engine/engine.ts";
import { engineOfProgram } from "../engine/own-engine.ts";
import { unknown } from "../errors.ts";
import type { Program } from "../libc/os.ts";
import * as unix from "../unix.ts";
import { HOST_GLOBALS } from "./host-globals.ts";
import type { PackedProgram } from "./packed-program.ts";
import { withChecks } from "./slips.ts";

export type Exports = Readonly<Record<string, unknown>>;

/** Evaluates the module afresh. It returns a promise only if the module uses `await`. */
export type Evaluation = (exportTo: (module: Exports) => void) => Promise<void> | undefined;

/** It is given the module's imports, and all else that the compiler has made the module use. */
export type ModuleScript = (given: object) => Evaluation;

function requireNames(module: Exports, from: string, names: readonly string[]): void {
  const missing = names.find((name) => !(name in module));
  if (missing === undefined) return;
  throw new Error(`in the import from ${from}, ${unknown("name", missing, Object.keys(module))}`);
}

/** `host` is what the module can use only on the user's computer, such as `require`. */
export function prepare(script: ModuleScript, imported: readonly Exports[], host = {}): Evaluation {
  const ours = { $imported: imported, $requireNames: requireNames, $probe: probe, $guard: guard };
  return script({ ...ours, ...HOST_GLOBALS, ...host });
}

/** The module's default export, with variables of its own. */
export function freshProgram(evaluate: Evaluation): Program {
  let program: unknown;
  evaluate((module) => {
    program = module.default;
  });
  return program as Program;
}

/** `base` is the engine on whose machine it runs. */
export function unpackProgram(packed: PackedProgram, base: Engine): Engine {
  const evaluate = prepare(packed.script, Array(packed.importCount).fill(withChecks(unix)));
  const reload = (): Program => freshProgram(evaluate);
  return withOwnSource(engineOfProgram(packed.name, reload(), reload, base), packed.files);
}
