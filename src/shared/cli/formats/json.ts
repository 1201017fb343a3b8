/** The lab's results as plain data. docs/commands.md describes the keys. */
import { formatMinute } from "../../kernel/strftime.ts";
import type { Cause } from "../../lab/audit/causes.ts";
import type { Difference, Outcome } from "../../lab/audit/differences.ts";
import type { TableLine } from "../../lab/audit/rows.ts";
import type { Comparison } from "../../lab/compare.ts";
import type { Plan } from "../../lab/scenario/plan.ts";
import { formatSite } from "../../lab/source.ts";
import { formatInstant } from "../../lab/words.ts";

export function byEngine<Value>(
  engines: readonly { name: string }[],
  values: readonly Value[],
): Record<string, Value | undefined> {
  return Object.fromEntries(engines.map(({ name }, index) => [name, values[index]]));
}

export const settingsJson = ({ zone, start, duration }: Plan): object => ({
  zone: zone.name,
  start: formatInstant(zone, start),
  duration,
});
export const lineJson = ({ table, origin }: TableLine): object => ({ table, line: origin.line, text: origin.text });
export const causeJson = ({ kind, sentence, site, elapsed }: Cause): object => ({
  cause: kind,
  sentence,
  source: site ? formatSite(site) : null,
  elapsed,
});
export const outcomeJson = ({ verdicts, summary, cause }: Outcome): object => ({
  verdicts,
  summary,
  ...causeJson(cause),
});

export function comparisonJson({ plan, engines, differences, lines, costs }: Comparison): object {
  const difference = ({ line, minute, lastMinute, count, outcomes }: Difference): object => ({
    ...lineJson(line),
    first: formatMinute(minute),
    last: formatMinute(lastMinute),
    count,
    engines: byEngine(engines, outcomes.map(outcomeJson)),
  });
  return {
    ...settingsJson(plan),
    engines: engines.map(({ name }) => name),
    disagreements: differences.filter(({ disagreement }) => disagreement).map(difference),
    shared: differences.filter(({ disagreement }) => !disagreement).map(difference),
    lines: lines.map(({ line, tallies }) => ({ ...lineJson(line), engines: byEngine(engines, tallies) })),
    costs: byEngine(engines, costs),
  };
}
