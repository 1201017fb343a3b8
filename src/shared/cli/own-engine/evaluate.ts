/** Runs a compiled engine's script. This file needs no compiler, so a sandbox can import it. */

import { createRequire, isBuiltin } from "node:module";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { SourceFile } from "../../engine/source-file.ts";
import { InputError } from "../../errors.ts";
import type { Program } from "../../libc/os.ts";
import {
  type Evaluation,
  type Exports,
  freshProgram,
  type ModuleScript,
  prepare,
} from "../../programs/module-script.ts";
import { withChecks } from "../../programs/slips.ts";
import { type CompiledEngine, LIBRARY, scriptName } from "./compiled.ts";

/** What a module describes if its default export is a `function*`. */
export interface OwnProgram {
  readonly name: string;
  readonly daemon: Program;
  readonly isProgram: true;
  readonly reload: (() => Program) | undefined;
}

const TAKES_OS = /^[^(]*\(os[,)]/;
const NO_DEFAULT_EXPORT =
  'has no default export: write "export default" before the engine, or before function* main(os)';
const NEEDS_STAR = "a program needs a star, and no async: write export default function* main(os)";

/** In a copied engine, `sourceFile("v7/cron.ts")` means the copy's file, and not the original. */
function withOwnPaths(library: object, { folder }: CompiledEngine): Exports {
  return {
    ...library,
    sourceFile: (path: string) => new SourceFile(folder + path),
    sourcePaths: (...paths: string[]) => paths.map((path) => folder + path),
  };
}

/** The URL that a name stands for, in the module whose URL is `from`. */
function locate(name: string, from: string): string {
  if (name.startsWith(".") || URL.canParse(name)) return new URL(name, from).href;
  return isBuiltin(name) ? `node:${name}` : pathToFileURL(createRequire(from).resolve(name)).href;
}

async function evaluationOf(compiled: CompiledEngine, library: Exports): Promise<Evaluation> {
  async function importModule(name: string): Promise<Exports> {
    return name === LIBRARY ? library : import(locate(name, compiled.url));
  }
  const imported: Exports[] = [];
  for (const name of compiled.imports) imported.push(await importModule(name));

  const script: ModuleScript = runInThisContext(compiled.script, {
    filename: scriptName(compiled),
  });
  const host = { $import: importModule, $locate: locate, require: createRequire(compiled.url) };
  return prepare(script, imported, host);
}

/**
 * The description that the module exports by default, unchecked: `completeEngine` does that.
 * `library` is what the module gets from "cronology". A default export that is a `function*` is a
 * program by itself, and is described by its file's name, with no `base`.
 */
export async function evaluateOwnEngine(
  compiled: CompiledEngine,
  library: object,
): Promise<unknown> {
  const ownLibrary = withOwnPaths(withChecks(library), compiled);
  const evaluate = await evaluationOf(compiled, ownLibrary);
  let exported: unknown;
  await evaluate((module) => {
    exported = module.default;
  });
  if (exported === undefined) throw new InputError(`${compiled.entry} ${NO_DEFAULT_EXPORT}`);
  if (typeof exported !== "function") return exported;
  if (exported.constructor.name !== "GeneratorFunction") {
    // Such a function is given the library, and is to return an engine.
    if (TAKES_OS.test(String(exported))) throw new InputError(`${compiled.entry}: ${NEEDS_STAR}`);
    return exported(ownLibrary);
  }
  return {
    name: basename(compiled.entry, extname(compiled.entry)),
    daemon: exported as Program,
    isProgram: true,
    reload: compiled.awaits ? undefined : (): Program => freshProgram(evaluate),
  } satisfies OwnProgram;
}
