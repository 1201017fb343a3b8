/** Loads an engine that the user wrote. */

import { withOwnSource } from "../../debugger/own-guide.ts";
import type { Engine } from "../../engine/engine.ts";
import { completeEngine, type OwnEngine } from "../../engine/own-engine.ts";
import { InputError } from "../../errors.ts";
import type { Context } from "../context.ts";
import { blame } from "./blame.ts";
import type { CompiledEngine } from "./compiled.ts";
import type { OwnProgram } from "./evaluate.ts";
import { evaluateOwnEngine } from "./evaluate.ts";

const loaded: CompiledEngine[] = [];
/** By script, so that a module which is named twice is one engine. */
const evaluated = new Map<string, Engine>();

/** Says where in the user's engine an error came from. Undefined if no such engine is loaded. */
export function blameOwnEngine(error: unknown): string | undefined {
  return blame(error, loaded);
}

/** A program by itself runs on the machine of the model engine, and may have an engine's name. */
function engineOfProgram(
  { name, daemon, program }: OwnProgram,
  { engines, modelEngine }: Context,
): Engine {
  const isTaken = engines.some((engine) => engine.name === name);
  const described = { name: isTaken ? `my-${name}` : name, daemon, base: modelEngine };
  const engine = completeEngine(engines, described);
  const layout = { ...engine.layout, executable: `/usr/local/bin/${name}` };
  return { ...engine, layout, program, keepsIgnoredChildren: false };
}

export async function loadOwnEngine(context: Context, path: string): Promise<Engine> {
  // The compiler is large, and most commands never need it.
  const { compileOwnEngine } = await import("./compile.ts");
  const compiled = await compileOwnEngine(path, { probes: true });
  const known = evaluated.get(compiled.script);
  if (known) return known;
  loaded.push(compiled);

  const library = await context.library();
  const given = (await evaluateOwnEngine(compiled, library)) as OwnEngine & OwnProgram;
  try {
    const engine = given?.program
      ? engineOfProgram(given, context)
      : completeEngine(context.engines, given);
    const withSource = withOwnSource({ ...engine, isUsersOwn: true }, compiled.files);
    evaluated.set(compiled.script, withSource);
    return withSource;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path}: its default export is wrong: ${error.problem}`);
  }
}
