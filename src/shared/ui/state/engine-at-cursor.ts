/** What there is to say about one engine at the cursor, before any of it is laid out. */

import { outlineOf } from "../../debugger/outline.ts";
import type { Statement } from "../../debugger/probe.ts";
import { StoppedClock } from "../../debugger/wall-clock.ts";
import type { Drawing } from "../../engine/drawing.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Unit } from "../../engine/guide.ts";
import { NO_TIMER } from "../../kernel/process.ts";
import { strftime } from "../../libc/strftime.ts";
import { isResting, type Position, snapshotAt } from "../../replay/cursor.ts";
import type { ProcessView, Snapshot } from "../../replay/recorded-second.ts";
import type { Session } from "../../replay/session.ts";
import { unitOf, type Values } from "../../replay/values.ts";
import { DAY } from "../../time/calendar.ts";
import { clockFace, clockTime, formatDuration } from "../../words.ts";
import type { StageView } from "./view.ts";

/** How strace ends a call that had blocked. */
const RESUMED_CALL = /^<\.\.\. (\w+) resumed>\) =/;

export interface ShownVariable {
  readonly name: string;
  readonly text: string;
  readonly changed: boolean;
}

export class EngineAtCursor {
  readonly engine: Engine;
  readonly position: Position;
  readonly snapshot: Snapshot;
  readonly resting: boolean;
  readonly elapsed: number;

  constructor(session: Session, engineIndex: number) {
    this.engine = session.engines[engineIndex] as Engine;
    this.position = session.cursor.positions[engineIndex] as Position;
    this.snapshot = snapshotAt(this.position);
    this.resting = isResting(this.position);
    this.elapsed = session.cursor.elapsed;
  }

  /**
   * The statement to show. A sleeping daemon is shown at the step of its outline in which it
   * sleeps, unless the whole stack is in view.
   */
  statement(innermost: boolean): Statement | undefined {
    const { stack } = this.snapshot;
    if (innermost || !this.resting) return stack.at(-1);
    const { steps } = outlineOf(this.engine);
    return stack.find((statement) => steps.includes(statement)) ?? stack[0];
  }

  /** Seconds on the wall clock. */
  wall(time: number = this.snapshot.epoch + this.elapsed): number {
    return this.position.second.zone.wall(time);
  }

  get clock(): string {
    const now = this.position.second.zone.localtime(this.snapshot.epoch + this.elapsed);
    return strftime("%a %-d %b %Y %T %Z", now);
  }

  /** Hollow for a daemon that is asleep in its statement. */
  get arrow(): string {
    return this.resting ? "▷" : "▶";
  }

  get status(): string {
    const { state, left } = this.state;
    return left ? `${state}, ${left} left` : state;
  }

  /** For the edge of a narrow box. */
  get shortStatus(): string {
    const { state, left } = this.state;
    return left ? `${state} ${left}` : state;
  }

  get drawing(): Drawing | undefined {
    const { drawing, epoch } = this.snapshot;
    return drawing?.(new StoppedClock(epoch + this.elapsed, this.position.second.zone));
  }

  get watched(): ShownVariable[] {
    return this.shown(this.snapshot.watched, this.snapshot.previous?.watched);
  }

  get variables(): ShownVariable[] {
    const { variables, previous, watched } = this.snapshot;
    return this.shown(variables, previous?.variables).filter(({ name }) => !(name in watched));
  }

  /** The variables of some other process of the machine. */
  variablesOf({ variables, stack }: ProcessView): ShownVariable[] {
    return this.shown(variables, undefined, stack.at(-1));
  }

  /** The calls made so far in this second. */
  get calls(): Position["second"]["calls"] {
    const { second } = this.position;
    return second.from === this.elapsed ? second.calls.slice(0, this.snapshot.calls) : [];
  }

  /**
   * What just happened, with the values: the engine's own remark, or else what changed, or else the
   * last call.
   */
  get sentence(): string {
    const { remark, pid, previous } = this.snapshot;
    const { second, snapshots } = this.position;
    const isPastRecord = second.isCut && this.resting && snapshots.length > 0;
    if (isPastRecord) return "the rest of this second was too long to record";
    if (this.resting)
      return this.engine.program ? this.programAtRest : `the daemon is ${this.status}`;
    if (remark) return remark;

    const changed = [...this.watched, ...this.variables].filter((each) => each.changed);
    const changes = changed.slice(0, 3).map(({ name, text }) => `${name} is now ${text}`);
    if (changes.length > 0) return changes.join(", ");

    const since = this.calls.slice(previous?.calls ?? -1);
    const call = since.findLast(({ process }) => process.pid === pid);
    return call?.text.replace(RESUMED_CALL, "$1 returned") ?? "";
  }

  private get programAtRest(): string {
    const living = this.snapshot.processes.filter(
      ({ ppid, state }) => ppid > 0 && state !== "zombie",
    );
    if (living.length === 0) return "every process has ended";
    const willWake = living.some((each) => each.wakeAt !== NO_TIMER || each.alarmAt !== NO_TIMER);
    return willWake ? "no process can run until time has passed" : "no process will ever run again";
  }

  private get state(): { state: string; left?: string } {
    const { daemon, wakeAt, heldUntil } = this.position.second;
    const { inDaemon, pid, stack } = this.snapshot;
    if (!this.resting && !inDaemon) return { state: `in child ${pid}` };
    if (!this.resting) {
      return { state: outlineOf(this.engine).isBeforeLoop(stack) ? "starting up" : "running" };
    }
    if (daemon === "down") return { state: "not running" };
    if (daemon === "stopped") return { state: "stopped by a signal" };
    if (daemon === "hung") return { state: "looping for ever" };
    if (heldUntil > this.elapsed) {
      return { state: "stalled", left: formatDuration(heldUntil - this.elapsed) };
    }
    if (wakeAt < 0) return { state: "asleep" };
    return { state: "asleep", left: formatDuration(wakeAt - this.elapsed) };
  }

  private shown(
    values: Values,
    before: Values | undefined,
    statement = this.statement(true),
  ): ShownVariable[] {
    return Object.entries(values).map(([name, value]) => ({
      name,
      text: this.format(value, unitOf(name, this.engine.guide, statement)),
      changed: before !== undefined && !Object.is(before[name], value),
    }));
  }

  private format(value: number | string, unit: Unit | undefined): string {
    if (typeof value === "string") return value === "undefined" ? "-" : value;
    if (unit === "seconds") return formatDuration(value);
    if (!unit) return String(value);
    if (value === Infinity) return "never";
    if (value <= 0 || !Number.isFinite(value)) return "-";
    if (unit === "wall") return this.formatWall(value * 60);
    return this.formatWall(this.wall(unit === "time" ? value : value * 60));
  }

  /** A time on the wall clock, with how many days it is from today. */
  private formatWall(wall: number): string {
    const time = wall % 60 === 0 ? clockFace(wall / 60) : clockTime(wall);
    const days = Math.floor(wall / DAY) - Math.floor(this.wall() / DAY);
    if (days === 0) return time;
    return `${time} ${days > 0 ? "+" : ""}${days}d`;
  }
}

/** The focused engine or, if that one is asleep, another that the last key moved. */
export function activeAtCursor({ session, focus }: StageView): EngineAtCursor {
  const all = [focus, ...session.active].map((engine) => new EngineAtCursor(session, engine));
  return all.find(({ resting }) => !resting) ?? new EngineAtCursor(session, focus);
}
