/** The lab's results as plain data. docs/commands.md describes the keys. */

import type { Cause } from "../../analysis/causes/cause.ts";
import type { Comparison } from "../../analysis/compare.ts";
import type { Difference, Outcome } from "../../analysis/differences.ts";
import type { TableLine } from "../../analysis/due-minute.ts";
import { formatStatement } from "../../debugger/source.ts";
import { formatMinute } from "../../libc/strftime.ts";
import type { Plan } from "../../scenario/plan.ts";
import { formatInstant } from "../../words.ts";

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
export const lineJson = ({ table, origin }: TableLine): object => ({
  table,
  line: origin.line,
  text: origin.text,
});
export const causeJson = ({ kind, sentence, statement, elapsed }: Cause): object => ({
  cause: kind,
  sentence,
  source: statement ? formatStatement(statement) : null,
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
    lines: lines.map(({ line, tallies }) => ({
      ...lineJson(line),
      engines: byEngine(engines, tallies),
    })),
    costs: byEngine(engines, costs),
  };
}
