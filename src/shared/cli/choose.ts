/** The -e option: engines by name or by a system that runs them, and a user's own by path. */
import type { Engine } from "../engine/engine.ts";
import { chooseBuiltIn, distinctEngines, enginesCalled } from "../input/engines.ts";
import type { Context } from "./context.ts";
import { splitList } from "./options.ts";
import { notify } from "./output.ts";
import { loadOwnEngine } from "./own-engine/load.ts";
import { isModulePath } from "./own-engine/paths.ts";

/** The engines of a comma list. With none, those in `fallback`, or else the first four. */
export async function chooseEngines(
  context: Context,
  list: string | undefined,
  fallback?: readonly string[],
): Promise<Engine[]> {
  const surroundings = { engines: context.engines, notify };
  // Only the command line may name a module. Otherwise a scenario could run code on the host.
  if (list === undefined) return chooseBuiltIn(fallback, surroundings);

  const chosen: Engine[] = [];
  for (const name of splitList(list).filter((each) => each !== "")) {
    if (isModulePath(name)) chosen.push(await loadOwnEngine(context, name));
    else chosen.push(...enginesCalled(name, surroundings));
  }
  return distinctEngines(chosen);
}
