import type { Process } from "../kernel/process.ts";
import { PID_LIMIT } from "../kernel/process-table.ts";

/** Works out which process is the daemon, and which others are running the engine's code. */
export class DaemonTracker {
  /** The process that is the daemon now. */
  current: Process | undefined = undefined;
  /** 1 for each pid that runs the engine's code. Every system call asks, so this is an array. */
  private readonly inEngine = new Uint8Array(PID_LIMIT);

  /** Whether the process is, or once was, the daemon or one of its threads. */
  isDaemon(process: Process): boolean {
    // `include` makes those processes stallable, and nothing else does.
    return process.stallable;
  }

  /** The daemon runs the engine's code, and so do its children until they call `exec`. */
  runsEngineCode(process: Process): boolean {
    return this.inEngine[process.pid] === 1;
  }

  /** Counts a process as part of the daemon. A scenario's `stall` then holds it up. */
  include(process: Process): void {
    process.stallable = true;
  }

  forked(parent: Process, child: Process): void {
    const inherited = this.runsEngineCode(parent);
    this.inEngine[child.pid] = inherited ? 1 : 0;
    if (inherited && child.leader) this.include(child);
  }

  /** A process that executes the engine's program is the daemon, unless there is one already. */
  executed(process: Process, isEngine: boolean): void {
    this.inEngine[process.pid] = isEngine ? 1 : 0;
    if (isEngine && !this.current) this.makeCurrent(process);
  }

  /** Returns whether this was the end of the daemon. */
  exited(process: Process): boolean {
    if (process !== this.current) return false;
    this.current = undefined;

    // A daemon goes into the background by forking, and then exiting before it has ever blocked.
    const leftAtOnce = process.call === "" && process.status === 0;
    const successor = process.children.find(
      (child) => this.runsEngineCode(child) && child.state !== "zombie" && !child.leader,
    );
    if (!leftAtOnce || !successor) return true;
    this.makeCurrent(successor);
    return false;
  }

  private makeCurrent(process: Process): void {
    this.current = process;
    this.include(process);
  }
}
