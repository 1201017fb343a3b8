/** The library. docs/library.md is its manual. */
import { engines } from "./engines.ts";
import { completeEngine, findEngine, type OwnEngine } from "./shared/engine/choose.ts";
import type { Engine } from "./shared/engine/engine.ts";
import { planScenario } from "./shared/scenario/plan.ts";
import type { Scenario } from "./shared/scenario/types.ts";
import type { Event, EventType } from "./shared/simulation/events.ts";
import { eventsOf } from "./shared/simulation/simulation.ts";

export { InputError } from "./shared/errors.ts";
export type * from "./shared/scenario/types.ts";
export type * from "./shared/simulation/events.ts";
export * from "./shared/unix.ts";
export { engines, type OwnEngine };

export interface SimulateOptions {
  /** The types of event wanted. Asking for fewer makes a long run faster. The default is all. */
  readonly events?: readonly EventType[];
}

/**
 * Runs a scenario on one engine. A bad scenario throws at once; the run itself is lazy, synchronous
 * and deterministic.
 */
export function simulate(
  scenario: Scenario,
  engine: string | Engine | OwnEngine,
  options: SimulateOptions = {},
): Generator<Event, void, void> {
  const chosen =
    typeof engine === "string" ? findEngine(engines, engine) : completeEngine(engines, engine);
  return eventsOf(planScenario(scenario), chosen, options.events);
}
