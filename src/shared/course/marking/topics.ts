/** The topics that are marked, and the set of cases that a marking uses. */
import { makeProblem, TOPICS as SCHEDULE_TOPICS, type Topic } from "../problems.ts";
import type { Case, CaseQuestion } from "./case.ts";
import { drawDetails } from "./details.ts";
import { ENVIRONMENT_CASES } from "./environment.ts";
import { LEAK_CASES } from "./leaks.ts";
import { MAIL_CASES } from "./mail.ts";
import { FURTHER_SCENARIOS } from "./schedules.ts";
import { USER_CASES } from "./users.ts";

/** The quiz's topics ask when a job starts. These ask how it is run. */
const CASE_MAKERS = {
  users: USER_CASES,
  environment: ENVIRONMENT_CASES,
  mail: MAIL_CASES,
  leaks: LEAK_CASES,
};
type JobTopic = keyof typeof CASE_MAKERS;
const JOB_TOPICS = Object.keys(CASE_MAKERS) as readonly JobTopic[];

export const MARKED_TOPICS = [...SCHEDULE_TOPICS, ...JOB_TOPICS] as const;
export type MarkedTopic = (typeof MARKED_TOPICS)[number];

export interface TopicCase extends Case {
  readonly topic: MarkedTopic;
}

export interface CaseSet {
  readonly topics: readonly MarkedTopic[];
  readonly cases: readonly TopicCase[];
}

export interface CaseChoice {
  readonly count: number;
  /** The default is every topic. */
  readonly topics?: readonly MarkedTopic[] | undefined;
  /** Any text, which gives other cases than the public ones. */
  readonly seed?: string | undefined;
}

const STARTS: CaseQuestion = { kind: "starts", ask: "Which jobs start, and in which minutes?" };

export function isJobTopic(topic: MarkedTopic): topic is JobTopic {
  return topic in CASE_MAKERS;
}

/** A quiz's problem. Every other round has one of the topic's further scenarios too, in turn. */
function scheduleCase(topic: Topic, seed: string, round: number): Case {
  const problem = { scenario: makeProblem(seed, topic).scenario, questions: [STARTS] };
  const makers = FURTHER_SCENARIOS[topic] ?? [];
  const maker = round % 2 === 0 ? makers[(round / 2) % makers.length] : undefined;
  if (!maker) return problem;
  return { ...problem, further: { scenario: maker(drawDetails(seed)), questions: [STARTS] } };
}

/** A topic's kinds of case come in turn, so that every seed tests the same things. */
function jobCase(topic: JobTopic, seed: string, round: number): Case {
  const makers = CASE_MAKERS[topic];
  const maker = makers[round % makers.length] as (typeof makers)[number];
  return maker(drawDetails(seed));
}

/** Makes `count` cases, taking the topics in turn. */
function casesInTurn(topics: readonly MarkedTopic[], count: number, seed?: string): TopicCase[] {
  return Array.from({ length: count }, (_, index) => {
    const topic = topics[index % topics.length] as MarkedTopic;
    const caseSeed = seed === undefined ? String(index) : `${seed}/${index}`;
    const round = Math.floor(index / topics.length);
    const made = isJobTopic(topic)
      ? jobCase(topic, caseSeed, round)
      : scheduleCase(topic, caseSeed, round);
    return { topic, ...made };
  });
}

/**
 * The chosen topics share `count` cases. If none is chosen, the topics about schedules share them,
 * and each topic about jobs gets as many again as one of those.
 */
export function chooseCases({ count, topics, seed }: CaseChoice): CaseSet {
  if (topics) return { topics, cases: casesInTurn(topics, count, seed) };
  const jobCount = Math.ceil(count / SCHEDULE_TOPICS.length) * JOB_TOPICS.length;
  const cases = [
    ...casesInTurn(SCHEDULE_TOPICS, count, seed),
    ...casesInTurn(JOB_TOPICS, jobCount, seed),
  ];
  return { topics: MARKED_TOPICS, cases };
}
