/** The answers that a lesson's question offers. */
import { InputError } from "../errors.ts";
import type { LessonStop } from "../scenario/types.ts";

const LETTERS = ["a", "b", "c", "d"];

export interface Choice {
  /** The key that chooses it. */
  readonly letter: string;
  readonly text: string;
  readonly isCorrect: boolean;
}

export function choicesOf({ ask, choices, correct }: LessonStop): Choice[] {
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
