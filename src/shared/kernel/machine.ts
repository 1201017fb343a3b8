import type { Notes, Program } from "../libc/os.ts";
import { LIMITS } from "../limits.ts";
import { type Costs, type EventType, noCosts } from "../simulation/events.ts";
import { Accounts } from "./accounts.ts";
import { HOUR, type time_t } from "./calendar.ts";
import { FileSystem } from "./filesystem.ts";
import type { Process, RunningCommand } from "./process.ts";
import { ProcessTable } from "./process-table.ts";
import { Reporter } from "./reporter.ts";
import { Scheduler } from "./scheduler.ts";
import { Syslog } from "./syslog.ts";
import { SystemCalls } from "./system-calls.ts";
import { TracedCalls, type Tracer } from "./tracing.ts";
import type { Zone } from "./zone.ts";

export interface MachineOptions {
  /** The name that its events carry. */
  readonly engine: string;
  readonly daemon: Program;
  readonly start: time_t;
  readonly zone: Zone;
  readonly seed: number;
  readonly events: readonly EventType[];
  /** Whether a tracer may be attached. It makes every call slower. */
  readonly traceable: boolean;
  /** What to run for an executable that is not on the disk. */
  readonly standIn: (path: string) => Program | undefined;
  /** Whether the files that jobs name are taken to exist. */
  readonly assume: boolean;
}

/** What the lab can ask to be told, beyond the events. */
export interface Observer {
  jobStarted?(job: RunningCommand): void;
  rejected?(rejection: Notes["rejected"]): void;
  /** The daemon is parsing this file. */
  loaded?(file: string): void;
  clockStepped?(seconds: number): void;
  daemonEnded?(): void;
  /** The process has a new program. */
  executed?(process: Process): void;
}

const NOWHERE = { file: "", line: 0, text: "", copy: 0 };

/** One computer: a clock, a disk and processes, one of which is the daemon under study. */
export class Machine {
  readonly hostname = "pdp";
  readonly seed: number;
  readonly disk: FileSystem;
  readonly accounts: Accounts;
  readonly scheduler = new Scheduler(this);
  readonly processes: ProcessTable;
  readonly report: Reporter;
  readonly costs: Costs = noCosts();
  /** What everything but cron costs. */
  readonly otherCosts: Costs = noCosts();
  /** The paths that have been made up, if that is allowed. */
  readonly assumed: Set<string> | undefined;
  zone: Zone;
  elapsed = 0;
  /** The process that is the daemon now. */
  daemon: Process | undefined = undefined;
  /** `fork` fails before this elapsed second. */
  forksFailUntil = 0;
  syscallLimit: number = LIMITS.stepsPerDaemon;
  /** Set when the run cannot usefully go on. */
  halted = false;
  observer: Observer = {};
  tracer: Tracer | undefined = undefined;
  /** The clock at elapsed 0. Stepping the clock moves this. */
  private epoch: time_t;
  private runaways = 0;
  private lastJobAt = 0;
  private jobsThisSecond = 0;
  private readonly log: Syslog;

  /** The clock starts an hour early, which is the mtime of all that is put on the disk before `powerOn`. */
  constructor(readonly options: MachineOptions) {
    this.epoch = options.start - HOUR;
    this.zone = options.zone;
    this.seed = options.seed;
    this.assumed = options.assume ? new Set() : undefined;
    this.report = new Reporter(this, options.engine, options.events);
    this.disk = new FileSystem(
      () => this.clock,
      (path) =>
        this.report.notice(
          "rotated",
          `${path} is moved to ${path}.0 each time that it passes 1 MB`,
        ),
    );
    this.accounts = new Accounts(this.disk);
    this.processes = new ProcessTable(this, options.traceable ? TracedCalls : SystemCalls);
    this.log = new Syslog(this);
  }

  get clock(): time_t {
    return this.epoch + this.elapsed;
  }

  powerOn(): void {
    this.epoch = this.options.start;
  }

  stepClock(seconds: number): void {
    this.epoch += seconds;
    this.observer.clockStepped?.(seconds);
  }

  syslog(line: string): void {
    this.log.write(line);
  }

  standIn(path: string): Program | undefined {
    return this.options.standIn(path);
  }

