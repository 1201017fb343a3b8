/** The answers of `why`, as text and as JSON. */
import type { Answer, Explanation, Question } from "../../analysis/why.ts";
import { formatStatement } from "../../debugger/source.ts";
import { grouped } from "../../grouped.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { outcomeLine } from "../../ui/outcome.ts";
import { clip, line, span } from "../../ui/text.ts";
import { clockTime, dayAndTime } from "../../words.ts";
import type { Input } from "../input/load.ts";
import { byEngine, causeJson, lineJson, outcomeJson, settingsJson } from "./json.ts";
import { Page } from "./page.ts";

/** Gives the command that opens the stepper at the step that decided an answer. */
type StepperCommand = (answer: Answer) => string;

const ORDINALS = ["first", "second", "third"];

/** For a minute that came more than once, what happened each time. */
function describePasses({ passes }: Answer): string[] {
  return passes.map(({ run, cause }, index) => {
    const outcome = run ? `ran at ${clockTime(run.wall)}` : "did not run";
    const reason = cause.kind === "on-time" ? "" : `: ${cause.sentence}`;
    return `the ${ORDINALS[index] ?? "next"} time that the minute came: ${outcome}${reason}`;
  });
}

function groupingKey(answer: Answer): string {
  return JSON.stringify([answer.summary, answer.cause.sentence, describePasses(answer)]);
}

/** Adds the answer that some engines share, and each statement that decided it. */
function addAnswer(page: Page, group: readonly [Answer, ...Answer[]]): void {
  const [answer] = group;
  // outcomeLine gives the cause of anything but a punctual run. Here that is wanted too.
  const punctualCause = answer.cause.kind === "on-time" ? `: ${answer.cause.sentence}` : "";
  page.paragraph([...outcomeLine(group), span(punctualCause)], 4);
  for (const pass of describePasses(answer)) page.paragraph(`  - ${pass}`, 4);
  if (answer.runs.some(({ simulated }) => !simulated)) {
    page.paragraph("  - what the command itself did is not simulated", 4);
  }
  for (const statement of new Set(group.flatMap(({ cause }) => cause.statement ?? []))) {
    const place = span(`    ${formatStatement(statement)}  `, "name");
    page.add(clip([place, span(statement.code)], page.width));
  }
}

export function explanationPage(
  command: string,
  question: Question,
  { line: asked, minute, answers }: Explanation,
  stepperCommand: StepperCommand,
): Page {
  const page = new Page().command(command).blank();
  const name = span(`${asked.table}:${question.line}  `, "dim");
  page.add(clip([name, span(asked.origin.text, "strong")], page.width));
  page.add(line(`  for ${dayAndTime(minute)}`));
  for (const group of grouped(answers, groupingKey)) {
    page.blank();
    addAnswer(page, group);
    page.add(line(`    ${stepperCommand(group[0])}`, "dim"));
  }
  return page;
}

export function explanationJson(
  { plan, engines }: Input,
  { line: asked, minute, answers }: Explanation,
  stepperCommand: StepperCommand,
): object {
  const answerJson = (answer: Answer): object => ({
    ran: answer.runs.length > 0,
    runs: answer.runs.map(({ elapsed }) => elapsed),
    ...outcomeJson(answer),
    passes: answer.passes.map(({ run, cause }) => ({
      ran: run !== undefined,
      ...causeJson(cause),
    })),
    stepper: stepperCommand(answer),
  });
  return {
    ...settingsJson(plan),
    ...lineJson(asked),
    at: formatMinute(minute),
    engines: byEngine(engines, answers.map(answerJson)),
  };
}
