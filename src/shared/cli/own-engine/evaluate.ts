/** Runs a compiled engine's script. This file needs no compiler, so a sandbox can import it. */
import { createRequire, isBuiltin } from "node:module";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { guard } from "../../debugger/guard.ts";
import { probe } from "../../debugger/probe.ts";
import { SourceFile } from "../../engine/source-file.ts";
import { InputError, unknown } from "../../errors.ts";
import { type CompiledEngine, LIBRARY, scriptName } from "./compiled.ts";

type Exports = Readonly<Record<string, unknown>>;

/** The function that script.ts writes. */
type Script = (surroundings: object) => Promise<void>;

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

async function runScript(compiled: CompiledEngine, library: Exports): Promise<Exports> {
  async function importModule(name: string): Promise<Exports> {
    return name === LIBRARY ? library : import(locate(name, compiled.url));
  }

  async function importName(from: string, name: string): Promise<unknown> {
    const module = await importModule(from);
    if (name in module) return module[name];
    const problem = unknown("name", name, Object.keys(module));
    throw new InputError(`${compiled.entry}: in the import from ${from}, ${problem}`);
  }

  let exported: Exports = {};
  const script: Script = runInThisContext(compiled.script, { filename: scriptName(compiled) });
  await script({
    $import: importModule,
    $importName: importName,
    $export: (module: Exports) => {
      exported = module;
    },
    $locate: locate,
    $probe: probe,
    $guard: guard,
    require: createRequire(compiled.url),
  });
  return exported;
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
  const { default: exported } = await runScript(compiled, ownLibrary);
  if (typeof exported !== "function") return exported;
  if (exported.constructor.name !== "GeneratorFunction") return exported(ownLibrary);
  const name = basename(compiled.entry, extname(compiled.entry));
  return { name, daemon: exported, isProgram: true };
}
