import { formatMinute } from "../libc/strftime.ts";
import { EVENT_TYPES, type Event, type EventType, type NoticeEvent } from "../simulation/events.ts";
import type { Machine } from "./machine.ts";
import type { Process, RunningCommand } from "./process.ts";

type Details<Each = Event> = Each extends Event
  ? Omit<Each, "engine" | "elapsed" | "clock">
  : never;

/** Collects a machine's events. It builds only the types that were asked for, since a year has a million of them. */
export class Reporter {
  events: Event[] = [];
  readonly wants: Readonly<Record<EventType, boolean>>;
  private readonly noticed = new Set<string>();

  constructor(
    private readonly machine: Machine,
    private readonly engine: string,
    types: readonly EventType[],
  ) {
    this.wants = Object.fromEntries(
      EVENT_TYPES.map((type) => [type, types.includes(type)]),
    ) as Reporter["wants"];
  }

  /** The events since the last call. */
  take(): Event[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  emit(details: Details): void {
    if (!this.wants[details.type]) return;
    const { elapsed, clock } = this.machine;
    this.events.push(
      Object.assign({ engine: this.engine, type: details.type, elapsed, clock }, details),
    );
  }

  notice(kind: NoticeEvent["kind"], text: string): void {
    if (this.noticed.has(text) || this.noticed.size > 10_000) return;
    this.noticed.add(text);
    this.emit({ type: "notice", kind, text });
  }

  sleep(seconds: number): void {
    if (!this.wants.sleep) return;
    const { elapsed, clock } = this.machine;
    this.events.push({ engine: this.engine, type: "sleep", elapsed, clock, seconds });
  }

  log(text: string): void {
    if (!this.wants.log) return;
    const { elapsed, clock } = this.machine;
    this.events.push({ engine: this.engine, type: "log", elapsed, clock, text });
  }

  job({ user, command, pid, purpose }: RunningCommand, { cwd, environ }: Process): void {
    if (!this.wants.job || !purpose) return;
    const { elapsed, clock } = this.machine;
    const { file, line } = purpose.origin;
    const due = purpose.due.map((tm) => formatMinute(tm.tm_minutes));
    const { engine } = this;
    const env = Object.freeze(environ);
    this.events.push({
      engine,
      type: "job",
      elapsed,
      clock,
      user,
      command,
      stdin: purpose.stdin,
      cwd,
      env,
      file,
      line,
      due,
      pid,
    });
  }

  exit({ user, command, pid, simulated }: RunningCommand, status: number): void {
    if (!this.wants.exit) return;
    const { elapsed, clock } = this.machine;
    this.events.push({
      engine: this.engine,
      type: "exit",
      elapsed,
      clock,
      user,
      command,
      status,
      pid,
      simulated,
    });
  }
}
