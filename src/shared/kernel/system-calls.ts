import type { Notes, Os } from "../libc/os.ts";
import { hashText, seededRandom } from "../libc/random.ts";
import { LIMITS, LimitReached } from "../limits.ts";
import type { Tm, time_t } from "./calendar.ts";
import { ProcessCalls } from "./process-calls.ts";
import type { Passwd, Task } from "./syscalls.ts";
import { findZone, UTC } from "./zone.ts";

/** A whole process, as its program sees it: the calls about time, and the C library, on top of the others. */
export class SystemCalls extends ProcessCalls implements Os {
  time(): time_t {
    this.charge();
    return this.machine.clock;
  }

  settime(time: time_t): boolean {
    this.charge();
    const seconds = time - this.machine.clock;
    if (this.euid !== 0) return this.fail("EPERM", false);
    if (Math.abs(seconds) > LIMITS.clockStep)
      throw new LimitReached("moved the clock by more than 366 days");
    this.machine.stepClock(seconds);
    return true;
  }

  *sleep(seconds: number): Task<number> {
    this.interrupted = false;
    const until = this.startTimer(seconds);
    while (this.mustWait(until)) yield this.block("sleep");
    return this.stopTimer(until);
  }

  *park(seconds = Infinity): Task<boolean> {
    const until = this.startTimer(seconds);
    while (this.mustWait(until)) yield this.block("park");
    this.stopTimer(until);
    const { interrupted } = this;
    this.interrupted = false;
    return interrupted;
  }

  setenv(name: string, value: string): void {
    this.environ = { ...this.environ, [name]: value };
  }

  localtime(time: time_t, zone?: string): Tm {
    return (zone === undefined ? this.machine.zone : (findZone(zone) ?? UTC)).localtime(time);
  }

  nextTransition(time: time_t): time_t {
    return this.machine.zone.periodAt(time).until;
  }

  getpwnam(name: string): Passwd | undefined {
    return this.machine.accounts.byName(name);
  }

  getpwuid(uid: number): Passwd | undefined {
    return this.machine.accounts.byUid(uid);
  }

  getpwent(): readonly Passwd[] {
    return this.machine.accounts.all();
  }

  syslog(tag: string, message: string): void {
    this.charge();
    this.machine.syslog(`${tag}[${this.pid}]: ${message}`);
  }

  gethostname(): string {
    return this.machine.hostname;
  }

  random(key: string): number {
    return seededRandom(hashText(key) ^ this.machine.seed)();
  }

  note<Kind extends keyof Notes>(kind: Kind, fact: Notes[Kind]): void {
    if (kind === "compared") this.costs.compared += fact as number;
    else if (kind === "job") this.purpose = fact as Notes["job"];
    else this.machine.noted(this, kind, fact);
  }

  private startTimer(seconds: number): number {
    this.charge();
    const { machine } = this;
    if (!(seconds > 0) || this.interrupted) return machine.elapsed;
    const until = machine.elapsed + Math.ceil(seconds);
    if (until === Infinity) return until;
    machine.scheduler.setAlarm(this, until);
    if (this.cron) machine.report.sleep(until - machine.elapsed);
    return until;
  }

  /** A timer that has rung has cleared `alarm`. A wait without a timer ends only by interruption. */
  private mustWait(until: number): boolean {
    return !this.interrupted && (this.alarm >= 0 || until === Infinity);
  }

  private stopTimer(until: number): number {
    const left = (this.alarm >= 0 ? this.alarm : until) - this.machine.elapsed;
    this.machine.scheduler.clearAlarm(this);
    return Math.max(left, 0);
  }
}
