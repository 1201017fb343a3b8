import type { Outcome } from "../lab/audit/differences.ts";
import { isTrouble } from "../lab/audit/rows.ts";
import { type Line, span } from "./text.ts";

/** What some engines did with a minute, and why: `vixie, freebsd: lost: …`. */
export function outcomeLine(group: readonly [Outcome, ...Outcome[]]): Line {
  const [{ summary, cause, verdicts }] = group;
  const names = group.map(({ engine }) => engine).join(", ");
  return [
    span(`${names}: `, "strong"),
    span(summary, isTrouble(verdicts[0]) ? "bad" : "good"),
    span(cause.kind === "on-time" ? "" : `: ${cause.sentence}`),
  ];
}
