import { LIMITS } from "../limits.ts";
import type { Machine } from "./machine.ts";
import { blankProcess, type Process } from "./process.ts";

export const INIT_PID = 1;
export const FIRST_PID = 100;
/** Every pid is less than this. */
export const PID_LIMIT = 32_768;

/** All the processes. They form one tree, with init at its root, and each has a pid of its own. */
export class ProcessTable {
  /** Process 1. It runs no code here: exit.ts does its waiting for it. */
  readonly init: Process;
  /** `fork` fails before this elapsed second, as it does when memory is short. */
  forksFailUntil = 0;
  /** 1 for each pid that is in use. */
  private readonly taken = new Uint8Array(PID_LIMIT);
  private count = 0;
  private lastPid = FIRST_PID - 1;

  constructor(private readonly machine: Machine) {
    this.init = blankProcess(machine, INIT_PID);
    this.init.programPath = "/sbin/init";
    this.init.argv = ["init"];
    this.init.state = "sleeping";
    this.init.call = "wait";
  }

  /** How many processes there are, with init. */
  get size(): number {
    return this.count + 1;
  }

  get full(): boolean {
    return this.count >= LIMITS.processes;
  }

  /** A blank process with the next free pid. Pids go round, so that none is soon used again. */
  allocate(): Process {
    let pid = this.lastPid;
    do {
      pid = pid + 1 < PID_LIMIT ? pid + 1 : FIRST_PID;
    } while (this.taken[pid]);
    this.taken[pid] = 1;
    this.lastPid = pid;
    this.count++;
    return blankProcess(this.machine, pid);
  }

  free(process: Process): void {
    this.taken[process.pid] = 0;
    this.count--;
  }

  /** Every process, each followed by its descendants. */
  all(): Process[] {
    const found: Process[] = [];
    const toVisit = [this.init];
    for (let process = toVisit.pop(); process; process = toVisit.pop()) {
      found.push(process);
      for (const child of process.children.toReversed()) toVisit.push(child);
    }
    return found;
  }
}
