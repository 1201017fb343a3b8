/** A lesson in Markdown: its narration and questions, then the answers and the real runs. */
import { choicesOf } from "../../course/choices.ts";
import { type Start, startsOf } from "../../course/starts.ts";
import { grouped } from "../../grouped.ts";
import { formatScenario } from "../../scenario/file.ts";
import type { LessonStop } from "../../scenario/types.ts";
import { clockTime } from "../../words.ts";
import { commandLine } from "../command-line.ts";
import type { Input } from "../input/load.ts";
import { codeBlock, markdownDocument, markdownTable, prose } from "./markdown.ts";

const STARTS_SHOWN = 8;

function paragraphOf(text = ""): string {
  return prose(text.trim().replaceAll("\n", " "));
}

function narrationOf({ after, say }: LessonStop): string {
  return `**At +${prose(after)}.** ${paragraphOf(say)}`;
}

function lessonSections(stops: readonly LessonStop[]): string[] {
  const lesson: string[] = [];
  const answers: string[] = [];
  let questions = 0;
  for (const stop of stops) {
    if (stop.ask !== undefined) {
      questions++;
      lesson.push(narrationOf(stop), `> **Question ${questions}.** ${paragraphOf(stop.ask)}`);
      const choices = choicesOf(stop).map(({ letter, text }) => `- ${letter}: ${prose(text)}`);
      if (choices.length > 0) lesson.push(choices.join("\n"));
      const letter = stop.correct === undefined ? "" : `(${stop.correct}) `;
      answers.push(`**Answer ${questions}.** ${letter}${paragraphOf(stop.answer)}`);
    } else if (questions === 0) {
      lesson.push(narrationOf(stop));
    } else {
      // What is said after a question would give its answer away.
      answers.push(narrationOf(stop));
    }
  }
  if (answers.length === 0) return ["## The lesson", ...lesson];
  return ["## The lesson", ...lesson, "## Answers", ...answers];
}

function listTimes(starts: readonly Start[]): string {
  const times = starts.slice(0, STARTS_SHOWN).map(({ wall }) => clockTime(wall));
  if (starts.length > STARTS_SHOWN) times.push(`… (${starts.length} in all)`);
  return times.join(", ");
}

function runsSection({ plan, engines }: Input): string[] {
  const rows = engines.flatMap((engine) => {
    const perCommand = grouped(startsOf(plan, engine), ({ command }) => command);
    return perCommand.map((starts) => [
      prose(engine.name),
      prose(starts[0].command),
      listTimes(starts),
    ]);
  });
  if (rows.length === 0) return [];
  return ["## What ran", markdownTable(["Engine", "Command", "Started at"], rows, "left")];
}

export function handout(input: Input): string {
  const { lesson = [], title: _title, ...scenario } = input.plan.scenario;
  return markdownDocument([
    `# ${prose(input.title)}`,
    "Follow along with:",
    codeBlock(commandLine("learn", ...input.sourceWords), "sh"),
    "## The scenario",
    codeBlock(formatScenario(scenario), "yaml"),
    ...lessonSections(lesson),
    ...runsSection(input),
  ]);
}
