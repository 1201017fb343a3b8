/** Why a daemon that has to be told of a change still had the table as it was before. */
import { formatDuration } from "../../words.ts";
import type { Cause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";

/** Undefined for a daemon that looks for changes itself. `elapsed` is when the change mattered. */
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
