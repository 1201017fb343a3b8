import type { Engine } from "../engine/engine.ts";
import { type Plan, zoneAt } from "../scenario/plan.ts";
import { eventsOf } from "../simulation/simulation.ts";

/** A job's start, as a student would write it down. */
export interface Start {
  readonly command: string;
  /** Seconds on the wall clock. */
  readonly wall: number;
}

export function startsOf(plan: Plan, engine: Engine): Start[] {
  const zone = zoneAt(plan);
  return [...eventsOf(plan, engine, ["job"])].flatMap((event) =>
    event.type === "job"
      ? { command: event.command.trim(), wall: zone(event.elapsed).wall(event.clock) }
      : [],
  );
}
