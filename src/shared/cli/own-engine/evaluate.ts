/** Runs a compiled engine's script. This file needs no compiler, so a sandbox can import it. */

import { createRequire, isBuiltin } from "node:module";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { guard } from "../../debugger/guard.ts";
import { probe } from "../../debugger/probe.ts";
import type { Engine } from "../../engine/engine.ts";
import { SourceFile } from "../../engine/source-file.ts";
import { unknown } from "../../errors.ts";
import type { Program } from "../../libc/os.ts";
import { HOST_GLOBALS } from "../../programs/host-globals.ts";
import { type CompiledEngine, LIBRARY, scriptName } from "./compiled.ts";

type Exports = Readonly<Record<string, unknown>>;

/** The two functions that compile.ts writes. */
type Script = (surroundings: object) => Promise<Evaluation>;
type Evaluation = (exportTo: (module: Exports) => void) => Promise<void> | undefined;

/** What a module describes if its default export is a `function*`. */
export interface OwnProgram {
  readonly name: string;
  readonly daemon: Program;
  readonly program: NonNullable<Engine["program"]>;
}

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

function requireNames(module: Exports, from: string, names: readonly string[]): void {
  const missing = names.find((name) => !(name in module));
  if (missing === undefined) return;
  throw new Error(`in the import from ${from}, ${unknown("name", missing, Object.keys(module))}`);
}

function prepare(compiled: CompiledEngine, library: Exports): Promise<Evaluation> {
  const script: Script = runInThisContext(compiled.script, { filename: scriptName(compiled) });
  return script({
    $import: (name: string) => (name === LIBRARY ? library : import(locate(name, compiled.url))),
    $requireNames: requireNames,
    $locate: locate,
    $probe: probe,
    $guard: guard,
    $hostGlobals: HOST_GLOBALS,
    require: createRequire(compiled.url),
  });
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
  const ownLibrary = withOwnPaths(library, compiled);
  const evaluate = await prepare(compiled, ownLibrary);
  let exported: unknown;
  function keep(module: Exports): void {
    exported = module.default;
  }
  function reload(): Program {
    evaluate(keep);
    return exported as Program;
  }

  await evaluate(keep);
  if (typeof exported !== "function") return exported;
  if (exported.constructor.name !== "GeneratorFunction") return exported(ownLibrary);
  return {
    name: basename(compiled.entry, extname(compiled.entry)),
    daemon: exported as Program,
    program: { reload: compiled.awaits ? undefined : reload },
  } satisfies OwnProgram;
}
