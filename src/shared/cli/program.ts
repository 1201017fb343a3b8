/** Parses the command line, and runs the command that it names. */

import { checkCommand } from "./commands/check.ts";
import { compareCommand } from "./commands/compare.ts";
import { costCommand } from "./commands/cost.ts";
import { enginesCommand } from "./commands/engines.ts";
import { exportCommand } from "./commands/export.ts";
import { learnCommand } from "./commands/learn.ts";
import { markCommand } from "./commands/mark.ts";
import { pictureCommand } from "./commands/picture.ts";
import { quizCommand } from "./commands/quiz.ts";
import { runCommand } from "./commands/run.ts";
import { siteCommand } from "./commands/site.ts";
import { sourceCommand } from "./commands/source.ts";
import { starterCommand } from "./commands/starter.ts";
import { stepCommand } from "./commands/step.ts";
import { traceCommand } from "./commands/trace.ts";
import { whyCommand } from "./commands/why.ts";
import type { Context } from "./context.ts";
import { exitAfterFailedWrite, exitWithError } from "./exit.ts";
import { parserOf } from "./subcommand.ts";
import { refuseUnknownCommand } from "./usage.ts";

const NAMED_COMMANDS = [
  runCommand,
  compareCommand,
  traceCommand,
  checkCommand,
  whyCommand,
  costCommand,
  sourceCommand,
  learnCommand,
  pictureCommand,
  exportCommand,
  siteCommand,
  quizCommand,
  starterCommand,
  markCommand,
  enginesCommand,
];

const COMPLETION = "completion";
const HELP_WIDTH = 100;

export async function runProgram(context: Context, words: readonly string[]): Promise<void> {
  process.on("uncaughtException", exitWithError);
  process.stdout.on("error", exitAfterFailedWrite);

  const names = [...NAMED_COMMANDS.map(({ name }) => name), COMPLETION];
  const beforeValidation = true;
  const parser = parserOf(words)
    .scriptName("cronology")
    .version(context.version)
    .alias("help", "h")
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH))
    .middleware((args) => refuseUnknownCommand(args, names, context), beforeValidation);
  for (const command of [stepCommand, ...NAMED_COMMANDS]) command.register(parser, context);
  parser.completion(COMPLETION, "Print a completion script for bash or zsh");

  try {
    await parser.parseAsync();
  } catch (error) {
    exitWithError(error);
  }
}
