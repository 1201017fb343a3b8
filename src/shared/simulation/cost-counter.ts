import type { Process } from "../kernel/process.ts";
import { type Costs, noCosts } from "./events.ts";

/** Counts what a daemon costs. It is told only of the processes that run the engine's code. */
export class CostCounter {
  readonly costs: Costs = noCosts();

  woke(): void {
    this.costs.wakeups++;
  }

  /** Returns the count so far. */
  systemCall(): number {
    this.costs.syscalls++;
    return this.costs.syscalls;
  }

  forked(child: Process): void {
    const isThread = child.leader !== undefined;
    if (!isThread) this.costs.forks++;
  }

  parsed(): void {
    this.costs.parsed++;
  }

  compared(entries: number): void {
    this.costs.compared += entries;
  }
}
