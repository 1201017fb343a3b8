/** Why a daemon took no decision about a minute: it never saw the minute, or the line, come. */

import { clockFace, clockTime, formatDuration } from "../../words.ts";
import type { LoggedDecision } from "../decision-log.ts";
import type { ClockPass } from "../due-minute.ts";
import type { Disturbance } from "../minute-walker.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";

/** The daemon was held up as it was started, and so never saw the minute at all. */
export function notYetStarted(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const { daemon, readings, elapsed } = pass;
  if (readings.last || daemon === "up") return undefined;
  const sentence = "the daemon had yet to begin its work, and it makes nothing up";
  return evidence.causeInContext(elapsed, { kind: "down", sentence, at: "match" });
}

/** The sleep that the daemon was in when a minute came. */
export function sleepAt({ due, watched }: Evidence, pass: ClockPass): LoggedDecision | undefined {
  const { last } = pass.readings;
  if (!last) return undefined;
  return watched.decisions
    .about(due.line, Math.floor(last.wall / 60))
    .findLast(({ cause, elapsed }) => cause === "asleep" && elapsed <= pass.elapsed);
}

/** The first time, from a pass on, that the clock went back to before the minute. */
function setBackOver({ due, watched }: Evidence, pass: ClockPass): Disturbance | undefined {
  return watched.disturbances.find(
    ({ elapsed, from, to }) => elapsed >= pass.elapsed && to < from && to <= due.minute * 60,
  );
}

/** A daemon learns that a minute has come by reading a time before it, and then a later one. */
function whyNotNoticed(evidence: Evidence, pass: ClockPass): string | undefined {
  const { last, next } = pass.readings;
  const unseen = `never saw that ${clockFace(evidence.due.minute)} had come`;
  if (last && last.wall >= evidence.due.minute * 60) {
    return `the daemon had last read the clock at ${clockTime(last.wall)}, and ${unseen} again`;
  }
  const setBack = setBackOver(evidence, pass);
  if (!setBack || setBack.elapsed > (next?.elapsed ?? Infinity)) return undefined;
  return `before the daemon next read the clock ${setBack.description}, so it ${unseen}`;
}

function neverSawItCome(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const reason = whyNotNoticed(evidence, pass);
  if (!reason) return undefined;
  const sleep = sleepAt(evidence, pass);
  const sentence = sleep ? `${reason}; ${sleep.sentence}` : reason;
  const cause = evidence.causeInContext(pass.elapsed, { kind: "asleep", sentence, at: "match" });
  return sleep ? { ...cause, elapsed: sleep.elapsed, statement: sleep.statement } : cause;
}

/** The daemon was going through minutes for the second time, and did not see this one of them. */
function missedInRepeat(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const { due, watched, duration } = evidence;
  const { last, next } = pass.readings;
  const decision = [next, last]
    .flatMap((reading) => (reading ? Math.floor(reading.wall / 60) : []))
    .flatMap((minute) => watched.decisions.about(due.line, minute))
    .find(({ cause }) => cause === "repeated");
  if (!decision) return undefined;

  const sentence =
    `the daemon had been past ${clockFace(due.minute)} before the clock went back, ` +
    "and it does not make up such a minute";
  const cause = evidence.causeInContext(pass.elapsed, { kind: "skipped", sentence, at: "match" });
  const elapsed = Math.min(decision.elapsed, duration - 1);
  return { ...cause, elapsed, statement: decision.statement };
}

/** The daemon saw the minute come, but was still catching up when the clock went back. */
function setBackFirst(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const setBack = setBackOver(evidence, pass);
  if (!setBack || setBack.elapsed > pass.elapsed + evidence.window) return undefined;
  const sentence = `${setBack.description} before the daemon had started the job`;
  return evidence.cause(setBack.elapsed, { kind: "skipped", sentence, at: "match" });
}

/** The job had been run or tried when the minute came again, and the daemon took no decision. */
function dealtWithAlready(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  const hasRun = evidence.history.runs.some((run) => run.elapsed <= elapsed);
  if (!hasRun && !evidence.decided(["fork-failed"], { until: elapsed })) return undefined;
  const sentence =
    `the daemon had ${hasRun ? "run" : "tried"} the job for ${clockFace(evidence.due.minute)} ` +
    "already, and did not look at it again";
  return evidence.causeInContext(elapsed, { kind: "skipped", sentence, at: "match" });
}

