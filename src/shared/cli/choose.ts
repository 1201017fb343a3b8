/** The -e option: engines by name or by a system that runs them, and a user's own by path. */
import type { Engine } from "../engine/engine.ts";
import { chooseBuiltIn, distinctEngines, enginesCalled } from "../input/engines.ts";
import type { Context } from "./context.ts";
import { splitList } from "./options.ts";
import { notify } from "./output.ts";
import { loadOwnEngine } from "./own-engine/load.ts";
import { isModulePath } from "./own-engine/paths.ts";

/** The user's own modules in a comma list. Only the command line may name one, never a scenario. */
export async function loadOwnModules(context: Context, list = ""): Promise<Engine[]> {
  const own: Engine[] = [];
  for (const path of splitList(list).filter(isModulePath))
    own.push(await loadOwnEngine(context, path));
  return own;
}

/** The engines of a comma list. With none, those in `fallback`, or else the first four. */
export async function chooseEngines(
  context: Context,
  list: string | undefined,
  fallback?: readonly string[],
  loaded?: readonly Engine[],
): Promise<Engine[]> {
  const own = loaded ?? (await loadOwnModules(context, list));
  const surroundings = { engines: context.engines, programs: context.programs, own, notify };
  if (list === undefined) return chooseBuiltIn(fallback, surroundings);

  const modules = own.values();
  const names = splitList(list).filter((each) => each !== "");
  const chosen = names.flatMap((name) =>
    isModulePath(name) ? modules.next().value : enginesCalled(name, surroundings),
  );
  return distinctEngines(chosen as Engine[]);
}
