/** Sheets for a class. All have the same topics, and each has problems of its own. */
import { InputError } from "../../errors.ts";
import type { QuizQuestion, QuizTopic } from "./question.ts";
import { type QuizEngines, setProblem } from "./topics.ts";

export interface Sheet {
  /** From 1. */
  readonly number: number;
  readonly questions: readonly SeededQuestion[];
}

export interface SeededQuestion extends QuizQuestion {
  /** With the topic, it gives this question again. */
  readonly seed: string;
}

const MOST_DRAWS = 200;

function answersOf({ parts }: QuizQuestion): string {
  return JSON.stringify(parts.map(({ answer }) => answer));
}

/** Draws the questions of a class: none twice, and none with the answers of the one before it. */
class QuestionDealer {
  private readonly dealt = new Set<string>();
  private lastAnswers = "";
  private draws = 0;

  constructor(
    private readonly seed: string,
    private readonly topic: QuizTopic,
    private readonly engines: QuizEngines,
  ) {}

  next(): SeededQuestion {
    for (let tries = 0; tries < MOST_DRAWS; tries++) {
      this.draws++;
      const seed = `${this.seed}.${this.draws}`;
      const { question } = setProblem(seed, this.topic, this.engines);
      const facts = JSON.stringify(question.facts);
      if (this.dealt.has(facts) || answersOf(question) === this.lastAnswers) continue;
      this.dealt.add(facts);
      this.lastAnswers = answersOf(question);
      return { ...question, seed };
    }
    throw new InputError(`the topic ${this.topic} has too few problems: ask for fewer sheets`);
  }
}

/** Each sheet has one question for each of the topics. */
export function makeSheets(
  count: number,
  seed: string,
  topics: readonly QuizTopic[],
  engines: QuizEngines,
): Sheet[] {
  const dealers = topics.map(
    (topic, index) => new QuestionDealer(`${seed}.${index + 1}`, topic, engines),
  );
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    questions: dealers.map((dealer) => dealer.next()),
  }));
}
