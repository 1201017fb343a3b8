/** Why a minute went as it did. Each cause is read off the run: the daemon's decisions, and what befell the machine. */

import type { Statement } from "../debugger/probe.ts";
import { sitesAt } from "../debugger/scope.ts";
import type { Guide, SchedulingDecision } from "../engine/guide.ts";
import { clockFace, clockTime, formatDuration } from "../words.ts";
import type { LoggedDecision } from "./decision-log.ts";
import {
  type ClockPass,
  type DueMinute,
  type JobRun,
  lateness,
  type MinuteHistory,
  verdicts,
} from "./due-minute.ts";
import { type ReadingCause, readingCause } from "./reading-causes.ts";
import type { Disturbance, WatchedEngine } from "./watched-engine.ts";

export type CauseKind =
  | SchedulingDecision["cause"]
  | Exclude<ReadingCause["kind"], "matches">
  | "on-time"
  | "failed"
  | "start-up"
  | "stale"
  | "not-reloaded"
  | "replaced"
  | "gap"
  | "down"
  | "hung"
  | "unfinished"
  | "delayed"
  | "restarted";

export interface Cause {
  readonly kind: CauseKind;
  readonly sentence: string;
  /** What had been done to the machine, if the sentence opens with that. */
  readonly context?: string;
  /** The second, and the statement, at which it can be seen. An engine without source has no statement. */
  readonly elapsed: number;
  readonly statement: Statement | undefined;
}

function describeUpset({ kind, from, to }: Disturbance): string {
  const change = `from ${clockFace(Math.floor(from / 60))} to ${clockFace(Math.floor(to / 60))}`;
  return kind === "clock"
    ? `the clock was set ${to < from ? "back" : "forward"} ${change}`
    : `local time went ${to < from ? "back" : "forward"} ${change}`;
}

/** Explains one engine's cell of one row. */
class Inquiry {
  private readonly decisions: LoggedDecision[];

  constructor(
    private readonly auditor: WatchedEngine,
    private readonly row: DueMinute,
    private readonly cell: MinuteHistory,
    private readonly settleWindow: number,
  ) {
    this.decisions = auditor.decisions.about(row.line, row.minute);
  }

  whole(): Cause {
    const { runs, passes } = this.cell;
    const [verdict] = verdicts(this.cell, this.row.minute);
    if (verdict === "none") return this.notDue();
    if (verdict === "twice") return this.twice();
    return runs[0] ? this.ran(runs[0]) : this.missed(passes[0] as ClockPass, -Infinity);
  }

  /** For a minute that came more than once: each pass, with the run that is nearest to it. */
  eachPass(): { readonly run: JobRun | undefined; readonly cause: Cause }[] {
    const { passes, runs } = this.cell;
    return passes.map((pass, index) => {
      const [since, until] = [
        index === 0 ? -Infinity : pass.elapsed,
        passes[index + 1]?.elapsed ?? Infinity,
      ];
      const run = runs.find(({ elapsed }) => elapsed >= since && elapsed < until);
      return {
        run,
        cause: run
          ? this.ran(run)
          : this.missed(pass, (passes[index - 1]?.elapsed ?? -Infinity) + 2),
      };
    });
  }

  private at(
    place: keyof Guide["places"],
    kind: CauseKind,
    sentence: string,
    elapsed: number,
  ): Cause {
    const { engine } = this.auditor.simulation;
    return { kind, sentence, elapsed, statement: sitesAt(engine, engine.guide.places[place])[0] };
  }

  /** Opens a cause with what was done to the clock or the daemon shortly before. */
  private inContext(cause: Cause, elapsed: number = cause.elapsed): Cause {
    const upset = this.auditor.disturbances.findLast(
      (each) =>
        each.kind !== "death" &&
        each.elapsed <= elapsed &&
        each.elapsed > elapsed - this.settleWindow,
    );
    const held = this.cell.passes.findLast((pass) => pass.elapsed <= elapsed)?.daemon;
    const context =
      held === "stalled"
        ? "the daemon was stalled"
        : held === "suspended"
          ? "the machine was suspended"
          : upset && describeUpset(upset);
    return context ? { ...cause, context, sentence: `${context}; ${cause.sentence}` } : cause;
  }

