/** Built-in engines, by name or by a system that runs them. */

import { defaultEngines, engineOfSystem, findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import type { Surroundings } from "./source.ts";
import { nameableIn } from "./source.ts";

type EngineSurroundings = Omit<Surroundings, "now" | "zoneName">;

export function enginesCalled(name: string, surroundings: EngineSurroundings): readonly Engine[] {
  const { engines, notify } = surroundings;
  if (name.toLowerCase() === "all") return engines;
  const engine = engineOfSystem(engines, name);
  if (!engine) return [findEngine(nameableIn(surroundings), name)];
  const { year, onItsSystems } = engine;
  const parts = [
    `${name} is simulated by the engine ${engine.name}, of ${year}`,
    onItsSystems?.notice,
  ];
  notify(parts.filter(Boolean).join(", "));
  return [onItsSystems ? { ...engine, sh: onItsSystems.sh } : engine];
}

/** Drops repeats. Refuses an empty list, and two different engines that have one name. */
export function distinctEngines(engines: readonly Engine[]): Engine[] {
  if (engines.length === 0) throw new InputError("name at least one engine, or all");
  const byName = new Map<string, Engine>();
  for (const engine of engines) {
    const namesake = byName.get(engine.name);
    if (namesake !== undefined && namesake.daemon !== engine.daemon) {
      throw new InputError(`two engines are called ${engine.name}: give yours another name`);
    }
    // In `-e rhel,all`, the system that was named says more than `all` does.
    if (!namesake?.sh) byName.set(engine.name, engine);
  }
  return [...byName.values()];
}

/** The engines with these names, or else the first four. A name is never taken for a path. */
export function chooseBuiltIn(
  names: readonly string[] | undefined,
  surroundings: EngineSurroundings,
): Engine[] {
  if (names === undefined) return defaultEngines(surroundings.engines);
  return distinctEngines(names.flatMap((name) => enginesCalled(name, surroundings)));
}
