/**
 * The kernel knows nothing of cron. It says only what its processes do, and the monitor passes that
 * on to the observers that make sense of it:
 *
 *     DaemonTracker   which process is the daemon
 *     JobTracker      which job each process belongs to
 *     RunawayGuard    what must be stopped
 *     Reporter        the events of the run
 *     Tracer          each system call, while one is attached
 *     listener        the lives of processes and pipes, for the stepper to draw
 */

import type { Inode } from "../kernel/inode.ts";
import type { Machine } from "../kernel/machine.ts";
import type { KernelObserver } from "../kernel/observer.ts";
import type { OpenFile } from "../kernel/open-file.ts";
import type { Pipe } from "../kernel/pipe.ts";
import type { Executable, Process } from "../kernel/process.ts";
import { wholeProcess } from "../kernel/process.ts";
import { spin } from "../kernel/scheduler.ts";
import type { Notes } from "../libc/os.ts";
import { EndlessLoop } from "../libc/stdio.ts";
import { CONSOLE } from "../libc/stdout.ts";
import type { Note } from "../libc/system-calls.ts";
import { LIMITS, LimitReached } from "../limits.ts";
import { DaemonTracker } from "./daemon-tracker.ts";
import { noCosts } from "./events.ts";
import { JobTracker, type RunningCommand } from "./job-tracker.ts";
import { rotateIfLarge } from "./log-rotation.ts";
import type { Reporter } from "./reporter.ts";
import { daemonRanAway, RunawayGuard } from "./runaway-guard.ts";
import type { Tracer } from "./traced-os.ts";

/** What the user of a simulation can ask to be told, beyond the events. */
export interface SimulationObserver {
  /** `shell` is its first process. */
  jobStarted?(job: RunningCommand, shell: Process): void;
  /** This process has delivered a message. */
  mailed?(process: Process, to: string): void;
  rejected?(rejection: Notes["rejected"]): void;
  /** The daemon is parsing this file. */
  loaded?(file: string): void;
  /** The daemon has asked what time it is. */
  clockRead?(): void;
  clockStepped?(seconds: number): void;
  daemonEnded?(): void;
  /** The process has a new program. */
  executed?(process: Process): void;
}

export class Monitor implements KernelObserver {
  readonly daemon = new DaemonTracker();
  readonly jobs = new JobTracker();
  /** What the daemon has cost. Only the processes that run the engine's code count. */
  readonly costs = noCosts();
  readonly guard: RunawayGuard;
  observer: SimulationObserver = {};
  tracer: Tracer | undefined = undefined;
  /** Is called just before each system call of the engine's code. */
  beforeCall: ((process: Process) => void) | undefined = undefined;
  listener: KernelObserver | undefined = undefined;
  /** The engine's daemon, as `exec` finds it on the disk. */
  daemonProgram: Executable | undefined = undefined;

  constructor(
    readonly machine: Machine,
    readonly reporter: Reporter,
  ) {
    this.guard = new RunawayGuard(this.jobs, reporter);
  }

  // What the kernel says

  systemCall(process: Process): void {
    if (!this.daemon.runsEngineCode(process)) return;
    this.beforeCall?.(process);
    this.costs.syscalls++;
    if (this.costs.syscalls > this.guard.syscallLimit) throw daemonRanAway();
  }

  forking(parent: Process): void {
    if (!this.daemon.runsEngineCode(parent)) this.guard.checkFork(parent);
  }

  forked(parent: Process, child: Process): void {
    this.daemon.forked(parent, child);
    this.listener?.forked?.(parent, child);
    // A daemon may have been started by a command, but its children are no part of that command.
    if (!this.daemon.runsEngineCode(parent)) this.jobs.inherit(parent, child);
    else if (!child.leader) this.costs.forks++;
  }

  processTableFull(): void {
    this.reporter.notice("limit", `fork fails: there are ${LIMITS.processes} processes`);
  }

  executed(process: Process, program: Executable): void {
    this.observer.executed?.(process);
    this.listener?.executed?.(process, program);
    const ranEngineCode = this.daemon.runsEngineCode(process);
    this.daemon.executed(process, program === this.daemonProgram);

    const job = ranEngineCode ? this.jobs.executedByEngine(process) : undefined;
    if (!job) return;
    this.reporter.job(job, process);
    this.observer.jobStarted?.(job, process);
    this.guard.jobStarted(this.machine.elapsed);
  }

  userSet(process: Process): void {
    this.listener?.userSet?.(process);
  }

  sessionBegun(process: Process): void {
    this.listener?.sessionBegun?.(process);
  }

  exited(process: Process): void {
    this.tracer?.ended(process);
    const job = this.jobs.jobOf(process);
    if (job?.pid === process.pid) {
      this.reporter.exit(job, process.status);
      job.onExit?.(process.status);
    }
    const daemonEnded = this.daemon.exited(process);
    this.listener?.exited?.(process);
    if (daemonEnded) this.observer.daemonEnded?.();
  }

