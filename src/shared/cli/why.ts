import { type Answer, why as explain, type Question } from "../analysis/why.ts";
import { formatStatement } from "../debugger/source.ts";
import { InputError } from "../errors.ts";
import { grouped } from "../grouped.ts";
import { formatMinute } from "../libc/strftime.ts";
import { minuteAt } from "../scenario/find-time.ts";
import { outcomeLine } from "../ui/outcome.ts";
import { clip, line, span } from "../ui/text.ts";
import { clockTime, dayAndTime } from "../words.ts";
import type { Command, Options } from "./context.ts";
import { byEngine, causeJson, lineJson, outcomeJson, settingsJson } from "./formats/json.ts";
import { commandLine, type Input, loadInput, shellWord } from "./input.ts";
import { toJson, withProgress, write } from "./output.ts";
import { Page } from "./page.ts";

export function questionOf({ plan }: Input, { line, at, table }: Options): Question {
  if (line === undefined || !Number.isInteger(line) || line < 1 || at === undefined)
    throw new InputError("give the line's number with --line, and the time with --at");
  return { table, line, minute: minuteAt(plan, at, 0) };
}

const ORDINALS = ["first", "second", "third"];

function passLines({ passes }: Answer): string[] {
  return passes.map(({ run, cause }, index) => {
    const outcome = run ? `ran at ${clockTime(run.wall)}` : "did not run";
    return `the ${ORDINALS[index] ?? "next"} time that the minute came: ${outcome}${cause.kind === "on-time" ? "" : `: ${cause.sentence}`}`;
  });
}

export const why: Command = async (context, options) => {
  const input = await loadInput(context, options, { everyEngine: true });
  const question = questionOf(input, options);
  const {
    line: asked,
    minute,
    answers,
  } = withProgress(explain(input.plan, input.engines, question));
  const flags = `${options.table ? ` --table ${shellWord(options.table)}` : ""} --line ${question.line} --at ${formatMinute(minute)}`;
  const isBuiltIn = (name: string): boolean =>
    context.engines.some((engine) => engine.name === name);
  const stepper = ({ engine }: Answer): string =>
    `cronology ${input.settings} -e ${shellWord(isBuiltIn(engine) ? engine : (options.engine ?? ""))}${flags}`;

  if (options.format === "json") {
    const each = answers.map((answer) => ({
      ran: answer.runs.length > 0,
      runs: answer.runs.map(({ elapsed }) => elapsed),
      ...outcomeJson(answer),
      passes: answer.passes.map(({ run, cause }) => ({
        ran: run !== undefined,
        ...causeJson(cause),
      })),
      stepper: stepper(answer),
    }));
    return write(
      `${toJson({ ...settingsJson(input.plan), ...lineJson(asked), at: formatMinute(minute), engines: byEngine(input.engines, each) }, 2)}\n`,
    );
  }

  const page = new Page().add([line(`# ${commandLine("why", input, options)}${flags}`, "dim"), []]);
  page.add([
    clip(
      [span(`${asked.table}:${question.line}  `, "dim"), span(asked.origin.text, "strong")],
      page.width,
    ),
    line(`  for ${dayAndTime(minute)}`),
  ]);
  for (const group of grouped(
    answers,
    (answer) => answer.summary + answer.cause.sentence + passLines(answer),
  )) {
    const [answer] = group;
    page
      .add([[]])
      .say(
        [
          ...outcomeLine(group),
          span(answer.cause.kind === "on-time" ? `: ${answer.cause.sentence}` : ""),
        ],
        4,
      );
    for (const text of passLines(answer)) page.say(`  - ${text}`, 4);
    if (answer.runs.some(({ simulated }) => !simulated))
      page.say("  - what the command itself did is not simulated", 4);
    const sites = new Set(group.flatMap(({ cause }) => cause.statement ?? []));
    page.add(
      [...sites].map((site) =>
        clip([span(`    ${formatStatement(site)}  `, "name"), span(site.code)], page.width),
      ),
    );
    page.add([line(`    ${stepper(answer)}`, "dim")]);
  }
  return page.print();
};
