/** The -e option: engines by name or by a system that runs them, and a user's own by path. */
import { defaultEngines, engineOfSystem, findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import type { Context } from "./context.ts";
import { splitList } from "./options.ts";
import { notify } from "./output.ts";
import { loadOwnEngine } from "./own-engine/load.ts";
import { isModulePath } from "./own-engine/paths.ts";

function builtInEngines({ engines }: Context, name: string): readonly Engine[] {
  if (name.toLowerCase() === "all") return engines;
  const engine = engineOfSystem(engines, name);
  if (!engine) return [findEngine(engines, name)];
  notify(`${name} is simulated by the engine ${engine.name}, which is the cron that it ships`);
  return [engine];
}

/** Drops repeats, and refuses two different engines that have one name. */
function distinct(engines: readonly Engine[]): Engine[] {
  const byName = new Map<string, Engine>();
  for (const engine of engines) {
    const namesake = byName.get(engine.name);
    if (namesake !== undefined && namesake !== engine) {
      throw new InputError(`two engines are called ${engine.name}: give yours another name`);
    }
    byName.set(engine.name, engine);
  }
  return [...byName.values()];
}

/** The engines of a comma list. With none, those in `fallback`, or else the first four. */
export async function chooseEngines(
  context: Context,
  list: string | undefined,
  fallback?: readonly string[],
): Promise<Engine[]> {
  const names = list === undefined ? fallback : splitList(list).filter((name) => name !== "");
  if (names === undefined) return defaultEngines(context.engines);
  if (names.length === 0) throw new InputError("name at least one engine, or all");

  // Only the command line may name a module. Otherwise a scenario could run code on the host.
  const mayLoadModules = list !== undefined;
  const chosen: Engine[] = [];
  for (const name of names) {
    if (mayLoadModules && isModulePath(name)) chosen.push(await loadOwnEngine(context, name));
    else chosen.push(...builtInEngines(context, name));
  }
  return distinct(chosen);
}
