/** A quiz problem and its answer, as text and as JSON. */

import { byEngine } from "../../analysis/json.ts";
import type { Quiz } from "../../course/quiz.ts";
import type { Start } from "../../course/starts.ts";
import { labelOf } from "../../engine/label.ts";
import { grouped } from "../../grouped.ts";
import { DAY, MINUTE } from "../../kernel/calendar.ts";
import { formatScenario } from "../../scenario/file.ts";
import type { Plan } from "../../scenario/plan.ts";
import { line, span } from "../../ui/text.ts";
import { clockFace, dayAndTime, listed } from "../../words.ts";
import { sectionsOf } from "./compare-summary.ts";
import { addSection } from "./compare-text.ts";
import { Page } from "./page.ts";

/** The minute in which a job started. It has a date only if the run lasts more than a day. */
function minuteOf({ wall }: Start, plan: Plan): string {
  const minute = Math.floor(wall / MINUTE);
  return plan.duration > DAY ? dayAndTime(minute) : clockFace(minute);
}

/** `backup at 02:30; poll at 02:00, 02:30`. */
function describeStarts(starts: readonly Start[], plan: Plan): string {
  if (starts.length === 0) return "nothing";
  const parts = grouped(starts, ({ command }) => command).map((group) => {
    const minutes = group.map((start) => minuteOf(start, plan));
    return `${group[0].command} at ${minutes.join(", ")}`;
  });
  return parts.sort().join("; ");
}

function addAnswer(page: Page, { starts, comparison }: Quiz): void {
  page.heading("Answer");
  for (const [index, engine] of comparison.engines.entries()) {
    const answer = describeStarts(starts[index] ?? [], comparison.plan);
    page.paragraph([span(`${labelOf(engine)}: `, "strong"), span(answer)], 4);
  }
  for (const section of sectionsOf(comparison)) addSection(page, section);
}

export function quizPage(command: string, quiz: Quiz, withAnswer: boolean): Page {
  const { plan, engines } = quiz.comparison;
  const start = dayAndTime(plan.zone.localtime(plan.start).tm_minutes);
  const names = listed(engines.map(labelOf));
  const page = new Page().command(command).blank().quote(formatScenario(quiz.scenario)).blank();
  page.paragraph(
    `The run starts on ${start}. For each of ${names}: ` +
      "which commands start, and in which minute by the machine's clock?",
  );
  if (withAnswer) addAnswer(page, quiz);
  else page.blank().add(line("Add -c for the answer.", "dim"));
  return page;
}

export function quizJson(seed: string, quiz: Quiz, withAnswer: boolean): object {
  const problem = { seed, topic: quiz.topic, scenario: quiz.scenario };
  if (!withAnswer) return problem;
  const { plan, engines } = quiz.comparison;
  const perEngine = quiz.starts.map((starts) =>
    starts.map((start) => ({ command: start.command, at: minuteOf(start, plan) })),
  );
  return { ...problem, answer: byEngine(engines, perEngine) };
}
