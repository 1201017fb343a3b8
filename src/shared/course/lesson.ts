/** A lesson's stops, as the pages that the stepper shows. */

import type { Statement } from "../debugger/probe.ts";
import { statementsNamed, stepNames } from "../debugger/steps.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError, unknown, within } from "../errors.ts";
import { parseSchedule } from "../programs/schedule.ts";
import type { Plan } from "../scenario/plan.ts";
import { planLength } from "../scenario/plan-durations.ts";
import type { LessonStop } from "../scenario/types.ts";
import { formatDuration, plural } from "../words.ts";
import { migrateStatement } from "./former-lessons.ts";
import { BINDINGS, findBinding, keysPressedIn } from "./keys.ts";
import { type ScreenSetup, screenSetupsOf } from "./screen-setup.ts";

const LETTERS = ["a", "b", "c", "d"];

/** One of the answers that a stop's question offers. */
export interface Choice {
  /** The key that chooses it. */
  readonly letter: string;
  readonly text: string;
  readonly isCorrect: boolean;
}

/** One screenful of a lesson. A stop with a question makes two: the asking, and the answer. */
export interface LessonPage {
  readonly elapsed: number;
  readonly text: string;
  readonly asks: boolean;
  readonly engine: string | undefined;
  /** It stops at the first of these that the engine reaches in that second. */
  readonly statements: readonly Statement[];
  /** How many statements it then goes on. */
  readonly past: number;
  readonly schedule: string | undefined;
  readonly setup: ScreenSetup;
  /** The keys that it asks the user to press. */
  readonly keys: readonly string[];
  /** Those of its question, or of the question that it answers. */
  readonly choices: readonly Choice[];
  /** What to tell the user, at its place in the file, if the page is not quite as written. */
  readonly notice?: InputError | undefined;
}

/** Where in the source a stop is. */
function placeOf(
  { step, statement }: LessonStop,
  engine: Engine | undefined,
): { statements: Statement[]; notice?: string | undefined } {
  if (step === undefined && statement === undefined) return { statements: [] };
  if (!engine) {
    const key = step === undefined ? "statement" : "step";
    throw new InputError("give the engine in whose source this is, or name your module with -e", [
      key,
    ]);
  }
  if (step !== undefined) {
    const statements = statementsNamed(engine, step);
    if (statements.length > 0) return { statements };
    throw new InputError(unknown("step", step, stepNames(engine)), ["step"]);
  }
  const { steps, notice } = migrateStatement(engine, statement ?? []);
  return { statements: steps.flatMap((name) => statementsNamed(engine, name)), notice };
}

function choicesOf({ ask, choices, correct }: LessonStop): Choice[] {
  if (choices === undefined && correct === undefined) return [];
  if (ask === undefined || choices === undefined || correct === undefined) {
    throw new InputError("ask, choices and correct go together");
  }
  if (choices.length < 2 || choices.length > LETTERS.length) {
    throw new InputError(`give from 2 to ${LETTERS.length} choices`, ["choices"]);
  }
  const letters = LETTERS.slice(0, choices.length);
  if (!letters.includes(correct)) {
    throw new InputError(`give the letter of a choice: ${letters.join(", ")}`, ["correct"]);
  }
  return letters.map((letter, index) => ({
    letter,
    text: String(choices[index]),
    isCorrect: letter === correct,
  }));
}

function keysOf({ keys, say, answer = say }: LessonStop): string[] {
  if (!keys) return [...new Set(keysPressedIn(answer))].filter((key) => findBinding(BINDINGS, key));
  const names = keys.map(String);
  const stray = names.find((key) => !findBinding(BINDINGS, key));
  if (stray !== undefined) throw new InputError(`the stepper has no key ${stray}`, ["keys"]);
  return names;
}