  /** The first of these kinds of decision that was taken in a stretch of elapsed time. */
  private decided(
    kinds: readonly SchedulingDecision["cause"][],
    since: number,
    until: number,
  ): Cause | undefined {
    for (const kind of kinds) {
      const taken = this.decisions.filter(
        ({ cause, elapsed }) => cause === kind && elapsed >= since && elapsed <= until,
      );
      const decision = kind === "asleep" ? taken.at(-1) : taken[0];
      if (decision)
        return this.inContext({ ...decision, kind }, Math.max(decision.elapsed, this.row.opened));
    }
    return undefined;
  }

  private notDue(): Cause {
    const { kind, sentence, place } = readingCause(this.auditor, this.row);
    if (kind !== "matches")
      return this.at(place, kind, sentence, place === "parse" ? this.loadedAt() : this.row.opened);
    const first =
      this.row.minute ===
      this.auditor.simulation.plan.zone.localtime(this.auditor.simulation.plan.start).tm_minutes;
    if (first)
      return this.at(
        "match",
        "start-up",
        "the daemon started during that minute, and begins with the next",
        0,
      );
    return this.at(
      "match",
      "not-reached",
      "the clock never came to that minute during the run",
      this.row.opened,
    );
  }

  private loadedAt(): number {
    const { elapsed = 0 } = this.auditor.tables.loaded.get(this.row.line.table) ?? {};
    return Math.min(elapsed, this.row.opened);
  }

  private missed(pass: ClockPass, since: number): Cause {
    const { tables, disturbances, simulation } = this.auditor;
    const { line, minute } = this.row;
    const { elapsed, daemon, how } = pass;
    if (daemon === "down")
      return this.at(
        "match",
        "down",
        `the daemon was not running when ${clockFace(minute)} began, and it makes nothing up`,
        elapsed,
      );
    if (daemon === "hung")
      return this.at(
        "parse",
        "hung",
        "the daemon was in an endless loop, on a line that its parser cannot finish",
        elapsed,
      );
    const refused = this.decided(
      ["fork-failed", "refused", "skipped", "held-back"],
      since,
      Infinity,
    );
    if (refused && (how !== "gap" || refused.kind !== "held-back")) return refused;
    if (how === "gap")
      return this.inContext(
        this.at(
          "match",
          "gap",
          `${clockFace(minute)} never existed, and the daemon does not notice`,
          elapsed,
        ),
      );
    if (this.cell.unloaded && since === -Infinity && !this.decided(["resynced"], since, Infinity)) {
      const { since: written } = tables.at(line.table, elapsed);
      return this.at(
        "reload",
        "not-reloaded",
        `the line had been on the disk for ${formatDuration(elapsed - written)}, but the daemon had not read the table again`,
        elapsed,
      );
    }
    const passedOver =
      this.decided(["resynced", "old-offset"], since, Infinity) ??
      this.decided(["asleep"], -Infinity, elapsed + 60);
    const death = disturbances.find(
      (upset) =>
        upset.kind === "death" &&
        upset.elapsed >= elapsed &&
        upset.elapsed < elapsed + this.settleWindow,
    );
    const removal = tables.removal(line, elapsed);
    const overtaken = daemon !== "up" || how === "jumped";
    if (passedOver && !(overtaken && passedOver.kind === "asleep" && (death || removal)))
      return passedOver;
    if (death && death.elapsed <= (removal?.since ?? Infinity)) {
      return this.inContext(
        this.at(
          "match",
          "down",
          `the daemon died at ${clockTime(death.from)}, before it had started the job`,
          death.elapsed,
        ),
      );
    }
    if (removal)
      return this.inContext(
        this.at(
          "reload",
          "replaced",
          `the line was gone by the time that the daemon came to that minute`,
          removal.since,
        ),
      );
    const waiting = this.decided(["busy"], since, Infinity);
    if (waiting) return waiting;
    const ended = simulation.plan.duration <= elapsed + this.settleWindow;
    const sentence = ended
      ? "the daemon had still not started the job when the run ended"
      : `the daemon went past ${clockFace(minute)} without starting the job`;
    return this.inContext(this.at("match", ended ? "unfinished" : "asleep", sentence, elapsed));
  }

