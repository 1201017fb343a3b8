/** Why a minute got a second run. The explanations are tried in the order given. */

import { clockFace } from "../../words.ts";
import type { JobRun } from "../due-minute.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";
import { keptZone } from "./missed.ts";

function restarted(evidence: Evidence, first: JobRun, second: JobRun): Cause | undefined {
  if (!evidence.death(first.elapsed, second.elapsed)) return undefined;
  const sentence = "the daemon was started again, and did not know what had already run";
  return evidence.causeInContext(second.elapsed, { kind: "restarted", sentence, at: "exec" });
}

function cameAgain(evidence: Evidence, first: JobRun, second: JobRun): Cause | undefined {
  const { passes } = evidence.history;
  // A daemon that is behind may come to both passes only after the second has begun.
  const hasSecondPass = passes.length > 1 || passes.some(({ elapsed }) => elapsed > first.elapsed);
  // A line that the daemon holds, and the disk no longer does, is due at no pass.
  const since = Math.min(first.elapsed, passes[0]?.elapsed ?? Infinity);
  const wentBack = evidence.watched.disturbances.some(
    ({ elapsed, from, to }) => to < from && elapsed >= since && elapsed <= second.elapsed,
  );
  if (!hasSecondPass && !wentBack) return undefined;
  const face = clockFace(evidence.due.minute);
  const sentence = `${face} came twice, and the daemon takes each for a new minute`;
  return evidence.causeInContext(second.elapsed, { kind: "repeated", sentence, at: "exec" });
}

/** The daemon began to catch up twice, and each time this minute was among those to make up. */
function caughtUpTwice(evidence: Evidence, second: JobRun): Cause | undefined {
  const attempts = evidence.decisionsOf("behind").filter((each) => each.elapsed <= second.elapsed);
  const [first, again] = attempts.slice(-2);
  if (!first || !again || first.elapsed === again.elapsed) return undefined;
  const sentence =
    `the daemon broke off its catching up, and came to ${clockFace(evidence.due.minute)} in ` +
    `both attempts. First ${first.sentence}. Then ${again.sentence}`;
  const cause = evidence.causeInContext(again.elapsed, { kind: "repeated", sentence, at: "match" });
  return { ...cause, statement: again.statement };
}

function twoDaemons(evidence: Evidence, second: JobRun): Cause | undefined {
  if (!evidence.watched.daemon.secondDaemons.some((start) => start <= second.elapsed)) {
    return undefined;
  }
  const sentence = "a second daemon had been started beside the first, and each ran the job";
  return evidence.cause(second.elapsed, { kind: "restarted", sentence, at: "exec" });
}

function cameTwiceInOldZone(evidence: Evidence, { elapsed }: JobRun): Cause | undefined {
  const { minute } = evidence.due;
  const kept = keptZone(evidence, elapsed);
  if (!kept || kept.instants(minute * 60).length < 2) return undefined;
  const sentence =
    `the daemon keeps the TZ that it was started with, ${kept.name}, ` +
    `where ${clockFace(minute)} came twice`;
  return evidence.causeInContext(elapsed, { kind: "old-offset", sentence, at: "exec" });
}

export function whyRepeated(evidence: Evidence, first: JobRun, second: JobRun): Cause {
  const between = { since: first.elapsed + 1, until: second.elapsed };
  return (
    evidence.decided(["resynced", "repeated", "old-offset"], between) ??
    restarted(evidence, first, second) ??
    cameAgain(evidence, first, second) ??
    caughtUpTwice(evidence, second) ??
    twoDaemons(evidence, second) ??
    evidence.decided(["old-offset"], { until: second.elapsed }) ??
    cameTwiceInOldZone(evidence, second) ??
    evidence.unknown(second.elapsed)
  );
}
