import { ArmedStatements, type Debugger, type Statement } from "../debugger/probe.ts";
import { modulesOf } from "../debugger/source.ts";
import { remarksOf } from "../debugger/steps.ts";
import { StoppedClock } from "../debugger/wall-clock.ts";
import type { Engine } from "../engine/engine.ts";
import type { Remark, SchedulingDecision, Variables } from "../engine/guide.ts";
import type { Machine } from "../kernel/machine.ts";
import type { Origin } from "../libc/stdio.ts";
import { lineKey } from "../simulation/tables.ts";
import { DecisionSeries } from "./decision-series.ts";
import type { TableLine } from "./due-minute.ts";

/** A decision that a daemon took: when, at which statement, and in what words. */
export interface LoggedDecision extends SchedulingDecision {
  readonly elapsed: number;
  readonly statement: Statement;
  readonly sentence: string;
}

interface DecisionListener {
  /** Whether the decisions about a line are worth keeping. */
  wants(origin: Origin): boolean;
  decided(decision: LoggedDecision): void;
}

/** The keys under which a decision is filed if it is not about one user, line or minute. */
const EVERY_USER = "";
const EVERY_LINE = "";
const SEVERAL_MINUTES = "several";

type ByMinute = Map<number | typeof SEVERAL_MINUTES, LoggedDecision[]>;

/** The key for the decisions about some lines: those of one user, or with one text, or both. */
function subjectKey(user: string, line: string): string {
  return `${user}:${line}`;
}

/** Watches the few steps at which a daemon decides something, so that causes come from the run. */
export class DecisionLog implements Debugger {
  readonly armed: ArmedStatements;
  private readonly remarks: ReadonlyMap<Statement | undefined, Remark>;
  private readonly byLine = new Map<string, ByMinute>();
  /** For each line, the decisions that went on from one in `byLine`, and the latest such start. */
  private readonly seriesByLine = new Map<string, DecisionSeries[]>();
  private readonly latestByLine = new Map<string, DecisionSeries>();

  constructor(
    private readonly machine: Machine,
    engine: Engine,
    private readonly listener: DecisionListener,
  ) {
    this.remarks = remarksOf(engine);
    const decides = (statement: Statement): boolean =>
      this.remarks.get(statement)?.decide !== undefined;
    this.armed = new ArmedStatements(modulesOf(engine), decides);
  }

  hit(statement: Statement, variables: Variables): void {
    const { zone, elapsed } = this.machine;
    const clock = new StoppedClock(this.machine.clock, zone);
    const remark = this.remarks.get(statement);
    const decided = remark?.decide?.(variables, clock);
    if (!remark || !decided) return;
    const all = Array.isArray(decided) ? decided : [decided];
    const wanted = all.filter(({ origin }) => !origin || this.listener.wants(origin));
    if (wanted.length === 0) return;
    const sentence = remark.say(variables, clock);
    for (const { cause, from, to, origin, user, wait } of wanted) {
      const decision = { cause, from, to, origin, user, wait, elapsed, statement, sentence };
      this.add(decision);
      this.listener.decided(decision);
    }
  }

  /** The decisions that bear on a line's minute, oldest first. */
  about(line: TableLine, minute: number): LoggedDecision[] {
    const candidates: LoggedDecision[] = [];
    const keys = [EVERY_USER, line.table].flatMap((user) => [
      subjectKey(user, EVERY_LINE),
      subjectKey(user, line.key),
    ]);
    for (const key of keys) {
      const byMinute = this.byLine.get(key);
      candidates.push(...(byMinute?.get(minute) ?? []));
      for (const series of this.seriesByLine.get(key) ?? []) {
        const decision = series.about(minute);
        if (decision) candidates.push(decision);
      }
      candidates.push(...(byMinute?.get(SEVERAL_MINUTES) ?? []));
    }
    return candidates
      .filter(({ from, to }) => from <= minute && minute <= to)
      .sort((a, b) => a.elapsed - b.elapsed);
  }

  /** Forgets the decisions that had had their effect before an elapsed second. */
  forget(before: number): void {
    for (const [line, series] of this.seriesByLine) {
      const kept = series.filter(({ first }) => first.elapsed >= before);
      this.seriesByLine.set(line, kept);
    }
    for (const byMinute of this.byLine.values()) {
      for (const [minute, decisions] of byMinute) {
        // The latest about several minutes is kept, since it may be a sleep that lasts for months.
        const spared = minute === SEVERAL_MINUTES ? decisions.at(-1) : undefined;
        const kept = decisions.filter(
          (each) => each.elapsed + (each.wait ?? 0) >= before || each === spared,
        );
        if (kept.length > 0) byMinute.set(minute, kept);
        else byMinute.delete(minute);
      }
    }
  }

  private continueSeries(line: string, series: DecisionSeries, decision: LoggedDecision): void {
    const known = this.seriesByLine.get(line) ?? [];
    if (series.length === 0) this.seriesByLine.set(line, [...known, series]);
    series.add(decision);
  }

  private add(decision: LoggedDecision): void {
    const { origin, user = EVERY_USER, from, to } = decision;
    const line = subjectKey(user, origin ? lineKey(origin) : EVERY_LINE);
    const latest = this.latestByLine.get(line);
    if (latest?.endsWith(decision)) return;
    if (latest?.isContinuedBy(decision)) {
      this.continueSeries(line, latest, decision);
      return;
    }
    this.latestByLine.set(line, new DecisionSeries(decision));

    const minute = from === to ? from : SEVERAL_MINUTES;
    const byMinute: ByMinute = this.byLine.get(line) ?? new Map();
    const decisions = byMinute.get(minute) ?? [];
    decisions.push(decision);
    byMinute.set(minute, decisions);
    this.byLine.set(line, byMinute);
  }
}
