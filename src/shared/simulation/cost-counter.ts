import type { Process } from "../kernel/process.ts";
import type { DaemonTracker } from "./daemon-tracker.ts";
import { type Costs, noCosts } from "./events.ts";

/** Counts the work of the engine's code. What jobs and other commands do is not counted. */
export class CostCounter {
  readonly costs: Costs = noCosts();

  constructor(private readonly daemon: DaemonTracker) {}

  daemonWoke(): void {
    this.costs.wakeups++;
  }

  systemCall(process: Process): void {
    if (this.daemon.runsEngineCode(process)) this.costs.syscalls++;
  }

  forked(parent: Process, child: Process): void {
    const isThread = child.leader !== undefined;
    if (this.daemon.runsEngineCode(parent) && !isThread) this.costs.forks++;
  }

  parsed(process: Process): void {
    if (this.daemon.runsEngineCode(process)) this.costs.parsed++;
  }

  compared(process: Process, entries: number): void {
    if (this.daemon.runsEngineCode(process)) this.costs.compared += entries;
  }
}
