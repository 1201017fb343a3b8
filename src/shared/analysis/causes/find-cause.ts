/**
 * Why a minute went as it did. Causes come from the daemon's decisions and the machine's history.
 */
import type { ClockPass, JobRun } from "../due-minute.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";
import { whyMissed } from "./missed.ts";
import { whyNotDue } from "./not-due.ts";
import { whyRan } from "./ran.ts";
import { whyRepeated } from "./repeated.ts";

/** One pass of a minute that came more than once. */
export interface ExplainedPass {
  readonly run: JobRun | undefined;
  readonly cause: Cause;
}

export function findCause(evidence: Evidence): Cause {
  const [pass] = evidence.history.passes;
  const [first, second] = evidence.history.runs;
  if (first && second && pass?.how !== "boot") return whyRepeated(evidence, first, second);
  if (first) return whyRan(evidence, first);
  return pass ? whyMissed(evidence, pass, -Infinity) : whyNotDue(evidence);
}

/** A pass that the daemon could not see is served by the run that makes up for all it missed. */
function mergedRunFor(pass: ClockPass, runs: readonly JobRun[]): JobRun | undefined {
  if (pass.how === "passed" && pass.daemon === "up") return undefined;
  return runs.find(({ elapsed, serves }) => serves > 1 && elapsed >= pass.elapsed);
}

/** A daemon acts on a minute in its second 0 or 1, so by second 2 it has finished with the pass. */
function finishedWith(pass: ClockPass): number {
  return pass.elapsed + 2;
}

/** A run in second 1 of the previous pass is that one's, even if its job then moves the clock. */
function firstSecondOf(pass: ClockPass, previous: ClockPass): number {
  return previous.how === "passed" ? Math.max(pass.elapsed, finishedWith(previous)) : pass.elapsed;
}

/** Explains each pass of a minute. A run belongs to the latest pass before it, or to the first. */
export function explainEachPass(evidence: Evidence): ExplainedPass[] {
  const { passes, runs } = evidence.history;
  return passes.map((pass, index) => {
    const previous = passes[index - 1];
    const next = passes[index + 1];
    const since = previous ? firstSecondOf(pass, previous) : -Infinity;
    const until = next ? firstSecondOf(next, pass) : Infinity;
    const own = runs.find(({ elapsed }) => elapsed >= since && elapsed < until);
    // A daemon that catches up may make all the runs after the last pass.
    const inOrder = runs.length === passes.length ? runs[index] : undefined;
    const run = inOrder ?? own ?? mergedRunFor(pass, runs);
    if (run) return { run, cause: whyRan(evidence, run) };
    // What the daemon decides once it has dealt with the previous pass is about this one.
    const decidedSince = previous ? Math.min(finishedWith(previous), pass.elapsed) : -Infinity;
    return { run, cause: whyMissed(evidence, pass, decidedSince) };
  });
}
