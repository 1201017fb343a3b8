/** Parses the command line, and runs the command that it names. */

import { setFlagsFromString } from "node:v8";
import { stepCommand } from "./commands/step.ts";
import type { Distribution } from "./context.ts";
import { exitAfterFailedWrite, exitWithError } from "./exit.ts";
import { parserOf, type Subcommand } from "./subcommand.ts";
import { refuseUnknownCommand } from "./usage.ts";

/** Each is loaded only if it is wanted, so that no command waits for what the others import. */
const NAMED_COMMANDS: Record<string, () => Promise<Subcommand<unknown>>> = {
  run: async () => (await import("./commands/run.ts")).runCommand,
  compare: async () => (await import("./commands/compare.ts")).compareCommand,
  trace: async () => (await import("./commands/trace.ts")).traceCommand,
  explore: async () => (await import("./commands/explore.ts")).exploreCommand,
  check: async () => (await import("./commands/check.ts")).checkCommand,
  why: async () => (await import("./commands/why.ts")).whyCommand,
  cost: async () => (await import("./commands/cost.ts")).costCommand,
  source: async () => (await import("./commands/source.ts")).sourceCommand,
  learn: async () => (await import("./commands/learn.ts")).learnCommand,
  picture: async () => (await import("./commands/picture.ts")).pictureCommand,
  export: async () => (await import("./commands/export.ts")).exportCommand,
  site: async () => (await import("./commands/site.ts")).siteCommand,
  quiz: async () => (await import("./commands/quiz.ts")).quizCommand,
  starter: async () => (await import("./commands/starter.ts")).starterCommand,
  mark: async () => (await import("./commands/mark.ts")).markCommand,
  engines: async () => (await import("./commands/engines.ts")).enginesCommand,
};

const COMPLETION = "completion";
const HELP_WIDTH = 100;

/** The words that may make yargs list the commands: `help`, `--help`, `-h` and the shell's Tab. */
const ASKS_FOR_HELP = /^(help$|--h|-\w*h|--get-yargs-completions)/;

/**
 * A simulation makes garbage without pause, and V8 would let that grow to three times what is in
 * use before collecting it. With this flag, V8 collects once the heap has grown by a half.
 */
const HEAP_GROWTH = "--heap-growing-percent=50";

export async function runProgram(
  distribution: Distribution,
  words: readonly string[],
): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  process.on("uncaughtException", exitWithError);
  process.stdout.on("error", exitAfterFailedWrite);

  const wantsHelp = words.some((word) => ASKS_FOR_HELP.test(word));
  const wanted = Object.entries(NAMED_COMMANDS).filter(
    ([name]) => wantsHelp || words.includes(name),
  );
  const commands = await Promise.all(wanted.map(([, load]) => load()));
  // yargs lays out its help even if nobody asks for it, which is much quicker with no wrapping.
  const helpWidth = wantsHelp ? Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH) : null;

  const names = [...Object.keys(NAMED_COMMANDS), COMPLETION];
  const beforeValidation = true;
  const parser = parserOf(words)
    .scriptName("cronology")
    .version(distribution.version)
    .alias("help", "h")
    .wrap(helpWidth)
    .middleware((args) => refuseUnknownCommand(args, names, distribution), beforeValidation);
  for (const command of [stepCommand, ...commands]) command.register(parser, distribution);
  parser.completion(COMPLETION, "Print a completion script for bash or zsh");

  try {
    await parser.parseAsync();
  } catch (error) {
    exitWithError(error);
  }
}