/** The daemon had yet to notice the minute when it read the table again, and planned afresh. */
function replannedFirst(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const { line, minute } = evidence.due;
  const loads = evidence.watched.tables.loadTimes.get(line.table) ?? [];
  const reload = loads.find((elapsed) => elapsed >= pass.elapsed);
  if (reload === undefined || reload > pass.elapsed + evidence.window) return undefined;
  const sentence =
    `before the daemon had woken for ${clockFace(minute)} it read the table again, ` +
    "and it plans only the runs that are still to come";
  return evidence.causeInContext(reload, { kind: "forgotten", sentence, at: "reload" });
}

/** The scenario's last change of the machine's zone, up to an elapsed second. */
export function zoneChangeBefore(
  { watched, duration }: Evidence,
  elapsed: number,
): number | undefined {
  const changes = watched.simulation.plan.events.filter(({ kind }) => kind === "zone");
  return changes.findLast(({ after }) => after <= Math.min(elapsed, duration - 1))?.after;
}

/** The daemon keeps each line's next run as an instant, which it had worked out in another zone. */
function plannedInOldZone(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  const { line, minute } = evidence.due;
  const changedAt = zoneChangeBefore(evidence, elapsed);
  const loads = evidence.watched.tables.loadTimes.get(line.table) ?? [];
  if (changedAt === undefined || loads.some((each) => each >= changedAt && each < elapsed)) {
    return undefined;
  }
  const sentence =
    "the daemon had worked out the line's next run before the zone changed, " +
    `and that instant was no longer ${clockFace(minute)}`;
  return evidence.causeInContext(elapsed, { kind: "old-offset", sentence, at: "match" });
}

/** The zone changed after the minute had begun, when the daemon had yet to act on it. */
function zoneChangedFirst(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  const changedAt = zoneChangeBefore(evidence, elapsed + evidence.window);
  if (changedAt === undefined || changedAt <= elapsed) return undefined;
  const face = clockFace(evidence.due.minute);
  const sentence = `the zone changed before the daemon had started the job for ${face}`;
  return evidence.cause(changedAt, { kind: "skipped", sentence, at: "match" });
}

/** Of several things that would each have cost the run, the first to happen is the cause. */
function earliest(causes: readonly (Cause | undefined)[]): Cause | undefined {
  const found = causes.filter((cause) => cause !== undefined);
  return found.sort((a, b) => a.elapsed - b.elapsed)[0];
}

export function whyUnseen(evidence: Evidence, pass: ClockPass): Cause | undefined {
  return (
    neverSawItCome(evidence, pass) ??
    dealtWithAlready(evidence, pass) ??
    earliest([
      plannedInOldZone(evidence, pass),
      zoneChangedFirst(evidence, pass),
      replannedFirst(evidence, pass),
      setBackFirst(evidence, pass),
    ]) ??
    missedInRepeat(evidence, pass)
  );
}

/**
 * Why a daemon that has to be told of a change still had the table as it was before. Undefined for
 * a daemon that looks for changes itself. `elapsed` is when the change mattered.
 */
export function whyUntold(evidence: Evidence, elapsed: number): Cause | undefined {
  const { tables, simulation } = evidence.watched;
  const { crontab, guide } = simulation.engine;
  // Messages are seen at the steps of an engine's source, so without source none would be seen.
  if (!crontab?.announce || !guide.landmarks) return undefined;

  const { written } = tables.at(evidence.due.line.table, elapsed);
  const sinceTheChange = { since: written, until: elapsed };
  if (!evidence.decided(["announced"], sinceTheChange)) {
    const when = elapsed > written ? `${formatDuration(elapsed - written)} before` : "just then";
    const sentence =
      `the table had been changed ${when}, but no message announced it, ` +
      "and this daemon does not look for changes";
    return evidence.cause(elapsed, { kind: "unannounced", sentence, at: "reload" });
  }
  const sentence = "the change to the table was announced, but the daemon had yet to act on that";
  return (
    evidence.decided(["set-aside"], sinceTheChange) ??
    evidence.causeInContext(elapsed, { kind: "not-reloaded", sentence, at: "reload" })
  );
}