function checkPast(stop: LessonStop): void {
  for (const key of ["past", "answerPast"] as const) {
    const count = stop[key];
    if (count === undefined) continue;
    if (stop.step === undefined) throw new InputError("give the step to count from", [key]);
    if (count < 0) throw new InputError("expected 0 or more", [key]);
  }
  if (stop.answerPast === undefined) return;
  if (stop.answer === undefined || stop.until !== undefined) {
    throw new InputError("answerPast goes with answer, in place of until", ["answerPast"]);
  }
}

function elapsedOf(stop: LessonStop, key: "after" | "until"): number {
  return within([key], () => planLength(stop[key] ?? stop.after));
}

/** Whether the run ends before a stop is reached, or before its question is answered. */
function isPastEnd(stop: LessonStop, { duration }: Plan): boolean {
  if (elapsedOf(stop, "after") >= duration) return true;
  return stop.answer !== undefined && elapsedOf(stop, "until") >= duration;
}

function pagesOfStop(
  stop: LessonStop,
  index: number,
  engines: readonly Engine[],
  own: Engine | undefined,
): LessonPage[] {
  const { say, ask, answer, engine: name, schedule } = stop;
  within(["schedule"], () => parseSchedule(schedule ?? ""));
  const unnamed = stop.step === undefined ? undefined : own;
  const engine = name === undefined ? unnamed : within(["engine"], () => findEngine(engines, name));
  const { statements, notice } = placeOf(stop, engine);
  checkPast(stop);
  const setups = screenSetupsOf(stop);
  const shown = { engine: engine?.name, schedule, choices: choicesOf(stop), keys: keysOf(stop) };
  if ((ask === undefined) !== (answer === undefined)) {
    throw new InputError("ask and answer go together");
  }

  const first: LessonPage = {
    ...shown,
    elapsed: elapsedOf(stop, "after"),
    text: [say.trim(), ask?.trim()].filter(Boolean).join("\n"),
    asks: ask !== undefined,
    statements,
    past: stop.past ?? 0,
    setup: setups.first,
    notice: notice ? new InputError(notice, ["lesson", index, "statement"]) : undefined,
  };
  if (answer === undefined) return [first];
  const second: LessonPage = {
    ...shown,
    elapsed: elapsedOf(stop, "until"),
    text: answer.trim(),
    asks: false,
    statements: stop.answerPast === undefined ? [] : statements,
    past: stop.answerPast ?? 0,
    setup: setups.answer,
  };
  return [first, second];
}

/**
 * A stop past the end of the run is checked like any other, but has no pages. It is no mistake,
 * since a lesson that is saved from a shortened run keeps all its stops. A step with no engine is
 * looked for in `own`, which is the user's module.
 */
export function pagesOf(plan: Plan, engines: readonly Engine[], own?: Engine): LessonPage[] {
  return (plan.scenario.lesson ?? []).flatMap((stop, index) => {
    const pages = within(["lesson", index], () => pagesOfStop(stop, index, engines, own));
    return isPastEnd(stop, plan) ? [] : pages;
  });
}

/** What to tell the user, at the first such stop, if the run ends before some stops. */
export function stopsPastEndNotice(plan: Plan): InputError | undefined {
  const stops = plan.scenario.lesson ?? [];
  const count = stops.filter((stop) => isPastEnd(stop, plan)).length;
  if (count === 0) return undefined;
  const first = stops.findIndex((stop) => isPastEnd(stop, plan));
  const problem =
    `a run of ${formatDuration(plan.duration)} is too short ` +
    `for ${count} of the lesson's ${plural(stops.length, "stop")}`;
  return new InputError(`${problem}: lengthen duration, or give --for`, ["lesson", first]);
}

/** Where one stop is among a lesson's pages, which are counted from 0. */
export interface StopPages {
  readonly first: number;
  /** Only a stop that asks a question has a second page. */
  readonly answer: number | undefined;
}

export function stopPagesOf(pages: readonly LessonPage[]): StopPages[] {
  return pages.flatMap(({ asks }, index) => {
    const isAnswer = pages[index - 1]?.asks === true;
    return isAnswer ? [] : { first: index, answer: asks ? index + 1 : undefined };
  });
}
