/**
 * The library's `explore`. A program is named by its file, since its module is loaded many times.
 */
import { fileURLToPath } from "node:url";
import { type ExploreResult, Search } from "../../analysis/races/explore.ts";
import { InputError } from "../../errors.ts";
import { finish } from "../../progress.ts";
import { planScenario } from "../../scenario/plan.ts";
import { blameOwnEngine, loadOwnEngine, type ModuleContext, PROGRAM_MACHINE } from "./load.ts";

export async function exploreFile(
  context: ModuleContext,
  file: string | URL,
  duration: string = PROGRAM_MACHINE.duration,
): Promise<ExploreResult> {
  const path = file instanceof URL ? fileURLToPath(file) : file;
  const plan = planScenario({ ...PROGRAM_MACHINE, duration });
  try {
    const engine = await loadOwnEngine(context, path);
    if (!engine.program) throw new InputError(`${path} does not export a function* by default`);
    return finish(new Search(plan, engine).run());
  } catch (error) {
    const message = error instanceof InputError ? undefined : blameOwnEngine(error);
    throw message === undefined ? error : new InputError(message);
  }
}
