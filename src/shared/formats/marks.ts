/**
 * What `mark` has found. As text, it is in full for one submission, and a table for a class. CSV is
 * for a spreadsheet, and JSON for a script.
 */
import type { Failure, Marks, TopicScore } from "../course/mark.ts";
import type { CaseQuestion, Observation } from "../course/marking/case.ts";
import type { Diagnosis } from "../course/marking/diagnose.ts";
import type { Likeness } from "../course/marking/likeness.ts";
import { isJobTopic } from "../course/marking/topics.ts";
import { formatScenario } from "../scenario/file.ts";
import { line, type StyledLine, span } from "../text/styled-line.ts";
import { cutShort, formatDuration } from "../words.ts";
import { commandLine } from "./command-line.ts";
import { csvDocument } from "./csv.ts";
import { jsonDocument } from "./json.ts";
import { Page } from "./page.ts";

export interface MarkedSubmission extends Marks {
  /** The submission as it was typed: a path, or a built-in engine's name. */
  readonly path: string;
  /** What `-e` takes, to run it. */
  readonly module: string;
  /** False if it could not be found, read or loaded. It then has no score, which is not a 0. */
  readonly isMarked: boolean;
  /** The name that its engine gives itself. */
  readonly name: string;
  readonly likeness: Likeness | undefined;
  /** When and how it went wrong in the smallest failing case, if that could be found. */
  readonly diagnosis?: Diagnosis | undefined;
}

export interface MarkSheet {
  /** The model as it was typed, and its name. */
  readonly against: string;
  readonly model: string;
  readonly seed: string | undefined;
  readonly submissions: readonly MarkedSubmission[];
}

function totalOf({ topics }: Marks): { passed: number; cases: number } {
  return {
    passed: topics.reduce((sum, { passed }) => sum + passed, 0),
    cases: topics.reduce((sum, { cases }) => sum + cases, 0),
  };
}

const LONGEST_ANSWER = 400;

function describeAnswer(answer: Observation): string {
  if (typeof answer === "number") return String(answer);
  return cutShort(answer.join(", ") || "nothing", LONGEST_ANSWER);
}

/** What differed in a failed case, as one line. `model` is the model's name. */
function describeDifference({ difference }: Failure, model: string): string {
  if (!difference) return "It was stopped in this case.";
  const { question, given, expected } = difference;
  return `${question} Yours: ${describeAnswer(given)}. ${model}: ${describeAnswer(expected)}.`;
}

/** What a marker should look into, or "" if there is nothing. */
function describeLikeness({ likeness }: MarkedSubmission): string {
  if (!likeness) return "";
  return `it holds ${Math.floor(likeness.share * 100)}% of the source of ${likeness.engine}`;
}

function scoreCell({ passed, cases }: Omit<TopicScore, "topic">, text: string): StyledLine {
  return line(text, passed === cases ? "good" : "bad");
}

/** What to do in the stepper, to see the answer to a question. */
function whereToLook(question: CaseQuestion): string {
  switch (question.kind) {
    case "starts":
      return "At the foot, ● is a job's start. W goes back a wake-up, and n steps on from there.";
    case "file":
      return `Press t until the files tab shows, and look for ${question.path}.`;
    case "mail":
    case "mail-without-subject":
      return "Press t until the mail tab shows. On the way, see who is left in processes.";
    case "real-users":
      return "Press t until the lifelines tab shows, and look for a setuid before the job's exec.";
    case "inherited-descriptors":
      return "Press 1, t, R and k, then s as far as the exec, and watch the job's descriptors.";
    case "more-descriptors":
      return "Press t until the descriptors tab shows.";
    default:
      return "Press t until the processes tab shows.";
  }
}

/** The commands that show a failure. */
function addCommands(page: Page, { against }: MarkSheet, marked: MarkedSubmission): void {
  const { module, diagnosis, smallest } = marked;
  const [question] = smallest?.questions ?? [];
  const time = (elapsed: number): string => `+${formatDuration(elapsed)}`;
  if (!diagnosis || !question) {
    page.paragraph("Save the case as case.yaml. This runs it again, and shows what you print:");
    page.quote(commandLine("run", "case.yaml", "-e", module));
    return;
  }
  const { shownAt, traceFrom, traceTo } = diagnosis;
  page.paragraph("Save the case as case.yaml. This opens it just after the difference:");
  page.quote(commandLine("case.yaml", "-e", `${module},${against}`, "--at", time(shownAt)));
  page.paragraph(whereToLook(question));
  page.paragraph("This lists the system calls that led to it:");
  const period = ["--from", time(traceFrom), "--to", time(traceTo)];
  page.quote(commandLine("trace", "case.yaml", "-e", module, ...period));
}

