/** Every topic of a quiz, and the question that a seed gives on each. */
import { defaultEngines } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { TOPICS, type Topic } from "../problems.ts";
import { makeQuiz, type Quiz } from "../quiz.ts";
import { pipeQuestion } from "./pipe-question.ts";
import { processQuestion } from "./process-question.ts";
import type { QuizQuestion, QuizTopic, UnixTopic } from "./question.ts";
import { raceQuestion } from "./race-question.ts";
import { startsQuestion } from "./starts-question.ts";

const UNIX_TOPICS = {
  processes: processQuestion,
  pipes: pipeQuestion,
  races: raceQuestion,
} as const;

export const QUIZ_TOPICS: readonly QuizTopic[] = [...TOPICS, "processes", "pipes", "races"];

export function isUnixTopic(topic: QuizTopic | undefined): topic is UnixTopic {
  return topic !== undefined && Object.hasOwn(UNIX_TOPICS, topic);
}

export interface QuizEngines {
  readonly all: readonly Engine[];
  /** Those that the user asked to have compared. */
  readonly chosen: readonly Engine[] | undefined;
}

export interface Problem {
  readonly question: QuizQuestion;
  /** Only a problem that compares engines has this. */
  readonly quiz?: Quiz;
}

function comparedEngines(
  topic: Topic | undefined,
  { all, chosen }: QuizEngines,
): readonly Engine[] {
  if (chosen) return chosen;
  if (topic !== "dst") return defaultEngines(all);
  // The default engines all get daylight saving wrong in the same way, so one of today's joins.
  return [...defaultEngines(all), ...all.filter(({ current }) => current).slice(0, 1)];
}

export function setProblem(
  seed: string,
  topic: QuizTopic | undefined,
  engines: QuizEngines,
): Problem {
  if (!isUnixTopic(topic)) {
    const quiz = makeQuiz(seed, comparedEngines(topic, engines), topic);
    return { question: startsQuestion(quiz), quiz };
  }
  // The newest of the default engines reads a job's output from a pipe, as the question says.
  const engine = defaultEngines(engines.all).at(-1);
  if (!engine) throw new Error("there is no engine to start the problem's script");
  return { question: UNIX_TOPICS[topic](seed, engine) };
}
