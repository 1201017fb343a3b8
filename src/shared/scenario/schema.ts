/** The shape of a scenario. docs/scenarios.md describes it for people. */
import * as v from "valibot";
import { InputError, type Path, unknown } from "../errors.ts";
import type { Scenario } from "./types.ts";

/** YAML reads `0` and `3600` as numbers. They go on as text, to get the parser's message about units. */
const amount = v.pipe(v.union([v.string(), v.number()], "expected text"), v.transform(String));
const text = v.pipe(
  v.string((issue) => `expected text, and found ${issue.received}: put it in quotes`),
  v.excludes("\0", "text may not hold a zero byte"),
);
const whole = v.pipe(v.number("expected a whole number"), v.integer("expected a whole number"));
const flag = v.boolean("expected true or false");
const list = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, "expected a list");

/** Valibot would take a list for an object, and drop keys such as `constructor` in silence. */
const isMap = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const RESERVED = ["__proto__", "constructor", "prototype"];

function mapOf<Value extends v.GenericSchema>(
  value: Value,
): v.GenericSchema<Record<string, v.InferInput<Value>>, Record<string, v.InferOutput<Value>>> {
  return v.pipe(
    v.custom<Record<string, v.InferInput<Value>>>(isMap, "expected names, each with its text"),
    v.check(
      (input) => !RESERVED.some((name) => Object.hasOwn(input, name)),
      `the names ${RESERVED.join(", ")} cannot be used`,
    ),
    v.record(v.string(), value),
  ) as ReturnType<typeof mapOf<Value>>;
}

function object<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const keys = Object.keys(entries);
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "never") return unknown("key", String(issue.input), keys);
    return issue.expected === "Object"
      ? `expected keys such as ${(keys.includes("start") ? ["start", "duration", "crontabs"] : keys.slice(0, 3)).join(", ")}`
      : "this key is required, and is missing";
  });
}

const definedZone = object({
  offset: text,
  changes: v.optional(list(object({ at: text, offset: text, dst: v.optional(flag) }))),
});
const zone = v.lazy((input) => (isMap(input) ? definedZone : text));
const table = object({ user: text, text: v.nullable(text) });
const ownedFile = object({ text, mode: v.optional(amount), owner: v.optional(text) });

const ACTIONS = {
  clock: v.optional(amount),
  stall: v.optional(amount),
  reboot: v.optional(amount),
  restart: v.optional(amount),
  suspend: v.optional(amount),
  nofork: v.optional(amount),
  zone: v.optional(zone),
  signal: v.optional(amount),
  install: v.optional(table),
  edit: v.optional(table),
  write: v.optional(object({ path: text, text: v.nullable(text) })),
  run: v.optional(object({ user: v.optional(text), command: text, stdin: v.optional(text) })),
};

export const ACTION_NAMES = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];

const claim = object({
  engines: list(text),
  runs: v.optional(text),
  at: v.optional(list(text)),
  shows: v.optional(text),
  lacks: v.optional(text),
  costs: v.optional(mapOf(whole)),
});

const moment = object({
  after: amount,
  say: text,
  engine: v.optional(text),
  statement: v.optional(list(text)),
  tab: v.optional(text),
  ask: v.optional(text),
  answer: v.optional(text),
  until: v.optional(amount),
  expect: v.optional(list(claim)),
});

const schema = object({
  version: v.optional(
    v.literal(1, "this scenario needs a later release of cronology: this one reads version 1"),
  ),
  title: v.optional(amount),
  zone: v.optional(zone),
  start: text,
  duration: amount,
  crontabs: v.optional(mapOf(text)),
  users: v.optional(list(text)),
  files: v.optional(mapOf(v.lazy((input) => (isMap(input) ? ownedFile : text)))),
  programs: v.optional(mapOf(text)),
  events: v.optional(list(object({ after: amount, ...ACTIONS }))),
  seed: v.optional(whole),
  stock: v.optional(flag),
  assume: v.optional(flag),
  variant: v.optional(text),
  engines: v.optional(list(text)),
  templates: v.optional(mapOf(text)),
  lesson: v.optional(list(moment)),
});

/** Checks a scenario's shape. A later version is reported first, and a misspelt key before the one that is missing. */
export function checkShape(input: unknown): Scenario {
  // A key with nothing under it, such as `events:` with every event commented out, counts as absent.
  const filled =
    isMap(input) &&
    Object.entries(input as object).filter(
      ([key, value]) => value !== null || !(key in schema.entries),
    );
  const result = v.safeParse(schema, filled ? Object.fromEntries(filled) : undefined);
  if (result.success) return result.output;
  const { issues } = result;
  const issue =
    issues.find(({ type }) => type === "literal") ??
    issues.find(({ expected }) => expected === "never") ??
    issues[0];
  throw new InputError(issue.message, (issue.path?.map(({ key }) => key) ?? []) as Path);
}
