/** Why a line that was due did not run. The explanations are tried in the order given. */
import type { Plan } from "../../scenario/plan.ts";
import { readTz, type Zone } from "../../time/zone.ts";
import { clockFace, clockTime, formatDuration } from "../../words.ts";
import { type ClockPass, lateness } from "../due-minute.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";
import { whyRan } from "./ran.ts";
import { notYetStarted, sleepAt, whyUnseen, whyUntold } from "./unseen.ts";

function zoneAt({ events, zone }: Plan, elapsed: number): Zone {
  const changes = events.filter((event) => event.kind === "zone");
  return changes.findLast(({ after }) => after <= elapsed)?.zone ?? zone;
}

/** The zone that a daemon has in `TZ`, if the machine's has changed since it was started. */
export function keptZone({ watched }: Evidence, elapsed: number): Zone | undefined {
  const { engine, plan } = watched.simulation;
  const start = watched.daemon.starts.findLast((each) => each.elapsed <= elapsed);
  if (!start || !engine.layout.bootScript?.setsZone) return undefined;
  const kept = zoneAt(plan, start.elapsed);
  // A zone that a scenario defines has no name, so `TZ` names the machine's own zone file.
  const hasName = readTz(kept.name) === kept;
  return hasName && kept !== zoneAt(plan, elapsed) ? kept : undefined;
}

function keptOldZone(evidence: Evidence, { elapsed, readings }: ClockPass): Cause | undefined {
  const kept = keptZone(evidence, elapsed);
  const time = readings.last?.time;
  if (!kept || time === undefined) return undefined;
  const current = zoneAt(evidence.watched.simulation.plan, elapsed);
  if (kept.wall(time) === current.wall(time)) return undefined;

  const sentence =
    `the daemon keeps the TZ that it was started with, ${kept.name}, ` +
    `where it was not ${clockFace(evidence.due.minute)} then`;
  return evidence.causeInContext(elapsed, { kind: "old-offset", sentence, at: "match" });
}

function daemonWasAway(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const { daemon, elapsed, readings } = pass;
  const face = clockFace(evidence.due.minute);
  if (daemon === "down") {
    const sentence = `the daemon was not running when ${face} began, and it makes nothing up`;
    return evidence.cause(elapsed, { kind: "down", sentence, at: "match" });
  }
  if (daemon === "stopped" && !readings.next) {
    const sentence = `a signal had stopped the daemon before ${face}, and it did not run again`;
    return evidence.cause(elapsed, { kind: "down", sentence, at: "match" });
  }
  if (daemon === "hung") {
    const sentence = "the daemon was in an endless loop, on a line that its parser cannot finish";
    return evidence.cause(elapsed, { kind: "hung", sentence, at: "parse" });
  }
  return undefined;
}

function daemonDeclined(evidence: Evidence, pass: ClockPass, since: number): Cause | undefined {
  const cause = evidence.decided(["fork-failed", "refused", "skipped", "held-back"], { since });
  // If a minute in a gap was held back, that was at some other pass of it.
  return pass.how === "gap" && cause?.kind === "held-back" ? undefined : cause;
}

function minuteNeverExisted(evidence: Evidence, { how, elapsed }: ClockPass): Cause | undefined {
  if (how !== "gap") return undefined;
  const face = clockFace(evidence.due.minute);
  const sentence = `${face} never existed, and the daemon does not notice`;
  return evidence.causeInContext(elapsed, { kind: "gap", sentence, at: "match" });
}

function lineNotLoaded(evidence: Evidence, pass: ClockPass, since: number): Cause | undefined {
  if (!pass.unloaded || evidence.decided(["resynced"], { since })) return undefined;
  const untold = whyUntold(evidence, pass.elapsed);
  if (untold) return untold;
  const written = evidence.watched.tables.at(evidence.due.line.table, pass.elapsed).since;
  const sentence =
    `the line had been on the disk for ${formatDuration(pass.elapsed - written)}, ` +
    "but the daemon had not read the table again";
  return evidence.cause(pass.elapsed, { kind: "not-reloaded", sentence, at: "reload" });
}

/** The daemon had no place for the run, or else owed it and then threw it away. */
function runDiscarded(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  const inTheMinute = { since: elapsed, until: elapsed + 59 };
  const readTooLate = evidence.decided(["read-too-late"], inTheMinute);
  return (
    evidence.decided(["end-of-time"]) ??
    evidence.decided(["queue-full", "forgotten"], { since: elapsed }) ??
    (readTooLate && (evidence.decided(["set-aside"], inTheMinute) ?? readTooLate))
  );
}

