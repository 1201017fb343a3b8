import type { Engine } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";
import { zoneAt } from "../scenario/planned-clock.ts";
import { eventsOf } from "../simulation/simulation.ts";

/** A job's start, as a student would write it down. */
export interface Start {
  readonly command: string;
  /** Seconds on the wall clock. */
  readonly wall: number;
}

/** Simulates a plan on one engine, and lists the jobs that start, in order. */
export function startsOf(plan: Plan, engine: Engine): Start[] {
  const zoneInForce = zoneAt(plan);
  const starts: Start[] = [];
  for (const event of eventsOf(plan, engine, ["job"])) {
    if (event.type !== "job") continue;
    const wall = zoneInForce(event.elapsed).wall(event.clock);
    starts.push({ command: event.command.trim(), wall });
  }
  return starts;
}
