import { ArmedStatements, probe, type Statement } from "../debugger/probe.ts";
import { formatStatement, modulesOf } from "../debugger/source.ts";
import type { Engine } from "../engine/engine.ts";
import type { Origin } from "../libc/stdio.ts";
import { doOneSlice, type ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { Simulation } from "../simulation/simulation.ts";
import { lineKey } from "../simulation/tables.ts";
import { type Direction, indexesWhere } from "./cursor.ts";
import type { RecordedSecond } from "./recorded-second.ts";

function keyOf(target: Statement | Origin): string {
  return "module" in target ? formatStatement(target) : lineKey(target);
}

/**
 * Breakpoints on source lines and on table lines. One on a table line stops where its job starts.
 */
export class Breakpoints {
  private readonly keys = new Set<string>();

  get empty(): boolean {
    return this.keys.size === 0;
  }

  has(target: Statement | Origin | undefined): boolean {
    return target !== undefined && this.keys.has(keyOf(target));
  }

  /** Returns whether it is now set. */
  toggle(target: Statement | Origin): boolean {
    if (this.has(target)) this.keys.delete(keyOf(target));
    else this.keys.add(keyOf(target));
    return this.has(target);
  }

  /** As plain data, which `restore` takes. */
  list(): string[] {
    return [...this.keys];
  }

  restore(list: readonly string[]): void {
    for (const key of list) this.keys.add(key);
  }

  /** The numbers of a recorded second's snapshots at which to stop. */
  stopsIn({ snapshots, jobs }: RecordedSecond): number[] {
    const atStatements = indexesWhere(snapshots, ({ stack }) => this.has(stack.at(-1)));
    const atJobs = jobs.filter(({ origin }) => this.has(origin)).map(({ snapshot }) => snapshot);
    return [...atStatements, ...atJobs];
  }

  /**
   * The nearest second strictly after, or before, `second` in which an engine meets a breakpoint. A
   * search forward gives up at `limit`.
   */
  *search(
    plan: Plan,
    engine: Engine,
    second: number,
    direction: Direction,
    limit: number,
  ): ProgressTask<number | undefined> {
    const simulation = new Simulation(plan, engine, { events: [] });
    const { machine } = simulation;
    let found: number | undefined;
    const hit = (): void => {
      if ((machine.elapsed - second) * direction > 0) found = machine.elapsed;
    };
    simulation.observe({
      jobStarted: ({ purpose }) => {
        if (this.has(purpose?.origin)) hit();
      },
    });

    // Forward, the first hit is the answer. Backward it is the last, so the run must go on.
    const end = direction > 0 ? limit : second;
    const isOver = (): boolean => simulation.next >= end || (direction > 0 && found !== undefined);
    const armed = new ArmedStatements(modulesOf(engine), (statement) => this.has(statement));
    while (!isOver()) {
      probe.during({ hit }, armed, () => doOneSlice(isOver, () => simulation.step()));
      yield machine.elapsed / end;
    }
    return found;
  }
}