/** The job was put off, and had still not been started when something else ended the matter. */
function retryNeverCame(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const retry = evidence.decided(["retried"], { since: pass.elapsed });
  if (!retry) return undefined;
  const death = evidence.death(retry.elapsed, Infinity);
  if (!death) return retry;
  const sentence = `${retry.sentence}, but the daemon died at ${clockTime(death.from)}`;
  return { ...retry, kind: "down", sentence };
}

/** The daemon died, or the line was taken out of the table, before the job could start. */
function overtaken(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  const death = evidence.death(elapsed, elapsed + evidence.window - 1);
  const removal = evidence.watched.tables.removal(evidence.due.line, elapsed);
  const { simulation } = evidence.watched;
  if (death && simulation.halted && death.elapsed === simulation.machine.elapsed) {
    return evidence.halted();
  }
  if (death && death.elapsed <= (removal?.since ?? Infinity)) {
    const sentence = `the daemon died at ${clockTime(death.from)}, before it had started the job`;
    return evidence.causeInContext(death.elapsed, { kind: "down", sentence, at: "match" });
  }
  if (!removal) return undefined;
  const sentence = "the line was gone by the time that the daemon came to that minute";
  return evidence.causeInContext(removal.since, { kind: "replaced", sentence, at: "reload" });
}

/** The line was taken out, which the daemon saw, and put back, which it was not told of. */
function putBackUntold(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  const { line } = evidence.due;
  const { tables } = evidence.watched;
  const removal = tables.removal(line, tables.loaded.get(line.table)?.elapsed ?? 0);
  return removal && removal.since < elapsed ? whyUntold(evidence, elapsed) : undefined;
}

function sleptThrough(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const asleep = evidence.decided(["asleep"], { until: pass.elapsed + 60 });
  if (!asleep) return undefined;
  // A message may have ended that sleep, and the next one was to end in time for the minute.
  const wasCutShort = (sleepAt(evidence, pass)?.elapsed ?? -1) > asleep.elapsed;
  // A daemon that was held up, or jumped over, would have caught up on waking unless overtaken.
  const wouldCatchUp = wasCutShort || pass.daemon !== "up" || pass.how === "jumped";
  return wouldCatchUp && overtaken(evidence, pass) ? undefined : asleep;
}

function stillStopped(evidence: Evidence, { elapsed }: ClockPass): Cause | undefined {
  if (!evidence.watched.simulation.daemon?.stopped) return undefined;
  const sentence = "a signal stopped the daemon before it had started the job";
  return evidence.causeInContext(elapsed, { kind: "down", sentence, at: "match" });
}

/** The run would still come, if the scenario went on. */
function stillWaiting(evidence: Evidence, pass: ClockPass): Cause | undefined {
  const { upcoming, passes } = evidence.history;
  if (!upcoming) return undefined;
  const servesThisPass = pass === passes.at(-1) || upcoming.serves > 1;
  if (!servesThisPass) return undefined;
  const { context, sentence, statement } = whyRan(evidence, upcoming);
  const start = `it would start at ${clockTime(upcoming.wall)}`;
  const isOnTime = lateness(upcoming, evidence.due.minute) < 60;
  const whole = isOnTime ? start : `${sentence}, and ${start}`;
  const elapsed = evidence.duration - 1;
  return { kind: "unfinished", sentence: whole, elapsed, statement, ...(!isOnTime && { context }) };
}

/** Decisions taken before the second `since` belong to an earlier pass of the same minute. */
export function whyMissed(evidence: Evidence, pass: ClockPass, since: number): Cause {
  return (
    stillWaiting(evidence, pass) ??
    daemonWasAway(evidence, pass) ??
    notYetStarted(evidence, pass) ??
    daemonDeclined(evidence, pass, since) ??
    minuteNeverExisted(evidence, pass) ??
    lineNotLoaded(evidence, pass, since) ??
    runDiscarded(evidence, pass) ??
    retryNeverCame(evidence, pass) ??
    keptOldZone(evidence, pass) ??
    evidence.decided(["resynced", "old-offset"], { since }) ??
    putBackUntold(evidence, pass) ??
    sleptThrough(evidence, pass) ??
    overtaken(evidence, pass) ??
    evidence.decided(["busy"], { since }) ??
    whyUnseen(evidence, pass) ??
    stillStopped(evidence, pass) ??
    evidence.unknown(pass.elapsed)
  );
}
