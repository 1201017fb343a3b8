import yargs, { type Argv } from "yargs";
import type { Context, Distribution } from "./context.ts";
import { usageError } from "./usage.ts";

/** A yargs command module, whose handler is also given the context. */
interface SubcommandModule<Args> {
  /** The name and the positional arguments, as in `source <name> [function]`. */
  readonly command: string;
  readonly describe: string;
  builder(parser: Argv, distribution: Distribution): Argv<Args>;
  handler(args: Args, context: Context): Promise<void>;
}

export interface Subcommand<Args> {
  readonly name: string;
  register(parser: Argv, distribution: Distribution): void;
  /** Reads a command line that begins with this command's name, and does not run it. */
  parse(words: readonly string[], distribution: Distribution): Args;
}

/** A parser with no commands yet, which throws if it cannot understand the words. */
export function parserOf(words: readonly string[]): Argv {
  return yargs(words)
    .locale("en")
    .parserConfiguration({ "camel-case-expansion": false, "dot-notation": false })
    .strict()
    .fail(false);
}

/** Makes a command. The type of its handler's arguments is inferred from its builder. */
export function defineSubcommand<Args>(module: SubcommandModule<Args>): Subcommand<Args> {
  const { command, describe, builder, handler } = module;
  const [name = ""] = command.split(" ");

  /** yargs gives a message for bad usage, and none for an error that the handler threw. */
  function fail(message: string | null, error: Error): never {
    throw message ? usageError(message, command) : error;
  }

  return {
    name,
    register(parser, distribution) {
      parser.command(
        command,
        describe,
        (inner) => builder(inner.fail(fail), distribution),
        async (args) =>
          handler(args as Args, { ...distribution, ...(await distribution.builtIns()) }),
      );
    },
    parse(words, distribution) {
      // yargs lays out its help after each parse, which is much quicker with no wrapping.
      const parser = parserOf(words).wrap(null);
      parser.command(command, describe, (inner) => builder(inner.fail(fail), distribution));
      return parser.parseSync() as Args;
    },
  };
}