  private twice(): Cause {
    const { passes, runs } = this.cell;
    const [first, second] = runs as [JobRun, JobRun];
    const again = this.decided(
      ["resynced", "repeated", "old-offset"],
      first.elapsed + 1,
      second.elapsed,
    );
    if (again) return again;
    const death = this.auditor.disturbances.find(
      ({ kind, elapsed }) =>
        kind === "death" && elapsed >= first.elapsed && elapsed <= second.elapsed,
    );
    if (death)
      return this.inContext(
        this.at(
          "exec",
          "restarted",
          `the daemon was started again, and did not know what had already run`,
          second.elapsed,
        ),
      );
    if (passes.length < 2)
      return this.at(
        "exec",
        "restarted",
        "two daemons were running, and each started the job",
        second.elapsed,
      );
    return this.inContext(
      this.at(
        "exec",
        "repeated",
        `${clockFace(this.row.minute)} came twice, and the daemon takes each for a new minute`,
        second.elapsed,
      ),
    );
  }

  private ran(run: JobRun): Cause {
    const { line, minute, opened } = this.row;
    const off = lateness(run, minute);
    const offTime =
      run.serves > 1
        ? (["merged"] as const)
        : off >= 60
          ? (["busy", "old-offset", "behind"] as const)
          : off <= -60
            ? (["early", "old-offset"] as const)
            : [];
    const delay = this.auditor.tables.at(line.table, opened).lines.get(line.key)?.delay;
    if (delay && off >= 60)
      return this.at(
        "match",
        "delayed",
        `RANDOM_DELAY puts each run off by ${formatDuration(delay * 60)}`,
        run.elapsed,
      );
    const decision = this.decided(offTime, -Infinity, run.elapsed);
    if (decision) return decision;
    if (offTime.length > 0) {
      const sentence = `the daemon came to ${clockFace(minute)} when the clock said ${clockTime(run.wall)}`;
      return this.inContext(this.at("exec", off < 0 ? "early" : "behind", sentence, run.elapsed));
    }
    const reading = readingCause(this.auditor, this.row);
    if (this.cell.passes.length === 0) {
      if (reading.kind === "matches")
        return this.at(
          "exec",
          "start-up",
          "the daemon starts with the minute that has already begun",
          run.elapsed,
        );
      return this.at(
        "reload",
        "stale",
        "the daemon had not read the table again, and still had the old line",
        run.elapsed,
      );
    }
    if (run.status && run.simulated) {
      const said = run.complaint ? `, and said: ${run.complaint.split("\n")[0]}` : "";
      return this.at(
        "exec",
        "failed",
        `cron started it, but the shell ended with status ${run.status}${said}`,
        run.elapsed,
      );
    }
    if (reading.kind === "matches" && reading.sentence)
      return this.at("match", "day-rule", reading.sentence, run.elapsed);
    return this.at("exec", "on-time", "all five fields matched", run.elapsed);
  }
}

/** The inquiry into one engine's part in a row that has just settled. */
export function inquire(
  { watched, settleWindow }: { watched: readonly WatchedEngine[]; settleWindow: number },
  row: DueMinute,
  engine: number,
): Pick<Inquiry, "whole" | "eachPass"> {
  return new Inquiry(
    watched[engine] as WatchedEngine,
    row,
    row.histories[engine] as MinuteHistory,
    settleWindow,
  );
}

/** What happened, in a few words: `late, at 02:56:01`. */
export function describeOutcome(cell: MinuteHistory, minute: number): string {
  const all = verdicts(cell, minute);
  const times = cell.runs
    .slice(0, 3)
    .map((run) => clockTime(run.wall))
    .join(" and ");
  if (all[0] === "none" || all[0] === "lost") return all[0] === "lost" ? "lost" : "did not run";
  return `${all[0] === "extra" ? "ran" : all.join(", ")}, at ${times}`.replace(/^ran,/, "ran");
}
