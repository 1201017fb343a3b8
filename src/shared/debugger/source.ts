/** An engine's source: its own files, and what it keeps of its ancestors'. */
import type { Engine } from "../engine/engine.ts";
import type { Definition } from "./listing.ts";
import { type ProbedModule, probe, type Statement } from "./probe.ts";

/** A top-level declaration, and where it stands. */
export interface Declared {
  readonly module: ProbedModule;
  readonly definition: Definition;
}

/** The engine, then its parent, and so on. */
export function lineage(engine: Engine): Engine[] {
  return engine.parent ? [engine, ...lineage(engine.parent)] : [engine];
}

function ownModules({ guide }: Engine): ProbedModule[] {
  return guide.files.flatMap((file) => probe.moduleOf(file) ?? []);
}

/** Every file that the engine may run, its own first, in reading order. */
export function modulesOf(engine: Engine): ProbedModule[] {
  return lineage(engine).flatMap(ownModules);
}

export function statementsOf(engine: Engine): Statement[] {
  return modulesOf(engine).flatMap((module) => module.listing.statements);
}

/** The declarations in force: its own, then its parent's that it has not replaced or dropped. */
export function declarationsOf(engine: Engine): Declared[] {
  const own = ownModules(engine).flatMap((module) =>
    module.listing.definitions.map((definition) => ({ module, definition })),
  );
  if (!engine.parent) return own;
  const replaced = new Set(own.map(({ definition }) => definition.name));
  const dropped = new Set<string>(engine.guide.drops);
  const inherited = declarationsOf(engine.parent).filter(
    ({ module, definition }) => !replaced.has(definition.name) && !dropped.has(module.file),
  );
  return [...own, ...inherited];
}

/** `vixie/cron.ts:27`. */
export function formatStatement({ module, line }: Statement): string {
  return `${module.file}:${line}`;
}
