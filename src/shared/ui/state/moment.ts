/**
 * A moment of the stepper, as plain data. A command's options and a link both become one. Anybody
 * can write a link, so each type is given by a schema that checks it.
 */
import * as v from "valibot";
import { TAB_NAMES } from "../../course/panels.ts";
import type { ScenarioEvent } from "../../scenario/types.ts";

const LONGEST_WORD = 1000;
const MOST_INTERVENTIONS = 1000;
export const MOST_ENGINES = 32;

export const wordSchema = v.pipe(v.string(), v.maxLength(LONGEST_WORD));
const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));

/** A cursor: an elapsed second, and the number of each engine's snapshot within it. */
const cursorMark = v.strictObject({
  elapsed: count,
  indexes: v.pipe(v.array(count), v.maxLength(MOST_ENGINES)),
});

/** The page of a lesson that was reached last. */
const pageMark = v.strictObject({
  index: count,
  /** Where the page put the cursor, if the user has moved since. */
  leftAt: v.optional(cursorMark),
  /** The letter that the user chose, in a link that has no `answers`. */
  chosen: v.optional(wordSchema),
  /** Every letter that the user has chosen, by the index of the page that answers it. */
  answers: v.optional(v.record(wordSchema, wordSchema)),
  /** How much of the page's own choice of panels and of time is still in force. */
  setup: v.picklist(["all", "panels", "none"]),
});

/** What an event holds is checked when it joins its scenario, as a file's events are. */
const event = v.custom<ScenarioEvent>((value) => typeof value === "object" && value !== null);
const addedEvent = v.strictObject({ elapsed: count, event });

/** All that the user has done to the screen. */
const exactMoment = v.strictObject({
  /** Undefined if the user has not yet moved. */
  cursor: v.optional(cursorMark),
  /** The user's interventions. */
  added: v.pipe(v.array(addedEvent), v.maxLength(MOST_INTERVENTIONS), v.readonly()),
  /** The user's templates for jobs. */
  templates: v.record(v.string(), v.string()),
  breakpoints: v.array(v.string()),
  followsForks: v.boolean(),
  page: v.optional(pageMark),
  zoomed: v.optional(count),
  focus: count,
  process: v.optional(count),
  tab: v.picklist(TAB_NAMES),
  scroll: integer,
  selection: integer,
  maximised: v.boolean(),
  span: v.pipe(integer, v.minValue(1)),
  speed: count,
});

/**
 * The first of `exact`, `line`, `stop`, `step`, `at` and `before` that is given decides. With none,
 * a lesson is at its first page, and anything else is at its start.
 */
export const momentSchema = v.strictObject({
  exact: v.optional(exactMoment),
  /** With `at`, the step that decided whether this table line ran in that minute. */
  line: v.optional(count),
  /** Which table `line` is in, if there are several. */
  table: v.optional(wordSchema),
  /** A lesson's stop, counted from 1. */
  stop: v.optional(count),
  /** Shows `stop` with its question answered. */
  answer: v.optional(v.boolean()),
  /** The first time, from `at` on, that the step with this name is reached. */
  step: v.optional(wordSchema),
  /** The end of this second, such as `+90s` or `12:01:30`. */
  at: v.optional(wordSchema),
  /** The start of this second, before anything has happened in it. */
  before: v.optional(wordSchema),
  /** With `step`, `at` or `before`, the tab to put in front. */
  tab: v.optional(v.picklist(TAB_NAMES)),
});

export type CursorMark = v.InferOutput<typeof cursorMark>;
export type PageMark = v.InferOutput<typeof pageMark>;
export type ExactMoment = v.InferOutput<typeof exactMoment>;
export type Moment = v.InferOutput<typeof momentSchema>;
