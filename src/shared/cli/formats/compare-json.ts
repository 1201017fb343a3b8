import type { Comparison } from "../../analysis/compare.ts";
import type { Difference } from "../../analysis/differences.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { byEngine, lineJson, outcomeJson, settingsJson } from "./json.ts";

export function comparisonJson({ plan, engines, differences, lines, costs }: Comparison): object {
  const differenceJson = ({ line, minute, lastMinute, count, outcomes }: Difference): object => ({
    ...lineJson(line),
    first: formatMinute(minute),
    last: formatMinute(lastMinute),
    count,
    engines: byEngine(engines, outcomes.map(outcomeJson)),
  });
  const ofKind = (wanted: Difference["kind"]): object[] =>
    differences.filter(({ kind }) => kind === wanted).map(differenceJson);
  return {
    ...settingsJson(plan),
    engines: engines.map(({ name }) => name),
    disagreements: ofKind("disagreement"),
    shared: ofKind("trouble"),
    pending: ofKind("pending"),
    asDesigned: ofKind("as-designed"),
    lines: lines.map(({ line, tallies }) => ({
      ...lineJson(line),
      engines: byEngine(engines, tallies),
    })),
    costs: byEngine(engines, costs),
  };
}
