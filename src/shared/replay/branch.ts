import type { Engine } from "../engine/engine.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import type { ScenarioEvent } from "../scenario/types.ts";
import { EngineReplay } from "./engine-replay.ts";
import { TimelineIndex } from "./timeline-index.ts";

/** An event that the user added in the stepper. */
export interface AddedEvent {
  readonly elapsed: number;
  readonly event: ScenarioEvent;
}

/** One way for a scenario to go: with some events added, and on some engines. */
export class Branch {
  readonly plan: Plan;
  readonly replays: readonly EngineReplay[];
  private index: TimelineIndex | undefined = undefined;

  constructor(
    base: Plan,
    readonly engines: readonly Engine[],
    readonly added: readonly AddedEvent[],
  ) {
    const { scenario } = base;
    const events = [...(scenario.events ?? []), ...added.map(({ event }) => event)];
    this.plan = added.length === 0 ? base : planScenario({ ...scenario, events });
    this.replays = engines.map((engine) => new EngineReplay(this.plan, engine));
  }

  get timeline(): TimelineIndex {
    this.index ??= new TimelineIndex(this.plan, this.engines);
    return this.index;
  }
}
