/** Loads an engine that the user wrote. */

import { withOwnSource } from "../../debugger/own-guide.ts";
import { findEngine } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { completeEngine, engineOfProgram, type OwnEngine } from "../../engine/own-engine.ts";
import { InputError } from "../../errors.ts";
import type { PackedProgram } from "../../programs/packed-program.ts";
import type { Context } from "../context.ts";
import { blameErrorsWith } from "../exit.ts";
import { blame } from "./blame.ts";
import type { CompiledEngine } from "./compiled.ts";
import { LIBRARY } from "./compiled.ts";
import type { OwnProgram } from "./evaluate.ts";
import { evaluateOwnEngine } from "./evaluate.ts";

export type ModuleContext = Pick<Context, "engines" | "modelEngine" | "library">;

/** The machine on which a program runs by itself. It has no tables. */
export const PROGRAM_MACHINE = { start: "2001-01-20T12:00:00", duration: "10m" } as const;

const loaded: CompiledEngine[] = [];
/** By script, so that a module which is named twice is one engine. */
const evaluated = new Map<string, Engine>();

/** Says where in the user's engine an error came from. Undefined if no such engine is loaded. */
export function blameOwnEngine(error: unknown): string | undefined {
  return blame(error, loaded);
}

/** A program by itself runs on the machine of the model engine, and may have an engine's name. */
function engineOf(
  { name, daemon, reload }: OwnProgram,
  { engines, modelEngine }: ModuleContext,
): Engine {
  const isTaken = engines.some((engine) => engine.name === name);
  const base = findEngine(engines, modelEngine);
  return engineOfProgram(isTaken ? `my-${name}` : name, daemon, reload, base);
}

/** A user's program, as it goes into a page. It is undefined for one of our own. */
export function packedForPage(engine: Engine): PackedProgram<string> | undefined {
  const compiled = loaded.find(({ script }) => evaluated.get(script) === engine);
  if (!compiled) return undefined;
  const { entry, imports, awaits, files, script } = compiled;
  if (!engine.program) {
    throw new InputError(
      `${entry} is your own engine, and a page runs only the built-in ones: ` +
        '"cronology engines" lists them',
    );
  }
  if (awaits || imports.some((name) => name !== LIBRARY)) {
    throw new InputError(`${entry} cannot run in a page, since it uses await or imports a package`);
  }
  return { name: engine.name, files, importCount: imports.length, script };
}

export async function loadOwnEngine(context: ModuleContext, path: string): Promise<Engine> {
  // The compiler is large, and most commands never need it.
  const { compileOwnEngine } = await import("./compile.ts");
  const compiled = await compileOwnEngine(path, { probes: true });
  const known = evaluated.get(compiled.script);
  if (known) return known;
  loaded.push(compiled);
  blameErrorsWith(blameOwnEngine);

  const library = await context.library();
  const given = (await evaluateOwnEngine(compiled, library)) as OwnEngine & OwnProgram;
  try {
    const engine = given?.isProgram
      ? engineOf(given, context)
      : completeEngine(context.engines, given);
    const withSource = withOwnSource({ ...engine, isUsersOwn: true }, compiled.files);
    evaluated.set(compiled.script, withSource);
    return withSource;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path}: its default export is wrong: ${error.problem}`);
  }
}
