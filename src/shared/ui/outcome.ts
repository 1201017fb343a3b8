import type { Outcome } from "../analysis/differences.ts";
import { isTrouble } from "../analysis/due-minute.ts";
import { type StyledLine, span } from "./text.ts";

/** What some engines did with a minute, and why: `vixie, freebsd: lost: …`. */
export function outcomeLine(group: readonly [Outcome, ...Outcome[]]): StyledLine {
  const [{ summary, cause, verdicts, asDesigned }] = group;
  const names = group.map(({ engine }) => engine).join(", ");
  return [
    span(`${names}: `, "strong"),
    span(summary, isTrouble(verdicts[0]) && !asDesigned ? "bad" : "good"),
    span(cause.kind === "on-time" ? "" : `: ${cause.sentence}`),
  ];
}
