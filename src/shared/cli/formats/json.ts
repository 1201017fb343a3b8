/** JSON, and the parts that several commands' JSON shares. docs/commands.md describes the keys. */
import type { Cause } from "../../analysis/causes/cause.ts";
import type { Outcome } from "../../analysis/differences.ts";
import type { TableLine } from "../../analysis/due-minute.ts";
import { formatStatement } from "../../debugger/source.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Plan } from "../../scenario/plan.ts";
import { formatInstant } from "../../words.ts";

/** JSON.stringify lets DEL and the C1 controls through, and a terminal may act on them. */
const UNESCAPED_CONTROL = /[\u007f-\u009f]/g;

/** JSON that is safe to print on a terminal. */
export function toJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, undefined, indent);
  return json.replace(UNESCAPED_CONTROL, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** A command's whole output, indented. */
export function jsonDocument(value: unknown): string {
  return `${toJson(value, 2)}\n`;
}

/** Values that are in the engines' order, keyed by the engines' names. */
export function byEngine<Value>(
  engines: readonly Engine[],
  values: readonly Value[],
): Record<string, Value | undefined> {
  return Object.fromEntries(engines.map(({ name }, index) => [name, values[index]]));
}

export function settingsJson({ zone, start, duration }: Plan): object {
  return { zone: zone.name, start: formatInstant(zone, start), duration };
}

export function lineJson({ table, origin }: TableLine): object {
  return { table, line: origin.line, text: origin.text };
}

export function causeJson({ kind, sentence, statement, elapsed }: Cause): object {
  return { cause: kind, sentence, source: statement ? formatStatement(statement) : null, elapsed };
}

export function outcomeJson({ verdicts, summary, asDesigned, cause }: Outcome): object {
  return { verdicts, summary, asDesigned, ...causeJson(cause) };
}
