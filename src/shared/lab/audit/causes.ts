/** Why a minute went as it did. Each cause is read off the run: the daemon's decisions, and what befell the machine. */
import type { Guide, Turn } from "../../guide.ts";
import type { Site } from "../../kernel/probe.ts";
import { sitesAt } from "../scope.ts";
import { clockFace, clockTime, formatDuration } from "../words.ts";
import type { Auditor, Upset } from "./auditor.ts";
import type { Decision } from "./decisions.ts";
import { type ReadingCause, readingCause } from "./reading-causes.ts";
import { type Cell, lateness, type Pass, type Row, type Run, verdicts } from "./rows.ts";

export type CauseKind =
  | Turn["cause"]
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
  readonly site: Site | undefined;
}

function describeUpset({ kind, from, to }: Upset): string {
  const change = `from ${clockFace(Math.floor(from / 60))} to ${clockFace(Math.floor(to / 60))}`;
  return kind === "clock"
    ? `the clock was set ${to < from ? "back" : "forward"} ${change}`
    : `local time went ${to < from ? "back" : "forward"} ${change}`;
}

/** Explains one engine's cell of one row. */
class Inquiry {
  private readonly decisions: Decision[];

  constructor(
    private readonly auditor: Auditor,
    private readonly row: Row,
    private readonly cell: Cell,
    private readonly horizon: number,
  ) {
    this.decisions = auditor.decisions.about(row.line, row.minute);
  }

  whole(): Cause {
    const { runs, passes } = this.cell;
    const [verdict] = verdicts(this.cell, this.row.minute);
    if (verdict === "none") return this.notDue();
    if (verdict === "twice") return this.twice();
    return runs[0] ? this.ran(runs[0]) : this.missed(passes[0] as Pass, -Infinity);
  }

  /** For a minute that came more than once: each pass, with the run that is nearest to it. */
  eachPass(): { readonly run: Run | undefined; readonly cause: Cause }[] {
    const { passes, runs } = this.cell;
    return passes.map((pass, index) => {
      const [since, until] = [index === 0 ? -Infinity : pass.elapsed, passes[index + 1]?.elapsed ?? Infinity];
      const run = runs.find(({ elapsed }) => elapsed >= since && elapsed < until);
      return { run, cause: run ? this.ran(run) : this.missed(pass, (passes[index - 1]?.elapsed ?? -Infinity) + 2) };
    });
  }

  private at(place: keyof Guide["places"], kind: CauseKind, sentence: string, elapsed: number): Cause {
    const { engine } = this.auditor.simulation;
    return { kind, sentence, elapsed, site: sitesAt(engine, engine.guide.places[place])[0] };
  }

  /** Opens a cause with what was done to the clock or the daemon shortly before. */
  private inContext(cause: Cause, elapsed: number = cause.elapsed): Cause {
    const upset = this.auditor.upsets.findLast(
      (each) => each.kind !== "death" && each.elapsed <= elapsed && each.elapsed > elapsed - this.horizon,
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
  private decided(kinds: readonly Turn["cause"][], since: number, until: number): Cause | undefined {
    for (const kind of kinds) {
      const taken = this.decisions.filter(
        ({ cause, elapsed }) => cause === kind && elapsed >= since && elapsed <= until,
      );
      const decision = kind === "asleep" ? taken.at(-1) : taken[0];
      if (decision) return this.inContext({ ...decision, kind }, Math.max(decision.elapsed, this.row.opened));
    }
    return undefined;
  }

  private notDue(): Cause {
    const { kind, sentence, place } = readingCause(this.auditor, this.row);
    if (kind !== "matches")
      return this.at(place, kind, sentence, place === "parse" ? this.loadedAt() : this.row.opened);
    const first =
      this.row.minute === this.auditor.simulation.plan.zone.localtime(this.auditor.simulation.plan.start).tm_minutes;
    if (first)
      return this.at("match", "start-up", "the daemon started during that minute, and begins with the next", 0);
    return this.at("match", "not-reached", "the clock never came to that minute during the run", this.row.opened);
  }

  private loadedAt(): number {
    const { elapsed = 0 } = this.auditor.tables.loaded.get(this.row.line.table) ?? {};
    return Math.min(elapsed, this.row.opened);
  }

  private missed(pass: Pass, since: number): Cause {
    const { tables, upsets, simulation } = this.auditor;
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
    const refused = this.decided(["fork-failed", "refused", "skipped", "held-back"], since, Infinity);
    if (refused && (how !== "gap" || refused.kind !== "held-back")) return refused;
    if (how === "gap")
      return this.inContext(
        this.at("match", "gap", `${clockFace(minute)} never existed, and the daemon does not notice`, elapsed),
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
      this.decided(["resynced", "old-offset"], since, Infinity) ?? this.decided(["asleep"], -Infinity, elapsed + 60);
    const death = upsets.find(
      (upset) => upset.kind === "death" && upset.elapsed >= elapsed && upset.elapsed < elapsed + this.horizon,
    );
    const removal = tables.removal(line, elapsed);
    const overtaken = daemon !== "up" || how === "jumped";
    if (passedOver && !(overtaken && passedOver.kind === "asleep" && (death || removal))) return passedOver;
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
    const ended = simulation.plan.duration <= elapsed + this.horizon;
    const sentence = ended
      ? "the daemon had still not started the job when the run ended"
      : `the daemon went past ${clockFace(minute)} without starting the job`;
    return this.inContext(this.at("match", ended ? "unfinished" : "asleep", sentence, elapsed));
  }

  private twice(): Cause {
    const { passes, runs } = this.cell;
    const [first, second] = runs as [Run, Run];
    const again = this.decided(["resynced", "repeated", "old-offset"], first.elapsed + 1, second.elapsed);
    if (again) return again;
    const death = this.auditor.upsets.find(
      ({ kind, elapsed }) => kind === "death" && elapsed >= first.elapsed && elapsed <= second.elapsed,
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
      return this.at("exec", "restarted", "two daemons were running, and each started the job", second.elapsed);
    return this.inContext(
      this.at(
        "exec",
        "repeated",
        `${clockFace(this.row.minute)} came twice, and the daemon takes each for a new minute`,
        second.elapsed,
      ),
    );
  }

  private ran(run: Run): Cause {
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
        return this.at("exec", "start-up", "the daemon starts with the minute that has already begun", run.elapsed);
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
  { auditors, horizon }: { auditors: readonly Auditor[]; horizon: number },
  row: Row,
  engine: number,
): Pick<Inquiry, "whole" | "eachPass"> {
  return new Inquiry(auditors[engine] as Auditor, row, row.cells[engine] as Cell, horizon);
}

/** What happened, in a few words: `late, at 02:56:01`. */
export function describeOutcome(cell: Cell, minute: number): string {
  const all = verdicts(cell, minute);
  const times = cell.runs
    .slice(0, 3)
    .map((run) => clockTime(run.wall))
    .join(" and ");
  if (all[0] === "none" || all[0] === "lost") return all[0] === "lost" ? "lost" : "did not run";
  return `${all[0] === "extra" ? "ran" : all.join(", ")}, at ${times}`.replace(/^ran,/, "ran");
}
