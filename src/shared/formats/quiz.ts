/** A quiz problem and its answer, as text and as JSON. */

import { byEngine } from "../analysis/json.ts";
import { formatAnswer, instructionFor } from "../course/paper/answer-forms.ts";
import {
  type Part,
  partLetter,
  type QuestionText,
  type QuizQuestion,
} from "../course/paper/question.ts";
import type { Problem } from "../course/paper/topics.ts";
import type { Quiz } from "../course/quiz.ts";
import type { Start } from "../course/starts.ts";
import type { Plan } from "../scenario/plan.ts";
import { span } from "../text/styled-line.ts";
import { DAY, MINUTE } from "../time/calendar.ts";
import { clockFace, dayAndTime } from "../words.ts";
import { sectionsOf } from "./compare-summary.ts";
import { addSection } from "./compare-text.ts";
import type { Page } from "./page.ts";

const PART_INDENT = "(a) ".length;

/** The form in which to answer, if it is the same for every part. It is then said only once. */
export function sharedInstruction({ parts }: QuizQuestion): string | undefined {
  const [first] = parts;
  const isShared = first !== undefined && parts.every(({ form }) => form === first.form);
  return isShared ? instructionFor(first.form) : undefined;
}

function addPassages(page: Page, passages: readonly QuestionText[]): void {
  for (const { text, quote } of passages) {
    page.paragraph(text).blank();
    if (quote !== undefined) page.quote(quote).blank();
  }
}

function addPart(page: Page, index: number, text: string): void {
  page.paragraph([span(`(${partLetter(index)}) `, "strong"), span(text)], PART_INDENT);
}

/** The student's copy has only this, and so does not say how it was made. */
export function addQuestion(page: Page, question: QuizQuestion): void {
  addPassages(page, question.facts);
  const shared = sharedInstruction(question);
  for (const [index, { ask, form }] of question.parts.entries()) {
    addPart(page, index, shared ? ask : `${ask} ${instructionFor(form)}`);
  }
  if (shared) page.blank().paragraph(shared);
}

/** An answer is short, so a part about one engine repeats what it asked. */
function answerLine({ subject, answer }: Part): string {
  return subject === undefined ? formatAnswer(answer) : `${subject}: ${formatAnswer(answer)}`;
}

/** What the teacher's copy has besides. */
export function addAnswer(page: Page, { question, quiz }: Problem): void {
  page.heading("Answer");
  for (const [index, part] of question.parts.entries()) addPart(page, index, answerLine(part));
  if (question.working.length > 0) page.heading("What happened");
  for (const { text, quote = "" } of question.working) page.paragraph(text).quote(quote);
  if (!quiz) return;
  for (const section of sectionsOf(quiz.comparison)) addSection(page, section);
}

/** The minute in which a job started. It has a date only if the run lasts more than a day. */
function minuteOf({ wall }: Start, plan: Plan): string {
  const minute = Math.floor(wall / MINUTE);
  return plan.duration > DAY ? dayAndTime(minute) : clockFace(minute);
}

function startsJson({ comparison, starts }: Quiz): object {
  const { plan, engines } = comparison;
  const perEngine = starts.map((own) =>
    own.map((start) => ({ command: start.command, at: minuteOf(start, plan) })),
  );
  return byEngine(engines, perEngine);
}

export function quizJson(seed: string, { question, quiz }: Problem, withAnswer: boolean): object {
  const { topic, scenario, program, facts } = question;
  const parts = question.parts.map(({ ask, form, answer }, index) => ({
    letter: partLetter(index),
    ask,
    instruction: instructionFor(form),
    answer: withAnswer ? formatAnswer(answer) : undefined,
  }));
  const problem = { seed, topic, scenario, program, facts, parts };
  if (!withAnswer) return problem;
  const byLetter = Object.fromEntries(parts.map(({ letter, answer }) => [letter, answer]));
  return { ...problem, answer: quiz ? startsJson(quiz) : byLetter };
}
