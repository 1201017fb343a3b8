/** Choosing an engine by its name, or by a system that runs it. */

import { InputError, nearest, unknown } from "../errors.ts";
import type { Engine } from "./engine.ts";
import { labelOf } from "./label.ts";

/** The engines that are compared when none is named. */
export function defaultEngines(engines: readonly Engine[]): Engine[] {
  return engines.slice(0, 4);
}

/** What does not tell one system from another: a version, punctuation, and the word Linux. */
const INCIDENTAL = /linux|[^a-z]/g;
/** The `OS` of a name such as `Pop!_OS`. */
const OS_SUFFIX = /[ _-]os\b/;

/** A system's name as engines list it. `Rocky Linux 9` becomes `rocky`. */
function systemName(typed: string): string {
  return typed.toLowerCase().replace(OS_SUFFIX, "").replace(INCIDENTAL, "");
}

/** The engine that is a system's cron, if the word names such a system. */
export function engineOfSystem(engines: readonly Engine[], word: string): Engine | undefined {
  return engines.find(({ systems }) => systems?.includes(systemName(word)));
}

/** Says what to choose, in place of a word that is no engine's name. */
function adviceOn(engines: readonly Engine[], word: string): string {
  const used = engineOfSystem(engines, word);
  if (used) return `${word} is a system, and not an engine: its cron is ${used.name}`;
  for (const engine of engines) {
    const scheduler = engine.nearestTo?.find(({ names }) => names.includes(systemName(word)));
    if (!scheduler) continue;
    return (
      `${scheduler.title} is not simulated: the nearest engine is ${labelOf(engine)} ` +
      `(-e ${engine.name}), whose answers may differ`
    );
  }
  const names = engines.map(({ name }) => name);
  const meant = nearest(word, [...names, ...engines.flatMap(({ systems }) => systems ?? [])]);
  return unknown("engine", word, meant ? [meant] : names);
}

export function findEngine(engines: readonly Engine[], name: string): Engine {
  const engine = engines.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  if (engine) return engine;
  throw new InputError(
    adviceOn(
      engines.filter(({ program }) => !program),
      name,
    ),
  );
}