  reaped(process: Process): void {
    this.jobs.reaped(process);
    this.listener?.reaped?.(process);
  }

  timerSet(process: Process, seconds: number): void {
    if (this.daemon.runsEngineCode(process)) this.reporter.sleep(seconds);
    this.listener?.timerSet?.(process, seconds);
  }

  blocked(process: Process): void {
    this.listener?.blocked?.(process);
  }

  woke(process: Process): void {
    this.listener?.woke?.(process);
    if (!this.daemon.isDaemon(process)) return;
    this.costs.wakeups++;
    this.guard.daemonWoke(this.costs.syscalls);
  }

  signalled(process: Process, signal: number): void {
    this.tracer?.signalled(process, signal);
    this.listener?.signalled?.(process, signal);
  }

  signalIgnored(process: Process, signal: number): void {
    this.listener?.signalIgnored?.(process, signal);
  }

  faulted(process: Process, error: unknown): void {
    if (error instanceof EndlessLoop) {
      spin(process);
      const daemon = this.daemon.runsEngineCode(process);
      this.reporter.emit({ type: "hang", reason: error.message, daemon });
    } else if (error instanceof LimitReached) {
      this.guard.stop(process, error.message);
    } else if (error instanceof RangeError && this.jobs.jobOf(process)) {
      // The job has overflowed JavaScript's own stack.
      this.guard.stop(process, "nested too deeply");
    } else {
      throw error;
    }
  }

  pipeOpened(process: Process, pipe: Pipe): void {
    this.listener?.pipeOpened?.(process, pipe);
  }

  fifoOpened(process: Process, pipe: Pipe, inode: Inode): void {
    this.listener?.fifoOpened?.(process, pipe, inode);
  }

  pipeWritten(process: Process, pipe: Pipe, text: string): void {
    this.listener?.pipeWritten?.(process, pipe, text);
  }

  closed(process: Process, file: OpenFile): void {
    this.listener?.closed?.(process, file);
  }

  read(process: Process, text: string, file: OpenFile): void {
    this.listener?.read?.(process, text, file);
    this.guard.countText(process, text);
  }

  writing(process: Process, fd: number, text: string): void {
    this.guard.countText(process, text);
    this.jobs.wrote(process, fd, text);
  }

  deviceWritten(process: Process, { path }: Inode, text: string): void {
    if (path !== CONSOLE || text === "") return;
    this.reporter.emit({ type: "console", pid: wholeProcess(process).pid, text });
  }

  appending(inode: Inode): void {
    rotateIfLarge(this.machine.disk, inode, this.reporter);
  }

  clockRead(process: Process): void {
    // While the daemon starts, it is not yet known which of its processes will stay.
    const isStarting = this.daemon.current?.call === "";
    if (isStarting || this.daemon.isDaemon(process)) this.observer.clockRead?.();
  }

  clockStepped(seconds: number): void {
    this.observer.clockStepped?.(seconds);
    this.listener?.clockStepped?.(seconds);
  }

  // What programs say, through `os.note`

  noted(process: Process, note: Note): void {
    const isEngine = this.daemon.runsEngineCode(process);
    switch (note.kind) {
      case "compared":
        if (isEngine) this.costs.compared += note.fact;
        break;
      case "job":
        this.jobs.notePurpose(process, note.fact);
        break;
      case "script":
        this.jobs.noteScript(process, note.fact);
        break;
      case "log":
        this.reporter.log(note.fact);
        break;
      case "unsimulated":
        this.jobs.pretended(process, note.fact);
        this.reporter.notice("unsimulated", note.fact);
        break;
      case "clue":
        this.jobs.jobOf(process)?.witness?.clue(process, note.fact);
        break;
      case "load":
        if (isEngine) this.costs.parsed++;
        this.reporter.emit({ type: "load", file: note.fact });
        this.observer.loaded?.(note.fact);
        this.noticeUnusualTable(note.fact);
        break;
      case "rejected":
        this.observer.rejected?.(note.fact);
        break;
      case "mail":
        this.reporter.emit({ type: "mail", ...note.fact });
        this.observer.mailed?.(process, note.fact.to);
        break;
    }
  }

  /** The engines are true to their originals only for a table that is an ordinary file. */
  private noticeUnusualTable(path: string): void {
    const kind = this.machine.disk.find(path)?.kind;
    if (kind === "symlink") {
      this.reporter.notice("unsimulated", `cron's checks of the symbolic link ${path}`);
    } else if (kind === "fifo") {
      this.reporter.notice("unsimulated", `cron's wait for a writer to the FIFO ${path}`);
    }
  }
}
