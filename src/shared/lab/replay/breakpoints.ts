import type { Engine } from "../../engine.ts";
import { Arming, probe, type Site } from "../../kernel/probe.ts";
import type { Origin } from "../../kernel/stdio.ts";
import type { Plan } from "../scenario/plan.ts";
import { Simulation } from "../simulation.ts";
import { formatSite, modulesOf } from "../source.ts";
import { lineKey } from "../tables.ts";
import type { Work } from "../work.ts";
import type { Burst } from "./record.ts";

/** Source lines, and table lines. One on a table line stops where its job starts. */
export class Breakpoints {
  private readonly keys = new Set<string>();

  get empty(): boolean {
    return this.keys.size === 0;
  }

  has(target: Site | Origin): boolean {
    return this.keys.has(this.keyOf(target));
  }

  /** Returns whether it is now set. */
  toggle(target: Site | Origin): boolean {
    const key = this.keyOf(target);
    return !this.keys.delete(key) && this.keys.add(key).has(key);
  }

  /** The steps of a recorded second at which to stop. */
  stopsIn({ steps, jobs }: Burst): number[] {
    const statements = steps.flatMap(({ stack }, index) =>
      stack.length > 0 && this.has(stack.at(-1) as Site) ? index : [],
    );
    return [...statements, ...jobs.filter(({ origin }) => this.has(origin)).map(({ step }) => step)];
  }

  /** The nearest second strictly beyond this one in which an engine meets a breakpoint, looking no further than `limit`. */
  *scan(plan: Plan, engine: Engine, second: number, direction: 1 | -1, limit: number): Work<number | undefined> {
    const simulation = new Simulation(plan, engine, { events: [] });
    const { machine } = simulation;
    const end = direction > 0 ? limit : second;
    let found: number | undefined;
    const meet = (): void => {
      if ((machine.elapsed - second) * direction > 0) found = machine.elapsed;
    };
    machine.observer = { jobStarted: ({ purpose }) => purpose && this.has(purpose.origin) && meet() };
    const arming = new Arming(modulesOf(engine), (site) => this.has(site));
    const goesOn = (): boolean => simulation.next < end && (direction < 0 || found === undefined);
    while (goesOn()) {
      probe.during({ enter: () => undefined, hit: meet }, arming, () => {
        for (let left = 2000; left > 0 && goesOn(); left--) simulation.step();
      });
      yield machine.elapsed / end;
    }
    return found;
  }

  private keyOf(target: Site | Origin): string {
    return "module" in target ? formatSite(target) : lineKey(target);
  }
}
