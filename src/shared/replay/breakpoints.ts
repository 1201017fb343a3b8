import { Arming, probe, type Statement } from "../debugger/probe.ts";
import { formatStatement, modulesOf } from "../debugger/source.ts";
import type { Engine } from "../engine/engine.ts";
import type { Origin } from "../libc/stdio.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { Simulation } from "../simulation/simulation.ts";
import { lineKey } from "../simulation/tables.ts";
import type { RecordedSecond } from "./recorded-second.ts";

/** Source lines, and table lines. One on a table line stops where its job starts. */
export class Breakpoints {
  private readonly keys = new Set<string>();

  get empty(): boolean {
    return this.keys.size === 0;
  }

  has(target: Statement | Origin): boolean {
    return this.keys.has(this.keyOf(target));
  }

  /** Returns whether it is now set. */
  toggle(target: Statement | Origin): boolean {
    const key = this.keyOf(target);
    return !this.keys.delete(key) && this.keys.add(key).has(key);
  }

  /** The steps of a recorded second at which to stop. */
  stopsIn({ steps, jobs }: RecordedSecond): number[] {
    const statements = steps.flatMap(({ stack }, index) =>
      stack.length > 0 && this.has(stack.at(-1) as Statement) ? index : [],
    );
    return [
      ...statements,
      ...jobs.filter(({ origin }) => this.has(origin)).map(({ step }) => step),
    ];
  }

  /** The nearest second strictly beyond this one in which an engine meets a breakpoint, looking no further than `limit`. */
  *scan(
    plan: Plan,
    engine: Engine,
    second: number,
    direction: 1 | -1,
    limit: number,
  ): ProgressTask<number | undefined> {
    const simulation = new Simulation(plan, engine, { events: [] });
    const { machine } = simulation;
    const end = direction > 0 ? limit : second;
    let found: number | undefined;
    const meet = (): void => {
      if ((machine.elapsed - second) * direction > 0) found = machine.elapsed;
    };
    simulation.observe({
      jobStarted: ({ purpose }) => purpose && this.has(purpose.origin) && meet(),
    });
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

  private keyOf(target: Statement | Origin): string {
    return "module" in target ? formatStatement(target) : lineKey(target);
  }
}
