import { readFileSync } from "node:fs";
import { verifyLesson } from "../../course/claims.ts";
import { stopsPastEndNotice } from "../../course/lesson.ts";
import { InputError } from "../../errors.ts";
import { handout } from "../../formats/handout.ts";
import { jsonDocument } from "../../formats/json.ts";
import { Page } from "../../formats/page.ts";
import type { Input } from "../../input/input.ts";
import { withPlacedErrors } from "../../input/places.ts";
import { parseScenarioFile } from "../../scenario/file.ts";
import type { Scenario } from "../../scenario/types.ts";
import { line } from "../../text/styled-line.ts";
import { loadInk } from "../../ui/adapter/load-ink.ts";
import { plural } from "../../words.ts";
import type { Context } from "../context.ts";
import { EXIT_STATUS } from "../exit.ts";
import { loadInput } from "../input/load.ts";
import { type CourseLesson, courseOf } from "../lessons.ts";
import { ENGINE_OPTION, FLAG, formatOption, OPTIONAL_INPUT, PLAIN_OPTION } from "../options.ts";
import { notify, outputWidth, write } from "../output.ts";
import { printPage } from "../print-page.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

interface ListedLesson extends CourseLesson {
  readonly title: string;
}

function lessonListPage(lessons: readonly ListedLesson[], width: number): Page {
  const rows = lessons.map(({ number, name, title, part }, index) => [
    line(part === lessons[index - 1]?.part ? "" : part, "accent"),
    line(name, "strong"),
    line(title),
    line(String(number), "dim"),
  ]);
  return new Page(width)
    .table(rows, (column) => column === 3)
    .blank()
    .add(line("cronology learn NAME opens one, as does its number. Each leads to the next."));
}

/** A lesson's place in this list is its number. */
function lessonListJson(lessons: readonly ListedLesson[]): object[] {
  const byNumber = lessons.toSorted((a, b) => a.number - b.number);
  return byNumber.map(({ name, title, part }) => ({ name, title, part }));
}

function listLessons(context: Context): ListedLesson[] {
  return courseOf(context).map((lesson) => {
    const { name, path } = lesson;
    const scenario = parseScenarioFile(name, readFileSync(path, "utf8")).value as Scenario;
    return { ...lesson, title: scenario.title ?? name };
  });
}

async function checkClaims(
  { plan, place, engines: shown }: Input,
  context: Context,
): Promise<void> {
  const own = shown.filter(({ isUsersOwn }) => isUsersOwn);
  const engines = [...own, ...context.engines, ...context.programs];
  const { claims, failures } = withPlacedErrors(place, () => verifyLesson(plan, engines));
  for (const failure of failures) notify(place(failure).message);
  await write(`${plural(claims, "claim")}, ${failures.length} false\n`);
  // The claims of a stop that is never reached cannot be tested.
  const hasUntested = stopsPastEndNotice(plan) !== undefined;
  if (failures.length > 0 || hasUntested) process.exitCode = EXIT_STATUS.faultFound;
}

async function printHandout(input: Input): Promise<void> {
  await loadInk(false);
  const { Session } = await import("../../replay/session.ts");
  const { illustrationsOf } = await import("../../ui/picture/illustrations.ts");
  const session = new Session(input.plan, input.engines);
  return write(handout(input, illustrationsOf(session, input.stops)));
}

export const learnCommand = defineSubcommand({
  command: "learn [input]",
  describe: "List the lessons, or open one",
  builder: (parser) =>
    withOptions(parser, {
      input: OPTIONAL_INPUT,
      engine: ENGINE_OPTION,
      format: formatOption("text", "json", "markdown"),
      check: { ...FLAG, describe: "Test the lesson's claims" },
      plain: PLAIN_OPTION,
    })
      .example("$0 learn 1", "The first lesson")
      .example("$0 learn zombies --format markdown", "Its handout"),

  async handler({ input, engine, format, check, plain }, context) {
    if (input === undefined) {
      if (check || format === "markdown") {
        throw new InputError('name a lesson: "cronology learn" lists them');
      }
      const lessons = listLessons(context);
      if (format === "json") return write(jsonDocument(lessonListJson(lessons)));
      return printPage(lessonListPage(lessons, outputWidth()));
    }

    if (format === "json") {
      throw new InputError("--format json is for the list of lessons: a lesson prints as markdown");
    }
    if (check) return checkClaims(await loadInput(context, { input, engine }), context);

    const canStep = process.stdout.isTTY || plain;
    if (format === "markdown" || !canStep) {
      return printHandout(await loadInput(context, { input, engine }));
    }
    const { openStepper } = await import("../screens/stepper.ts");
    return openStepper(context, { input, engine, plain });
  },
});
