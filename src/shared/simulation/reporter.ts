import type { Machine } from "../kernel/machine.ts";
import type { Process } from "../kernel/process.ts";
import { minutesIn } from "../libc/minute-list.ts";
import { formatMinute } from "../libc/strftime.ts";
import type { Event, EventType, NoticeEvent } from "./events.ts";
import type { RunningCommand } from "./job-tracker.ts";

/** An event without the fields that every event has, apart from its type. */
type Details<Each = Event> = Each extends Event
  ? Omit<Each, "engine" | "elapsed" | "clock">
  : never;

const MOST_NOTICES = 10_000;

/**
 * Collects a machine's events, of the types that were asked for. A year has a million of them, so
 * each of the four common types has a method that builds it in one step, and only if it is wanted.
 */
export class Reporter {
  private events: Event[] = [];
  private readonly wanted: Partial<Record<EventType, true>> = {};
  private readonly noticed = new Set<string>();

  constructor(
    private readonly machine: Machine,
    private readonly engine: string,
    types: readonly EventType[],
  ) {
    for (const type of types) this.wanted[type] = true;
  }

  get hasEvents(): boolean {
    return this.events.length > 0;
  }

  /** The events since the last call. */
  take(): Event[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  emit(details: Details): void {
    if (!this.wanted[details.type]) return;
    const { elapsed, clock } = this.machine;
    const stamp = { engine: this.engine, type: details.type, elapsed, clock };
    this.events.push(Object.assign(stamp, details));
  }

  /** Reports a text, unless it has been reported before. */
  notice(kind: NoticeEvent["kind"], text: string): void {
    if (this.noticed.has(text) || this.noticed.size > MOST_NOTICES) return;
    this.noticed.add(text);
    this.emit({ type: "notice", kind, text });
  }

  sleep(seconds: number): void {
    if (!this.wanted.sleep) return;
    const { elapsed, clock } = this.machine;
    this.events.push({ engine: this.engine, type: "sleep", elapsed, clock, seconds });
  }

  log(text: string): void {
    if (!this.wanted.log) return;
    const { elapsed, clock } = this.machine;
    this.events.push({ engine: this.engine, type: "log", elapsed, clock, text });
  }

  /** Reports the start of one of cron's jobs. One that serves no line is a one-off script. */
  job({ user, command, pid, purpose }: RunningCommand, { cwd, environ }: Process): void {
    if (!this.wanted.job) return;
    this.events.push({
      engine: this.engine,
      type: "job",
      elapsed: this.machine.elapsed,
      clock: this.machine.clock,
      user,
      command,
      stdin: purpose?.stdin ?? "",
      cwd,
      // The daemon may give the same object to its next job, so a reader must not change it.
      env: Object.freeze(environ),
      file: purpose?.origin.file ?? command,
      line: purpose?.origin.line ?? 0,
      due: purpose ? minutesIn(purpose.due).map(formatMinute) : [],
      pid,
    });
  }

  /** Reports the end of one of cron's jobs. */
  exit(job: RunningCommand, status: number): void {
    const { user, command, pid, purpose, isOneOff, simulated } = job;
    const isTyped = !purpose && !isOneOff;
    if (!this.wanted.exit || isTyped) return;
    this.events.push({
      engine: this.engine,
      type: "exit",
      elapsed: this.machine.elapsed,
      clock: this.machine.clock,
      user,
      command,
      status,
      pid,
      simulated,
    });
  }
}
