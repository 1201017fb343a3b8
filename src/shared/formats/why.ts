/** The answers of `why`, as text and as JSON. */

import { answerJson, explanationJson } from "../analysis/json.ts";
import type { Answer, Explanation } from "../analysis/why.ts";
import { formatStatement } from "../debugger/source.ts";
import { grouped } from "../grouped.ts";
import type { EditorArtifact } from "../scenario/editor-artifacts.ts";
import type { Plan } from "../scenario/plan.ts";
import { outcomeLine } from "../text/outcome.ts";
import { clip, line, span } from "../text/styled-line.ts";
import { clockTime, dayAndTime } from "../words.ts";
import type { Page } from "./page.ts";

/** Gives the command that opens the stepper at the step that decided an answer. */
export type StepperCommand = (answer: Answer) => string;

/** The times in a summary, such as ` at 02:30:01` or `, at 01:30 and 02:30`. */
const AT_A_TIME = /,? at \d\d:[\d:]+( and [\d:]+)*/;
const ORDINALS = ["first", "second", "third"];

/** For a minute that came more than once, what happened each time. */
function describePasses({ passes }: Answer): string[] {
  return passes.map(({ run, cause }, index) => {
    const outcome = run ? `ran at ${clockTime(run.wall)}` : "did not run";
    const reason = cause.kind === "on-time" ? "" : `: ${cause.sentence}`;
    return `the ${ORDINALS[index] ?? "next"} time that the minute came: ${outcome}${reason}`;
  });
}

/** The evidence about the job comes first, and then how cron came to start it. */
function detailsOf(answer: Answer): string[] {
  const { ending, scheduling } = answer;
  const isOrdinary = scheduling.cause.kind === "on-time";
  const start = isOrdinary ? "started it on time" : `started it (${scheduling.summary})`;
  const aboutCron = ending?.headline ? [`cron ${start}: ${scheduling.cause.sentence}`] : [];
  const findings = answer.findings.map(
    ({ message, mend }) => `check finds: ${message}. Mend: ${mend}`,
  );
  return [...(ending?.evidence ?? []), ...findings, ...aboutCron, ...describePasses(answer)];
}

function groupingKey(answer: Answer): string {
  return JSON.stringify([answer.summary, answer.cause.sentence, detailsOf(answer)]);
}

/** Adds the answer that some engines share, and each statement that decided it. */
function addAnswer(page: Page, group: readonly [Answer, ...Answer[]]): void {
  const [answer] = group;
  // outcomeLine gives the cause of anything but a punctual run. Here that is wanted too.
  const isPunctual = answer.cause.kind === "on-time" && !answer.ending?.headline;
  const punctualCause = isPunctual ? `: ${answer.cause.sentence}` : "";
  page.paragraph([...outcomeLine(group), span(punctualCause)], 4);
  for (const detail of detailsOf(answer)) page.paragraph(`  - ${detail}`, 4);
  for (const statement of new Set(group.flatMap(({ cause }) => cause.statement ?? []))) {
    const place = span(`    ${formatStatement(statement)}  `, "name");
    page.add(clip([place, span(statement.code)], page.width));
  }
}

/** How the answers are printed. */
export interface AnswerStyle {
  /**
   * Adds the way into the stepper, below an answer that some engines share. `raw` says that the
   * stepper must not mend the file, as it otherwise would.
   */
  addStepper(group: readonly [Answer, ...Answer[]], raw: boolean): void;
  /** The engines whose answers share one line, since nobody asked for them. */
  readonly folded: readonly string[];
}

function addFolded(page: Page, answers: readonly Answer[]): void {
  // The second in which a job starts is of no interest here.
  const words = ({ summary }: Answer): string => summary.replace(AT_A_TIME, "");
  const parts = grouped(answers, words).map(
    (group) => `${group.map(({ label }) => label).join(", ")}: ${words(group[0])}`,
  );
  page.blank().paragraph(line(`Historical crons (-e all says why). ${parts.join("; ")}`, "dim"), 4);
}

function addAnswers(page: Page, { answers }: Explanation, style: AnswerStyle, raw: boolean): void {
  const isFolded = ({ engine }: Answer): boolean => style.folded.includes(engine);
  const inFull = answers.filter((answer) => !isFolded(answer));
  for (const group of grouped(inFull, groupingKey)) {
    page.blank();
    addAnswer(page, group);
    style.addStepper(group, raw);
  }
  if (inFull.length < answers.length) addFolded(page, answers.filter(isFolded));
}

/** Whether the job started as it should, and nothing is known to be wrong with it. */
function isSound({ scheduling, ending, findings }: Answer): boolean {
  const isAsWritten = ["on-time", "reboot-only"].includes(scheduling.cause.kind);
  const hasMishap = ending?.headline !== undefined && ending.kind !== "not-known";
  return isAsWritten && !hasMishap && !ending?.lacksMailer && findings.length === 0;
}

/** If the answers find nothing wrong, the cause may be something that is not simulated. */
function addWhereToLook(page: Page, explanation: Explanation, folded: readonly string[]): void {
  const inFull = explanation.answers.filter(({ engine }) => !folded.includes(engine));
  if (!inFull.every(isSound)) return;
  const isAtBoot = explanation.line.origin.text.trimStart().startsWith("@reboot");
  const suspects = isAtBoot
    ? "the network or a disk may not have been ready at boot"
    : "cron may be stopped, the account locked, or PAM failing, as it often does in a container";
  const advice = `If it failed on your machine, look in cron's log there: ${suspects}.`;
  page.blank().paragraph(line(`Nothing is wrong here. ${advice}`, "dim"));
}

/** What is wrong with a file, and the answers for the file without that. */
interface MendedExplanation {
  readonly artifacts: readonly EditorArtifact[];
  readonly explanation: Explanation;
}

export function addExplanation(
  page: Page,
  explanation: Explanation,
  mended: MendedExplanation | undefined,
  style: AnswerStyle,
): void {
  const { line: asked, minute } = explanation;
  const name = span(`${asked.table}:${asked.origin.line}  `, "dim");
  page.blank().paragraph([name, span(asked.origin.text, "strong")], 4);
  page.add(line(`  for ${dayAndTime(minute)}`));
  addAnswers(page, explanation, style, mended !== undefined);
  if (!mended) return addWhereToLook(page, explanation, style.folded);

  page.blank();
  for (const { what, effect, mend } of mended.artifacts) {
    page.paragraph(`The file has ${what}: ${effect}. Mend: ${mend}.`);
  }
  page.heading("Once the file is mended");
  addAnswers(page, mended.explanation, style, false);
}

/** The library's answer, with the command that opens the stepper added for each engine. */
export function whyJson(plan: Plan, explanation: Explanation, stepper: StepperCommand): object {
  const answers = explanation.answers.map((answer) => [
    answer.engine,
    { ...answerJson(answer), stepper: stepper(answer) },
  ]);
  return { ...explanationJson(plan, explanation), engines: Object.fromEntries(answers) };
}
