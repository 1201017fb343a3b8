import { readFileSync } from "node:fs";
import { verifyLesson } from "../course/claims.ts";
import { startsOf } from "../course/starts.ts";
import { InputError } from "../errors.ts";
import { grouped } from "../grouped.ts";
import { formatScenario, parseScenarioFile } from "../scenario/file.ts";
import type { LessonStop, Scenario } from "../scenario/types.ts";
import { line, table } from "../ui/text.ts";
import { clockTime, plural } from "../words.ts";
import type { Command, Context } from "./context.ts";
import { lessonFiles } from "./files.ts";
import { block, markdownTable, prose } from "./formats/markdown.ts";
import { type Input, loadInput } from "./input.ts";
import { notify, toJson, write } from "./output.ts";
import { Page } from "./page.ts";
import { step } from "./step.ts";

const STARTS_SHOWN = 8;

function list(context: Context, format: string | undefined): Promise<undefined> {
  const lessons = lessonFiles(context).map(({ name, number, path }) => {
    const { title = name } = parseScenarioFile(name, readFileSync(path, "utf8")).value as Scenario;
    return { number, name, title };
  });
  if (format === "json")
    return write(
      `${toJson(
        lessons.map(({ name, title }) => ({ name, title })),
        2,
      )}\n`,
    );
  const rows = lessons.map(({ number, name, title }) => [
    line(String(number), "dim"),
    line(name, "strong"),
    line(title),
  ]);
  return new Page()
    .add([
      ...table(rows, (column) => column === 0),
      [],
      line("cronology learn NAME opens one. Add --format markdown for a handout."),
    ])
    .print();
}

/** The narration and the questions, with the answers and the real runs kept to the end. */
function handout({ title, plan, engines, settings }: Input): string {
  const { lesson = [], title: _, ...scenario } = plan.scenario;
  const questions = lesson.filter(({ ask }) => ask !== undefined);
  const flowed = (text = ""): string => prose(text.trim().replaceAll("\n", " "));
  const told = ({ after, say }: LessonStop): string => `**At +${prose(after)}.** ${flowed(say)}`;
  const number = (moment: LessonStop): number => questions.indexOf(moment) + 1;
  // What is said after a question would give its answer away.
  const split = questions[0] ? lesson.indexOf(questions[0]) : lesson.length;
  const narration = [
    ...lesson.slice(0, split).map(told),
    ...questions.flatMap((moment) => [
      told(moment),
      `> **Question ${number(moment)}.** ${flowed(moment.ask)}`,
    ]),
  ];
  const answers = lesson
    .slice(split)
    .map((moment) =>
      number(moment) > 0 ? `**Answer ${number(moment)}.** ${flowed(moment.answer)}` : told(moment),
    );
  const runs = engines.flatMap((engine) =>
    grouped(startsOf(plan, engine), ({ command }) => command).map((starts) => {
      const times = starts
        .slice(0, STARTS_SHOWN)
        .map(({ wall }) => clockTime(wall))
        .join(", ");
      return [
        prose(engine.name),
        prose(starts[0].command),
        starts.length > STARTS_SHOWN ? `${times}, … (${starts.length} in all)` : times,
      ];
    }),
  );
  const parts = [
    `# ${prose(title)}`,
    `Follow along with:\n\n${block(`cronology learn ${settings.slice(0, settings.search(/ --(zone|start)/))}`, "sh")}`,
    "## The scenario",
    block(formatScenario(scenario), "yaml"),
    "## The lesson",
    ...narration,
    ...(answers.length > 0 ? ["## Answers", ...answers] : []),
    ...(runs.length > 0
      ? ["## What ran", markdownTable([["Engine", "Command", "Started at"], ...runs], "---")]
      : []),
  ];
  return `${parts.join("\n\n")}\n`;
}

export const learn: Command = async (context, options) => {
  if (options.input === undefined) {
    if (options.check || options.format === "markdown")
      throw new InputError('name a lesson: "cronology learn" lists them');
    return list(context, options.format);
  }
  if (options.format === "json")
    throw new InputError("--format json is for the list of lessons: a lesson prints as markdown");
  if (!options.check && options.format !== "markdown" && (process.stdout.isTTY || options.plain))
    return step(context, options);
  const input = await loadInput(context, options);
  if (!options.check) return write(handout(input));
  let verdict: ReturnType<typeof verifyLesson>;
  try {
    verdict = verifyLesson(input.plan, context.engines);
  } catch (error) {
    throw error instanceof InputError ? input.place(error) : error;
  }
  for (const failure of verdict.failures) notify(input.place(failure).message);
  await write(`${plural(verdict.claims, "claim")}, ${verdict.failures.length} false\n`);
  return verdict.failures.length > 0 ? 1 : 0;
};
