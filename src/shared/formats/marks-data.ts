/** Marks for a spreadsheet, and for a script. */
import { formatScenario } from "../scenario/file.ts";
import { csvDocument } from "./csv.ts";
import { jsonDocument } from "./json.ts";
import { type MarkedSubmission, type MarkSheet, totalOf } from "./mark-sheet.ts";
import { describeDifference, describeLikeness } from "./marks.ts";

const LAST_COLUMNS = ["total", "out_of", "reason", "flag", "failed_topic", "difference", "case"];

/** Scores are plain numbers, since a spreadsheet would take `3/10` for a date. */
function csvRow(marked: MarkedSubmission, model: string): unknown[] {
  const { path, topics, stopped, smallest } = marked;
  const total = totalOf(marked);
  return [
    path,
    ...topics.map(({ passed }) => passed),
    total.passed,
    total.cases,
    stopped,
    describeLikeness(marked),
    smallest?.topic,
    smallest && describeDifference(smallest, model),
    smallest && formatScenario(smallest.scenario),
  ];
}

export function marksCsv({ submissions, model }: MarkSheet): string {
  const topics = submissions[0]?.topics.map(({ topic }) => topic) ?? [];
  const heading = ["submission", ...topics, ...LAST_COLUMNS];
  return csvDocument([heading, ...submissions.map((marked) => csvRow(marked, model))]);
}

function submissionJson(marked: MarkedSubmission): object {
  const { path, topics, stopped, smallest, likeness } = marked;
  return {
    submission: path,
    topics: Object.fromEntries(topics.map(({ topic, ...score }) => [topic, score])),
    total: totalOf(marked),
    reason: stopped ?? null,
    copyOf: likeness ?? null,
    smallest: smallest
      ? { topic: smallest.topic, scenario: smallest.scenario, ...smallest.difference }
      : null,
  };
}

export function marksJson({ against, seed, submissions }: MarkSheet): string {
  return jsonDocument({
    against,
    seed: seed ?? null,
    submissions: submissions.map(submissionJson),
  });
}
