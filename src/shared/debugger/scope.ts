import type { Engine } from "../engine/engine.ts";
import type { Place, Remark, Scope } from "../engine/guide.ts";
import type { Tm, time_t } from "../kernel/calendar.ts";
import type { Zone } from "../kernel/zone.ts";
import { clockFace, clockTime, formatDuration } from "../words.ts";
import type { Statement, Variables } from "./probe.ts";
import { statementsOf } from "./source.ts";

/** The variables of some frames, innermost first, at one instant. */
export class FrameScope implements Scope {
  constructor(
    private readonly frames: readonly Variables[],
    readonly now: time_t,
    private readonly zone: Zone,
  ) {}

  get<Value>(name: string): Value | undefined {
    for (const variables of this.frames) if (name in variables) return variables[name] as Value;
    const globals = this.frames.findLast((variables) => variables.cron)?.cron as
      | Variables
      | undefined;
    return globals?.[name] as Value | undefined;
  }

  number(name: string): number {
    return this.get<number>(name) ?? 0;
  }

  localtime(time: time_t): Tm {
    return this.zone.localtime(Number.isFinite(time) ? time : 0);
  }

  clock(time: time_t): string {
    return Number.isFinite(time) ? clockTime(time + this.localtime(time).tm_gmtoff) : "never";
  }

  minute(minutes: number): string {
    return clockFace(minutes);
  }

  duration(seconds: number): string {
    return formatDuration(seconds);
  }
}

/** The statements of an engine that a place names. */
export function sitesAt(engine: Engine, [func, code]: Place): Statement[] {
  return statementsOf(engine).filter(
    (site) => site.function === func && site.code.startsWith(code),
  );
}

const remarks = new WeakMap<Engine, Map<Statement, Remark>>();

/** An engine's remarks by statement. The first for a statement wins, and a descendant lists its own first. */
export function remarksOf(engine: Engine): ReadonlyMap<Statement, Remark> {
  let found = remarks.get(engine);
  if (!found) {
    found = new Map(
      engine.guide.remarks
        .toReversed()
        .flatMap((remark) => sitesAt(engine, remark.at).map((site) => [site, remark])),
    );
    remarks.set(engine, found);
  }
  return found;
}
