import { clockFace } from "../../words.ts";
import type { JobRun } from "../due-minute.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";

/** Why a minute got a second run. */
export function whyRepeated(evidence: Evidence, first: JobRun, second: JobRun): Cause {
  const between = { since: first.elapsed + 1, until: second.elapsed };
  const decision = evidence.decided(["resynced", "repeated", "old-offset"], between);
  if (decision) return decision;

  if (evidence.death(first.elapsed, second.elapsed)) {
    const sentence = "the daemon was started again, and did not know what had already run";
    return evidence.causeInContext(second.elapsed, { kind: "restarted", sentence, at: "exec" });
  }
  if (evidence.history.passes.length < 2) {
    const sentence = "two daemons were running, and each started the job";
    return evidence.cause(second.elapsed, { kind: "restarted", sentence, at: "exec" });
  }
  const face = clockFace(evidence.due.minute);
  const sentence = `${face} came twice, and the daemon takes each for a new minute`;
  return evidence.causeInContext(second.elapsed, { kind: "repeated", sentence, at: "exec" });
}
