/** An engine's source: its own files, and what it keeps of its ancestors'. */
import type { Engine } from "../engine/engine.ts";
import { type Definition, type ProbedModule, probe, type Statement } from "./probe.ts";

export interface Declared {
  readonly module: ProbedModule;
  readonly definition: Definition;
  /** The engine in whose folder it is. */
  readonly owner: Engine;
}

/** The engine, then its parent, and so on. */
export function lineage(engine: Engine): Engine[] {
  return [engine, ...(engine.parent ? lineage(engine.parent) : [])];
}

/** Every file that the engine may run, its own first, in reading order. */
export function modulesOf(engine: Engine): ProbedModule[] {
  const files = lineage(engine).flatMap(({ guide }) => guide.files);
  return files.flatMap((file) => probe.modules.find((module) => module.file === file) ?? []);
}

const sites = new WeakMap<Engine, Statement[]>();

export function statementsOf(engine: Engine): readonly Statement[] {
  if (!sites.has(engine))
    sites.set(
      engine,
      modulesOf(engine).flatMap((module) => module.listing.sites),
    );
  return sites.get(engine) as Statement[];
}

/** The declarations in an engine's own files. */
function ownDeclarations(owner: Engine): Declared[] {
  const modules = modulesOf(owner).filter(({ file }) => owner.guide.files.includes(file));
  return modules.flatMap((module) =>
    module.listing.definitions.map((definition) => ({ module, definition, owner })),
  );
}

/** The declarations in force: its own, then those of its parent's that it has neither replaced nor dropped. */
export function declarationsOf(engine: Engine): Declared[] {
  const own = ownDeclarations(engine);
  const gone = new Set([
    ...own.map(({ definition }) => definition.name),
    ...(engine.guide.drops ?? []),
  ]);
  const inherited = engine.parent ? declarationsOf(engine.parent) : [];
  return [
    ...own,
    ...inherited.filter(
      ({ module, definition }) => !gone.has(definition.name) && !gone.has(module.file),
    ),
  ];
}

/** `vixie/cron.ts:27`. */
export function formatStatement({ module, line }: Statement): string {
  return `${module.file}:${line}`;
}
