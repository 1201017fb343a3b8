/** The shape of a scenario. docs/scenarios.md describes it for people. */
import * as v from "valibot";
import { InputError, type Path, unknown } from "../errors.ts";
import type { Scenario } from "./types.ts";

// Valibot's basic schemas come first, with messages for someone who is writing a scenario.

const text = v.pipe(
  v.string((issue) => `expected text, and found ${issue.received}: put it in quotes`),
  v.excludes("\0", "text may not hold a zero byte"),
);

/**
 * Text that YAML may have read as a number, such as `3600`. It is turned back into text, so that
 * the next check can give a better message: that a duration needs a unit, for instance.
 */
const textOrNumber = v.pipe(
  v.union([v.string(), v.number()], "expected text"),
  v.transform(String),
);

const wholeNumber = v.pipe(
  v.number("expected a whole number"),
  v.integer("expected a whole number"),
);

const trueOrFalse = v.boolean("expected true or false");

function listOf<Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> {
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
function mappingOf<Value>(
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
function isUnknownKey(issue: v.BaseIssue<unknown>): boolean {
  return issue.expected === "never";
}

/** A mapping with these keys and no others. If something else is found, `examples` are offered. */
function withKeys<Entries extends v.ObjectEntries>(
  entries: Entries,
  examples: readonly string[] = Object.keys(entries).slice(0, 3),
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (isUnknownKey(issue)) return unknown("key", String(issue.input), Object.keys(entries));
    if (issue.expected === "Object") return `expected keys such as ${examples.join(", ")}`;
    return "this key is required, and is missing";
  });
}

const zoneChange = withKeys({ at: text, offset: text, dst: v.optional(trueOrFalse) });
const zoneDefinition = withKeys({ offset: text, changes: v.optional(listOf(zoneChange)) });
const zone = v.lazy((input) => (isMapping(input) ? zoneDefinition : text));

const ownedFile = withKeys({ text, mode: v.optional(textOrNumber), owner: v.optional(text) });
const file = v.lazy((input) => (isMapping(input) ? ownedFile : text));

const tableChange = withKeys({ user: text, text: v.nullable(text) });

/** The keys that say what an event does. Planning checks that an event has exactly one. */
const interventions = {
  clock: v.optional(textOrNumber),
  stall: v.optional(textOrNumber),
  reboot: v.optional(textOrNumber),
  restart: v.optional(textOrNumber),
  suspend: v.optional(textOrNumber),
  nofork: v.optional(textOrNumber),
  zone: v.optional(zone),
  signal: v.optional(textOrNumber),
  install: v.optional(tableChange),
  edit: v.optional(tableChange),
  write: v.optional(withKeys({ path: text, text: v.nullable(text) })),
  run: v.optional(
    withKeys({
      user: v.optional(text),
      command: text,
      stdin: v.optional(text),
      afterCalls: v.optional(mappingOf(wholeNumber)),
    }),
  ),
  schedule: v.optional(text),
};

export const EVENT_KINDS = Object.keys(interventions) as (keyof typeof interventions)[];

const event = withKeys({ after: textOrNumber, ...interventions });

const claim = withKeys({
  engines: listOf(text),
  runs: v.optional(text),
  at: v.optional(listOf(text)),
  shows: v.optional(text),
  lacks: v.optional(text),
  costs: v.optional(mappingOf(wholeNumber)),
  outcomes: v.optional(listOf(text)),
  deadlocks: v.optional(listOf(text)),
});

/** The name of a panel, or the names of several that stand side by side. */
const panelRow = v.lazy((input) => (Array.isArray(input) ? listOf(text) : text));

const lessonStop = withKeys({
  after: textOrNumber,
  say: text,
  engine: v.optional(text),
  step: v.optional(text),
  past: v.optional(wholeNumber),
  statement: v.optional(listOf(text)),
  schedule: v.optional(text),
  tab: v.optional(text),
  show: v.optional(listOf(panelRow)),
  hide: v.optional(listOf(text)),
  details: v.optional(listOf(text)),
  keys: v.optional(listOf(textOrNumber)),
  about: v.optional(listOf(text)),
  between: v.optional(listOf(textOrNumber)),
  ask: v.optional(text),
  choices: v.optional(listOf(textOrNumber)),
  correct: v.optional(text),
  reveal: v.optional(listOf(panelRow)),
  answer: v.optional(text),
  until: v.optional(textOrNumber),
  answerPast: v.optional(wholeNumber),
  expect: v.optional(listOf(claim)),
});

const scenarioKeys = {
  version: v.optional(
    v.literal(1, "this scenario needs a later release of cronology: this one reads version 1"),
  ),
  title: v.optional(textOrNumber),
  zone: v.optional(zone),
  start: text,
  duration: textOrNumber,
  crontabs: v.optional(mappingOf(text)),
  users: v.optional(listOf(text)),
  files: v.optional(mappingOf(file)),
  programs: v.optional(mappingOf(text)),
  events: v.optional(listOf(event)),
  seed: v.optional(wholeNumber),
  stock: v.optional(trueOrFalse),
  assume: v.optional(trueOrFalse),
  variant: v.optional(text),
  engines: v.optional(listOf(text)),
  templates: v.optional(mappingOf(text)),
  lesson: v.optional(listOf(lessonStop)),
};

const scenario = withKeys(scenarioKeys, ["start", "duration", "crontabs"]);

/** Drops a known key with nothing under it, such as `events:` with every event commented out. */
function withoutEmptyKeys(mapping: Record<string, unknown>): Record<string, unknown> {
  const kept = Object.entries(mapping).filter(([key, value]) => {
    const isKnown = key in scenarioKeys;
    return value !== null || !isKnown;
  });
  return Object.fromEntries(kept);
}

/** Checks that the input has a scenario's keys, and that each holds the right kind of value. */
export function checkShape(input: unknown): Scenario {
  // Valibot would take a list for an object, so whatever is not a mapping is passed as nothing.
  const result = v.safeParse(scenario, isMapping(input) ? withoutEmptyKeys(input) : undefined);
  if (result.success) return result.output;

  // One issue is reported. A later version may explain all the others, and a misspelt key
  // explains why the right one is missing.
  const { issues } = result;
  const laterVersion = issues.find(({ type }) => type === "literal");
  const issue = laterVersion ?? issues.find(isUnknownKey) ?? issues[0];
  const path = issue.path?.map(({ key }) => key) ?? [];
  throw new InputError(issue.message, path as Path);
}