function addFaults(page: Page, { diagnosis }: MarkedSubmission): void {
  for (const fault of diagnosis?.faults ?? []) page.paragraph(line(fault, "bad"), 4);
}

function addFailure(
  page: Page,
  sheet: MarkSheet,
  marked: MarkedSubmission,
  failure: Failure,
): void {
  const { topic, scenario, difference } = failure;
  const heading = difference ? "The smallest disagreement" : "The case in which it stopped";
  page.heading(`${heading} (${topic})`).quote(formatScenario(scenario)).blank();
  if (difference) {
    const { question, given, expected } = difference;
    page.paragraph(question);
    page.paragraph([span(`${marked.name}: `, "strong"), span(describeAnswer(given))], 4);
    page.paragraph([span(`${sheet.model}: `, "strong"), span(describeAnswer(expected))], 4).blank();
  }
  addFaults(page, marked);
  if (marked.diagnosis?.faults.length) page.blank();
  addCommands(page, sheet, marked);
}

function describeStop({ isMarked, stopped }: MarkedSubmission): StyledLine {
  return line(`${isMarked ? "Marking stopped" : "Not marked"}: ${stopped}`, "bad");
}

function addSubmission(page: Page, sheet: MarkSheet, marked: MarkedSubmission): void {
  const { name, topics, stopped, smallest, likeness } = marked;
  const scores = [...topics, { topic: "total", ...totalOf(marked) }].map((score) => [
    line(score.topic),
    scoreCell(score, `${score.passed}/${score.cases}`),
  ]);
  if (marked.isMarked) page.table(scores, (column) => column > 0);
  else page.add(line(`${marked.path} has no score.`));
  if (likeness) page.blank().paragraph(`This looks like a copy: ${describeLikeness(marked)}.`);
  if (stopped) page.blank().paragraph(describeStop(marked), 4);
  if (smallest) addFailure(page, sheet, marked, smallest);
  if (stopped || smallest) return;

  page.blank();
  if (topics.some(({ topic }) => !isJobTopic(topic))) {
    page.add(line(`${name} starts the same jobs in the same minutes as ${sheet.model}.`, "good"));
  }
  if (topics.some(({ topic }) => isJobTopic(topic))) {
    page.add(line(`${name} runs its jobs as ${sheet.model} does, in these topics.`, "good"));
  }
}

/** A row for each submission, and below the table what went wrong with each. */
function addClass(page: Page, { submissions, model }: MarkSheet): void {
  const topics = submissions[0]?.topics.map(({ topic }) => topic) ?? [];
  const heading = ["submission", ...topics, "total"].map((title) => line(title, "strong"));
  const rows = submissions.map((marked) => {
    if (!marked.isMarked) {
      return [line(marked.path), ...topics.map(() => line("")), line("not marked", "bad")];
    }
    const total = totalOf(marked);
    const scores = marked.topics.map((score) => scoreCell(score, String(score.passed)));
    return [line(marked.path), ...scores, scoreCell(total, `${total.passed}/${total.cases}`)];
  });
  page.table([heading, ...rows], (column) => column > 0);

  for (const marked of submissions) {
    const { path, stopped, smallest, likeness } = marked;
    if (stopped || smallest || likeness) page.heading(path);
    if (likeness) page.paragraph(`This looks like a copy: ${describeLikeness(marked)}.`);
    if (stopped) page.paragraph(describeStop(marked), 4);
    if (smallest) {
      page.paragraph(`${smallest.topic}: ${describeDifference(smallest, model)}`, 4);
      addFaults(page, marked);
      page.quote(formatScenario(smallest.scenario));
    }
  }
}

/** `command` gives the same marks again. */
export function marksPage(command: string, sheet: MarkSheet, width: number): Page {
  const page = new Page(width).command(command).blank();
  const [first, second] = sheet.submissions;
  if (first && !second) addSubmission(page, sheet, first);
  else addClass(page, sheet);
  return page;
}

const LAST_COLUMNS = ["total", "out_of", "reason", "flag", "failed_topic", "difference", "case"];

/** Scores are plain numbers, since a spreadsheet would take `3/10` for a date. */
function csvRow(marked: MarkedSubmission, model: string): unknown[] {
  const { path, topics, stopped, smallest, isMarked } = marked;
  const total = totalOf(marked);
  return [
    path,
    ...topics.map(({ passed }) => (isMarked ? passed : "")),
    isMarked ? total.passed : "",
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
  const { path, topics, stopped, smallest, likeness, isMarked } = marked;
  return {
    submission: path,
    marked: isMarked,
    topics: Object.fromEntries(topics.map(({ topic, ...score }) => [topic, score])),
    total: totalOf(marked),
    reason: stopped ?? null,
    copyOf: likeness ?? null,
    faults: marked.diagnosis?.faults ?? [],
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
