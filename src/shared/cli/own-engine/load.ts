/** Loads an engine that the user wrote. */
import { withOwnSource } from "../../debugger/own-guide.ts";
import { completeEngine, type OwnEngine } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import type { Context } from "../context.ts";
import { blame } from "./blame.ts";
import type { CompiledEngine } from "./compiled.ts";
import { evaluateOwnEngine } from "./evaluate.ts";

const loaded: CompiledEngine[] = [];

/** Says where in the user's engine an error came from. Undefined if no such engine is loaded. */
export function blameOwnEngine(error: unknown): string | undefined {
  return blame(error, loaded);
}

/** A program by itself runs on the machine of the model engine, and may have an engine's name. */
function describeProgram({ name, daemon }: OwnEngine, context: Context): OwnEngine {
  const isTaken = context.engines.some((engine) => engine.name === name);
  return { name: isTaken ? `my-${name}` : name, daemon, base: context.modelEngine };
}

export async function loadOwnEngine(context: Context, path: string): Promise<Engine> {
  // The compiler is large, and most commands never need it.
  const { compileOwnEngine } = await import("./compile.ts");
  const compiled = await compileOwnEngine(path, { probes: true });
  loaded.push(compiled);

  const library = await context.library();
  const given = (await evaluateOwnEngine(compiled, library)) as OwnEngine & { isProgram?: true };
  try {
    const described = given?.isProgram ? describeProgram(given, context) : given;
    return withOwnSource(completeEngine(context.engines, described), compiled.files);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path}: its default export is wrong: ${error.problem}`);
  }
}
