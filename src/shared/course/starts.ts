import type { Engine } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";
import { zoneAt } from "../scenario/planned-clock.ts";
import type { JobEvent } from "../simulation/events.ts";
import { eventsOf } from "../simulation/simulation.ts";

/** A job's start, as a student would write it down. */
export interface Start {
  readonly command: string;
  /** Seconds on the wall clock. */
  readonly wall: number;
}

/** Returns a function that gives the start for each job event of a run of this plan. */
export function startReader(plan: Plan): (event: JobEvent) => Start {
  const zoneInForce = zoneAt(plan);
  return ({ command, elapsed, clock }) => ({
    command: command.trim(),
    wall: zoneInForce(elapsed).wall(clock),
  });
}

/** Simulates a plan on one engine, and lists the jobs that start, in order. */
export function startsOf(plan: Plan, engine: Engine): Start[] {
  const events = [...eventsOf(plan, engine, ["job"])];
  return events.filter((event) => event.type === "job").map(startReader(plan));
}
