/** A problem in the words that a student is given, with the answers that its run gave. */
import type { Plan } from "../../scenario/plan.ts";
import { wallAt } from "../../scenario/planned-clock.ts";
import type { Scenario } from "../../scenario/types.ts";
import { clockTime } from "../../words.ts";
import type { Topic } from "../problems.ts";
import type { AnswerForm } from "./answer-forms.ts";

/** These are about Unix, and compare no engines. A seed never chooses one by itself. */
export type UnixTopic = "processes" | "pipes" | "races";
export type QuizTopic = Topic | UnixTopic;

/** Some sentences, and perhaps the text of a file that they introduce. */
export interface QuestionText {
  readonly text: string;
  readonly quote?: string;
}

/** One thing to answer, for one mark. */
export interface Part {
  readonly ask: string;
  /** A few words that tell it from the other parts, to stand beside its answer. */
  readonly subject?: string;
  readonly form: AnswerForm;
  /** Its items, as `readAnswer` gives them. An empty list is written "none". */
  readonly answer: readonly string[];
}

export interface QuizQuestion {
  readonly topic: QuizTopic;
  /** What was run: a scenario, or else the text of a program that runs by itself. */
  readonly scenario?: Scenario;
  readonly program?: string;
  /** Every fact that decides the answers. */
  readonly facts: readonly QuestionText[];
  readonly parts: readonly Part[];
  /** What was seen in the run, for the teacher. */
  readonly working: readonly QuestionText[];
}

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The letter of a part, from 0. After z come aa, bb and so on. */
export function partLetter(index: number): string {
  const letter = ALPHABET.charAt(index % ALPHABET.length);
  return letter.repeat(1 + Math.floor(index / ALPHABET.length));
}

/** What a part is called on a sheet and in the file of answers, as `Q1a`. Both count from 0. */
export function partLabel(question: number, part: number): string {
  return `Q${question + 1}${partLetter(part)}`;
}

/** What the clock shows at an elapsed second, as `12:00:30`. */
export function timeAt(plan: Plan, elapsed: number): string {
  return clockTime(wallAt(plan, elapsed));
}
