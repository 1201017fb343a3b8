/** Valibot's basic schemas, with messages for someone who is writing a scenario. */
import * as v from "valibot";
import { unknown } from "../errors.ts";

export const text = v.pipe(
  v.string((issue) => `expected text, and found ${issue.received}: put it in quotes`),
  v.excludes("\0", "text may not hold a zero byte"),
);

/**
 * Text that YAML may have read as a number, such as `3600`. It is turned back into text, so that
 * the next check can give a better message: that a duration needs a unit, for instance.
 */
export const textOrNumber = v.pipe(
  v.union([v.string(), v.number()], "expected text"),
  v.transform(String),
);

export const wholeNumber = v.pipe(
  v.number("expected a whole number"),
  v.integer("expected a whole number"),
);

export const trueOrFalse = v.boolean("expected true or false");

export function listOf<Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> {
  return v.array(item, "expected a list");
}

/** Whether a value is what YAML calls a mapping: keys, each with a value. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const RESERVED_NAMES = ["__proto__", "constructor", "prototype"];

/**
 * A mapping whose keys the author chooses. `v.record` alone would take a list for one, and would
 * drop the reserved names in silence.
 */
export function mappingOf<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(isMapping, "expected names, each with its text"),
    v.check(
      (input) => !RESERVED_NAMES.some((name) => Object.hasOwn(input, name)),
      `the names ${RESERVED_NAMES.join(", ")} cannot be used`,
    ),
    v.record(v.string(), value),
  );
}

/** Valibot reports a key that should not be there as one whose value was expected to be `never`. */
export function isUnknownKey(issue: v.BaseIssue<unknown>): boolean {
  return issue.expected === "never";
}

/** A mapping with these keys and no others. If something else is found, `examples` are offered. */
export function withKeys<Entries extends v.ObjectEntries>(
  entries: Entries,
  examples: readonly string[] = Object.keys(entries).slice(0, 3),
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (isUnknownKey(issue)) return unknown("key", String(issue.input), Object.keys(entries));
    if (issue.expected === "Object") return `expected keys such as ${examples.join(", ")}`;
    return "this key is required, and is missing";
  });
}
