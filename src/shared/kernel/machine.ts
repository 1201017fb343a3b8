/**
 * The kernel: a small Unix, with one file for each idea.
 *
 * A good order in which to read it:
 *
 *     process.ts       what the kernel knows about a process
 *     fork.ts  exec.ts  exit.ts  wait.ts       the life of a process
 *     descriptors.ts  open-file.ts  pipe.ts    how processes share files and talk
 *     signals.ts  handlers.ts  alarm.ts        how a process is interrupted
 *     groups.ts  stop.ts                       how a shell controls its pipelines
 *     sleep.ts  scheduler.ts                   how a process blocks, and which runs next
 *     fifo.ts  poll.ts                         how a daemon listens to strangers
 *     paths.ts  open.ts  filesystem.ts         how a name leads to bytes
 *
 * A system call is a plain function whose first argument is the calling process. A call that can
 * block is a generator, and each `yield` in it is a place where the process sleeps. A call that
 * fails returns -1, false or undefined, and leaves the reason in the caller's `errno`.
 *
 * Programs do not call these functions themselves. They go through the stubs in
 * libc/process-os.ts, as a C program goes through its library.
 */
import type { time_t } from "../time/calendar.ts";
import type { Zone } from "../time/zone.ts";
import { Accounts } from "./accounts.ts";
import { FileSystem } from "./filesystem.ts";
import type { KernelObserver } from "./observer.ts";
import type { Executable, Process } from "./process.ts";
import { ProcessTable } from "./process-table.ts";
import { Scheduler } from "./scheduler.ts";

/** One computer: a clock, a disk and some processes. */
export class Machine {
  /** Seconds since the machine was switched on. Timers count these, so nothing can turn it back. */
  elapsed = 0;
  readonly disk: FileSystem;
  readonly accounts: Accounts;
  readonly processes = new ProcessTable(this);
  readonly scheduler = new Scheduler(this);
  observer: KernelObserver = {};
  /** 4.3BSD's rule: a parent that ignores SIGCHLD still has zombies, and can wait for them. */
  keepsIgnoredChildren = false;
  /** What `exec` is to run, if anything, for a path that has no file. */
  standIn: (process: Process, path: string) => Executable | undefined = () => undefined;

  constructor(
    /** What the clock read when `elapsed` was 0. Setting the clock changes only this. */
    public epoch: time_t,
    public zone: Zone,
    usedDisk?: FileSystem,
  ) {
    this.disk = usedDisk ?? new FileSystem(() => this.clock);
    this.disk.now = (): time_t => this.clock;
    this.accounts = new Accounts(this.disk);
  }

  /** The time of day. */
  get clock(): time_t {
    return this.epoch + this.elapsed;
  }
}
