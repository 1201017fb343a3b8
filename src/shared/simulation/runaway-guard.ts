/**
 * Stops a job or a daemon that would keep the simulation from ending.
 *
 * Computing takes no simulated time, so a loop that never blocks would hold up the clock for ever.
 * A check that fails throws `LimitReached` inside the process. The scheduler catches that, and it
 * comes back to `stop` as a fault.
 */
import { endlessLoopAt, guard } from "../debugger/guard.ts";
import { killAll } from "../kernel/exit.ts";
import type { Process } from "../kernel/process.ts";
import { BYTES_PER_STEP, LIMITS, LimitReached } from "../limits.ts";
import type { JobTracker } from "./job-tracker.ts";
import type { Reporter } from "./reporter.ts";

/** What to throw in a daemon that has passed `syscallLimit`. */
export function daemonRanAway(): Error {
  const limits = `${LIMITS.jobsPerSecond} jobs or ${LIMITS.stepsPerDaemon} system calls`;
  // A user's endless loop may come to this limit before its own guard has lost patience.
  if (guard.longestLoop !== undefined) return endlessLoopAt(guard.longestLoop);
  return new LimitReached(`passed ${limits} without sleeping`);
}

export class RunawayGuard {
  /** Set when the run cannot usefully go on. */
  halted = false;
  /** The daemon is stopped when its count of system calls passes this. */
  syscallLimit: number = LIMITS.stepsPerDaemon;
  private jobsStopped = 0;
  /** How many jobs have started in the elapsed second `lastJobAt`. */
  private jobsThisSecond = 0;
  private lastJobAt = 0;

  constructor(
    private readonly jobs: JobTracker,
    private readonly reporter: Reporter,
  ) {}

  daemonWoke(syscallsSoFar: number): void {
    this.syscallLimit = syscallsSoFar + LIMITS.stepsPerDaemon;
  }

  jobStarted(elapsed: number): void {
    this.jobsThisSecond = this.lastJobAt === elapsed ? this.jobsThisSecond + 1 : 1;
    this.lastJobAt = elapsed;
    // It is the daemon that must be stopped, so it meets this limit at its next system call.
    if (this.jobsThisSecond >= LIMITS.jobsPerSecond) this.syscallLimit = 0;
  }

  /** To be called before a process adds a child to its job. */
  checkFork(parent: Process): void {
    const job = this.jobs.jobOf(parent);
    if (job && job.processes >= LIMITS.processesPerJob) {
      throw new LimitReached(`made more than ${LIMITS.processesPerJob} processes at once`);
    }
  }

  countSteps(process: Process, steps: number): void {
    const job = this.jobs.jobOf(process);
    if (!job) return;
    const { elapsed } = process.machine;
    job.steps = job.stepsAt === elapsed ? job.steps + steps : steps;
    job.stepsAt = elapsed;
    if (job.steps > LIMITS.stepsPerJob) {
      throw new LimitReached(`took ${LIMITS.stepsPerJob} steps with no time passing`);
    }
  }

  /** Reading or writing a long text counts as several steps. */
  countText(process: Process, text: string): void {
    if (text.length >= BYTES_PER_STEP) this.countSteps(process, text.length / BYTES_PER_STEP);
  }

  /** Kills the whole job that a process is in. Too many such jobs, or the daemon, end the run. */
  stop(process: Process, reason: string): void {
    const job = this.jobs.jobOf(process);
    const everyone = process.machine.processes.all();
    if (!job && process.machine.scheduler.policy) throw new Error(`the program ${reason}`);
    if (!job) {
      this.reporter.notice("limit", `stopped the daemon at a limit: it ${reason}`);
      killAll([process]);
      this.halt("the run ends here");
      return;
    }

    const command = job.command.trim();
    this.reporter.notice("limit", `stopped the command \`${command}\` at a limit: it ${reason}`);
    killAll(everyone.filter((other) => this.jobs.jobOf(other) === job));
    this.jobsStopped++;
    if (this.jobsStopped >= LIMITS.runaways) {
      this.halt(`the run ends here: ${LIMITS.runaways} jobs have met a limit`);
    }
  }

  private halt(notice: string): void {
    this.reporter.notice("limit", notice);
    this.halted = true;
  }
}
