/** What there is to say about a minute that got its run. */
import type { SchedulingDecision } from "../../engine/guide.ts";
import { clockFace, clockTime, formatDuration } from "../../words.ts";
import { type JobRun, lateness } from "../due-minute.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";
import { matchesByOneDay, whyNoMatch } from "./not-due.ts";
import { whyUntold, zoneChangeBefore } from "./unseen.ts";

/** The table itself asked for the run to be put off. */
function delayed(evidence: Evidence, run: JobRun): Cause | undefined {
  const { line, minute } = evidence.due;
  const { tables, simulation } = evidence.watched;
  const delay = tables.at(line.table, evidence.came).lines.get(line.key)?.delay;
  if (!delay || lateness(run, minute) < 60) return undefined;
  const variable = simulation.engine.extensions?.variables.find(({ sets }) => sets === "delay");
  const sentence = `${variable?.name} puts each run off by ${formatDuration(delay * 60)}`;
  return evidence.cause(run.elapsed, { kind: "delayed", sentence, at: "match" });
}

/** The kinds of decision that could have moved a run from its minute. None, if it is on time. */
function decisionsThatMove(run: JobRun, minute: number): SchedulingDecision["cause"][] {
  if (run.serves > 1) return ["merged"];
  if (lateness(run, minute) >= 60) return ["busy", "old-offset", "behind", "retried"];
  if (lateness(run, minute) <= -60) return ["early", "old-offset"];
  return [];
}

function moved(evidence: Evidence, run: JobRun): Cause | undefined {
  const { minute } = evidence.due;
  const kinds = decisionsThatMove(run, minute);
  if (kinds.length === 0) return undefined;
  const decision = evidence.decided(kinds, { until: run.elapsed });
  if (decision) return decision;
  const kind = lateness(run, minute) < 0 ? "early" : "behind";
  const clock = clockTime(run.wall);
  const sentence = `the daemon came to ${clockFace(minute)} when the clock said ${clock}`;
  return evidence.causeInContext(run.elapsed, { kind, sentence, at: "exec" });
}

/** The job ran, although the table on the disk did not ask for it while the daemon was there. */
function unasked(evidence: Evidence, run: JobRun): Cause | undefined {
  if (evidence.history.passes.length > 0) return undefined;
  if (whyNoMatch(evidence)) {
    const { line } = evidence.due;
    const isOnDisk = evidence.watched.tables.at(line.table, run.elapsed).lines.has(line.key);
    if (isOnDisk && zoneChangeBefore(evidence, run.elapsed) !== undefined) {
      const sentence = "the daemon had worked out the instant of this run before the zone changed";
      return evidence.causeInContext(run.elapsed, { kind: "old-offset", sentence, at: "exec" });
    }
    const untold = whyUntold(evidence, run.elapsed);
    if (untold) return untold;
    const sentence = "the daemon had not read the table again, and still had the old line";
    return evidence.cause(run.elapsed, { kind: "stale", sentence, at: "reload" });
  }
  // A daemon can also come upon a minute, or upon a new line, when that minute is under way.
  const start = evidence.watched.daemon.starts.findLast(({ elapsed }) => elapsed <= run.elapsed);
  if (!start || run.elapsed - start.elapsed >= 60) return undefined;
  const sentence = "the daemon starts with the minute that has already begun";
  return evidence.cause(run.elapsed, { kind: "start-up", sentence, at: "exec" });
}

function matched(evidence: Evidence, run: JobRun): Cause {
  if (evidence.history.passes[0]?.how === "boot") {
    const sentence = "the daemon started, and an @reboot line runs then";
    return evidence.cause(run.elapsed, { kind: "on-time", sentence, at: "exec" });
  }
  if (matchesByOneDay(evidence)) {
    const sentence = "only one of the two day fields matches, and here that is enough";
    return evidence.cause(run.elapsed, { kind: "day-rule", sentence, at: "match" });
  }
  const sentence = "all five fields matched";
  return evidence.cause(run.elapsed, { kind: "on-time", sentence, at: "exec" });
}

export function whyRan(evidence: Evidence, run: JobRun): Cause {
  return (
    delayed(evidence, run) ??
    moved(evidence, run) ??
    unasked(evidence, run) ??
    matched(evidence, run)
  );
}
