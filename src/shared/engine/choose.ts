/** Choosing an engine, and completing the description of one that a user wrote. */

import { InputError, nearest, unknown } from "../errors.ts";
import type { Program } from "../libc/os.ts";
import type { Engine } from "./engine.ts";
import type { Guide } from "./guide.ts";
import { labelOf } from "./label.ts";

/** A daemon, and the engine whose paths, parser, crontab(1) and at(1) it borrows. */
export interface OwnEngine {
  readonly name: string;
  readonly daemon: Program;
  readonly base: string;
}

/** With no source to show, the stepper goes from one system call to the next. */
const NO_GUIDE: Guide = {
  files: [],
  outline: [],
  remarks: [],
  formerStatements: [],
  watch: [],
  units: [],
  draw: () => undefined,
};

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
  const engine = engines.find((each) => each.name === name.trim().toLowerCase());
  if (engine) return engine;
  throw new InputError(adviceOn(engines, name));
}

/** `given` may come from plain JavaScript, so nothing is assumed about it. */
export function completeEngine(engines: readonly Engine[], given: Engine | OwnEngine): Engine {
  if (typeof given?.name !== "string" || typeof given.daemon !== "function") {
    throw new InputError("an engine is an object with a name, a base and a daemon function");
  }
  if ("layout" in given) return given;
  const { name, daemon, base } = given;
  if (typeof base !== "string") {
    throw new InputError(
      `the engine ${name} needs a base: the name of the engine whose tables it reads`,
    );
  }
  const { layout, crontab, at, read, traps, extensions } = findEngine(engines, base);
  const borrowed = { layout, crontab, at, read, traps, extensions };
  return { name, daemon, year: undefined, summary: "Your own", guide: NO_GUIDE, ...borrowed };
}