  mayFork(): boolean {
    if (this.processes.full)
      this.report.notice("limit", `fork fails: there are ${LIMITS.processes} processes`);
    return !this.processes.full && this.elapsed >= this.forksFailUntil;
  }

  /** Makes a process the first of a job. */
  beginJob(process: Process, command: string, purpose: RunningCommand["purpose"]): RunningCommand {
    const user = this.accounts.byUid(process.uid)?.pw_name ?? String(process.uid);
    const { pid } = process;
    process.job = {
      user,
      command,
      pid,
      purpose,
      simulated: true,
      complaint: undefined,
      processes: 1,
      steps: 0,
      stepsAt: 0,
      onExit: undefined,
    };
    return process.job;
  }

  woke(): void {
    this.costs.wakeups++;
    this.syscallLimit = this.costs.syscalls + LIMITS.stepsPerDaemon;
  }

  /** A process has a new program. If cron's code has just executed `sh -c`, that is a job. */
  executed(process: Process, program: Program): void {
    const { argv } = process;
    this.observer.executed?.(process);
    const isJob = process.cron && argv[1] === "-c";
    process.cron = program === this.options.daemon;
    process.costs = process.cron ? this.costs : this.otherCosts;
    if (process.cron && !this.daemon) this.crown(process);
    if (!isJob) return;
    const purpose = process.purpose ?? {
      origin: NOWHERE,
      due: [this.zone.localtime(this.clock)],
      stdin: "",
    };
    const job = this.beginJob(process, argv[2] ?? "", purpose);
    this.report.job(job, process);
    this.observer.jobStarted?.(job);
    this.jobsThisSecond = this.lastJobAt === this.elapsed ? this.jobsThisSecond + 1 : 1;
    this.lastJobAt = this.elapsed;
    // The daemon meets this limit at its next system call.
    if (this.jobsThisSecond >= LIMITS.jobsPerSecond) this.syscallLimit = 0;
  }

  /** A process has ended. A daemon that leaves a child behind in its first moment has forked away from its parent. */
  ended(process: Process): void {
    this.tracer?.ended(process);
    const { job } = process;
    if (job?.pid === process.pid) {
      if (job.purpose) this.report.exit(job, process.status);
      job.onExit?.(process.status);
    }
    if (process !== this.daemon) return;
    this.daemon = undefined;
    const heir = process.children?.find((child) => child.cron && child.alive && !child.leader);
    if (heir && process.call === "" && process.status === 0) this.crown(heir);
    else this.observer.daemonEnded?.();
  }

  noted<Kind extends keyof Notes>(process: Process, kind: Kind, fact: Notes[Kind]): void {
    if (kind === "log") {
      this.report.log(fact as Notes["log"]);
    } else if (kind === "load") {
      process.costs.parsed++;
      this.report.emit({ type: "load", file: fact as Notes["load"] });
      this.observer.loaded?.(fact as Notes["load"]);
    } else if (kind === "mail") {
      this.report.emit({ type: "mail", ...(fact as Notes["mail"]) });
    } else if (kind === "rejected") {
      this.observer.rejected?.(fact as Notes["rejected"]);
    } else if (kind === "unsimulated") {
      if (process.job) process.job.simulated = false;
      this.report.notice("unsimulated", fact as Notes["unsimulated"]);
    }
  }

  hang(process: Process, reason: string): void {
    process.state = "spinning";
    process.body = undefined;
    this.report.emit({ type: "hang", reason, daemon: process.cron });
  }

  /** Kills the job that a process belongs to. A daemon that runs away ends the run, as too many such jobs do. */
  stopRunaway(process: Process, reason: string): void {
    const { job } = process;
    const who = job ? `the command \`${job.command.trim()}\`` : "the daemon";
    this.report.notice("limit", `stopped ${who} at a limit: it ${reason}`);
    this.processes.killAll(
      this.processes.init.family().filter((other) => (job ? other.job === job : other === process)),
    );
    if (job && ++this.runaways < LIMITS.runaways) return;
    this.report.notice(
      "limit",
      `the run ends here${job ? `: ${LIMITS.runaways} jobs have met a limit` : ""}`,
    );
    this.halted = true;
  }

  private crown(process: Process): void {
    this.daemon = process;
    process.daemon = true;
  }
}
