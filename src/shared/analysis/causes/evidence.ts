import { statementOf } from "../../debugger/steps.ts";
import type { Landmarks, SchedulingDecision } from "../../engine/guide.ts";
import type { LoggedDecision } from "../decision-log.ts";
import type { DueMinute, MinuteHistory } from "../due-minute.ts";
import type { Disturbance } from "../minute-walker.ts";
import type { RunMatcher } from "../run-matcher.ts";
import type { WatchedEngine } from "../watched-engine.ts";
import type { Cause, CauseKind } from "./cause.ts";

/** A cause that no decision of the daemon's gives, with the step at which it is best seen. */
export interface FoundCause {
  readonly kind: CauseKind;
  readonly sentence: string;
  readonly at: keyof Landmarks;
}

/** When this engine's own clock came to a minute, which another's may have been the first to do. */
function nearestComing({ simulation, disturbances }: WatchedEngine, due: DueMinute): number {
  const { zone, start, duration } = simulation.plan;
  const comings: number[] = [];
  // This is when the minute would come, if nothing more were done to the clock.
  let expected = due.minute * 60 - zone.wall(start);
  let steadySince = 0;
  for (const { kind, elapsed, from, to } of disturbances) {
    if (kind === "death") continue;
    if (expected >= steadySince && expected < elapsed) comings.push(expected);
    expected -= to - from;
    steadySince = elapsed;
  }
  if (expected >= steadySince && expected < duration) comings.push(expected);
  const distance = (elapsed: number): number => Math.abs(elapsed - due.opened);
  return comings.sort((a, b) => distance(a) - distance(b))[0] ?? due.opened;
}

/** All that the run tells of one due minute under one engine, and ways to make causes from it. */
export class Evidence {
  readonly watched: WatchedEngine;
  readonly history: MinuteHistory;
  /** A disturbance further off than this many seconds has nothing to do with the minute. */
  readonly window: number;
  /** The length of the scenario. */
  readonly duration: number;
  /** When the minute came, or was run early. Jobs may set each engine's clock differently. */
  readonly came: number;
  private readonly decisions: readonly LoggedDecision[];

  constructor(
    matcher: RunMatcher,
    readonly due: DueMinute,
    engine: number,
  ) {
    this.watched = matcher.watched[engine] as WatchedEngine;
    this.history = due.histories[engine] as MinuteHistory;
    this.window = matcher.settleWindow;
    this.duration = matcher.plan.duration;
    const { passes, runs } = this.history;
    const onTheClock = passes[0]?.elapsed ?? nearestComing(this.watched, due);
    this.came = Math.min(onTheClock, runs[0]?.elapsed ?? Infinity);
    this.decisions = this.watched.decisions.about(due.line, due.minute);
  }

  /** Places a cause in the run and in the source. */
  cause(elapsed: number, { kind, sentence, at }: FoundCause): Cause {
    const { landmarks } = this.watched.simulation.engine.guide;
    const step = landmarks?.[at] ?? landmarks?.parse;
    return { kind, sentence, elapsed, statement: step && statementOf(step) };
  }

  /** The same, opened with what had been done to the clock or the daemon. */
  causeInContext(elapsed: number, found: FoundCause): Cause {
    return this.inContext(this.cause(elapsed, found), elapsed);
  }

  /** The daemon's own decision, of the first of these kinds that it took in a stretch of time. */
  decided(
    kinds: readonly SchedulingDecision["cause"][],
    { since = -Infinity, until = Infinity } = {},
  ): Cause | undefined {
    const inStretch = this.decisions.filter(({ elapsed }) => elapsed >= since && elapsed <= until);
    for (const kind of kinds) {
      const taken = inStretch.filter(({ cause }) => cause === kind);
      // A sleep that is interrupted begins again, and it is the last that passes the minute.
      // Of several retries, likewise, it is the last that settles when the job starts.
      const decision = kind === "asleep" || kind === "retried" ? taken.at(-1) : taken[0];
      if (!decision) continue;
      const { sentence, elapsed, statement } = decision;
      const seenAt = Math.max(elapsed, this.came);
      return this.inContext({ kind, sentence, elapsed, statement }, seenAt);
    }
    return undefined;
  }

  /** Every decision of this kind that the daemon took about the minute, oldest first. */
  decisionsOf(kind: SchedulingDecision["cause"]): LoggedDecision[] {
    return this.decisions.filter(({ cause }) => cause === kind);
  }

  /** What is said when nothing in the run accounts for what happened. No cause is ever guessed. */
  unknown(elapsed: number): Cause {
    const sentence = "the run does not show why";
    return this.cause(elapsed, { kind: "unknown", sentence, at: "match" });
  }

  /** What is said of all that comes after the simulator has given up on the run. */
  halted(): Cause {
    const { elapsed } = this.watched.simulation.machine;
    const sentence =
      "Cronology stopped the daemon at one of its own limits, so the rest is unknown";
    return this.cause(elapsed, { kind: "unknown", sentence, at: "match" });
  }

  /** The first time that the daemon died between these seconds, both included. */
  death(since: number, until: number): Disturbance | undefined {
    return this.watched.disturbances.find(
      ({ kind, elapsed }) => kind === "death" && elapsed >= since && elapsed <= until,
    );
  }

  private inContext(cause: Cause, elapsed: number): Cause {
    const context = this.contextAt(elapsed);
    if (!context) return cause;
    const { kind, statement } = cause;
    const sentence = `${context}; ${cause.sentence}`;
    return { kind, sentence, context, elapsed: cause.elapsed, statement };
  }

  /** What had been done to the clock or the daemon shortly before this second. */
  private contextAt(elapsed: number): string | undefined {
    const pass = this.history.passes.findLast((each) => each.elapsed <= elapsed);
    if (pass?.daemon === "stalled") return "the daemon was stalled";
    if (pass?.daemon === "stopped") return "the daemon was stopped by a signal";
    if (pass?.daemon === "suspended") return "the machine was suspended";
    const latest = this.watched.disturbances.findLast(
      (each) => each.kind !== "death" && each.elapsed <= elapsed,
    );
    if (!latest || latest.elapsed <= elapsed - this.window) return undefined;
    return latest.description;
  }
}
