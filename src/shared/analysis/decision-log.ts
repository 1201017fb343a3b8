import { Arming, type Debugger, type Statement, type Variables } from "../debugger/probe.ts";
import { FrameScope, remarksOf } from "../debugger/scope.ts";
import { modulesOf } from "../debugger/source.ts";
import type { Engine } from "../engine/engine.ts";
import type { Remark, SchedulingDecision } from "../engine/guide.ts";
import type { Machine } from "../kernel/machine.ts";
import { lineKey } from "../simulation/tables.ts";
import type { TableLine } from "./due-minute.ts";

/** A turn that a daemon took: when, at which statement, and in what words. */
export interface LoggedDecision extends SchedulingDecision {
  readonly elapsed: number;
  readonly statement: Statement;
  readonly sentence: string;
}

/** Watches the few statements at which a daemon decides something, so that causes come from the run itself. */
export class DecisionLog implements Debugger {
  readonly arming: Arming;
  private readonly remarks: ReadonlyMap<Statement, Remark>;
  /** By line, with "" for those that affect all; then by minute, with NaN for those that affect several. */
  private taken = new Map<string, Map<number, LoggedDecision[]>>();

  constructor(
    private readonly machine: Machine,
    engine: Engine,
  ) {
    this.remarks = remarksOf(engine);
    this.arming = new Arming(
      modulesOf(engine),
      (site) => this.remarks.get(site)?.turn !== undefined,
    );
  }

  enter(): undefined {
    return undefined;
  }

  hit(site: Statement, variables: Variables): void {
    const { clock, zone, elapsed } = this.machine;
    const remark = this.remarks.get(site);
    const scope = new FrameScope([variables], clock, zone);
    const turn = remark?.turn?.(scope);
    if (!remark || !turn) return;
    const key = turn.origin ? lineKey(turn.origin) : "";
    const minute = turn.from === turn.to ? turn.from : Number.NaN;
    const byMinute = this.taken.get(key) ?? new Map<number, LoggedDecision[]>();
    const decision = { ...turn, elapsed, statement: site, sentence: remark.say(scope) };
    if (!byMinute.get(minute)?.push(decision))
      this.taken.set(key, byMinute.set(minute, [decision]));
  }

  /** Those that bear on a line's minute, oldest first. */
  about({ key }: TableLine, minute: number): LoggedDecision[] {
    const found = ["", key].flatMap((line) =>
      [minute, Number.NaN].flatMap((when) => this.taken.get(line)?.get(when) ?? []),
    );
    return found
      .filter(({ from, to }) => from <= minute && minute <= to)
      .sort((a, b) => a.elapsed - b.elapsed);
  }

  /** Forgets those taken before an elapsed second, all but the latest of each kind: a sleep may last for months. */
  forget(before: number): void {
    for (const byMinute of this.taken.values()) {
      for (const [minute, decisions] of byMinute) {
        const kept = decisions.filter(
          ({ elapsed }, index) =>
            elapsed >= before || (Number.isNaN(minute) && index === decisions.length - 1),
        );
        if (kept.length > 0) byMinute.set(minute, kept);
        else byMinute.delete(minute);
      }
    }
  }
}
