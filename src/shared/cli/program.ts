/** Parses the command line, runs the command, and turns what goes wrong into a message and an exit status. */
import yargs, { type Argv } from "yargs";
import { InputError, unknown } from "../errors.ts";
import { blameOwnEngine } from "./choose.ts";
import type { Context, Options } from "./context.ts";
import { ENTRIES, type Entry, POSITIONALS } from "./grammar.ts";
import { notify } from "./output.ts";

const commandName = ({ usage }: Entry): string => usage.split(" ")[0] as string;

function describe(parser: Argv, { usage, options, examples }: Entry): Argv {
  // Without `nargs`, yargs takes a lone dash for an empty option.
  for (const [, name = ""] of usage.matchAll(/[<[](\w+)/g))
    parser.positional(name, { type: "string", describe: POSITIONALS[name] }).nargs(name, 1);
  return parser
    .options(options)
    .example(
      examples.map(([command, meaning]): [string, string] => [
        command.replace("$0", "cronology"),
        meaning,
      ]),
    );
}

/** Puts a mend to yargs's complaint. */
function usageError(complaint: string, args: readonly string[]): InputError {
  const entry = ENTRIES.find((each) => commandName(each) === args[0]);
  const help = `"cronology ${entry ? `${args[0]} ` : ""}--help" shows how`;
  const [, stranger] = /^Unknown arguments?: ([^,]*)/.exec(complaint) ?? [];
  const typed = args.find(
    (arg) => stranger && arg.startsWith("--") && arg.split("=")[0] === `--${stranger}`,
  );
  if (typed)
    return new InputError(
      unknown(
        "option",
        `--${stranger}`,
        Object.keys((entry ?? ENTRIES[0])?.options ?? {}).map((name) => `--${name}`),
      ),
    );
  if (stranger && !entry && /^[a-z]+$/.test(args[0] ?? ""))
    return new InputError(unknown("command", args[0] ?? "", ENTRIES.slice(1).map(commandName)));
  const [, option, given = "", choices = ""] =
    /Argument: (\w+), Given: "(.*)", Choices: (.*)/.exec(complaint) ?? [];
  if (option) return new InputError(unknown(option, given, JSON.parse(`[${choices}]`)));
  const missing = complaint.startsWith("Not enough non-option")
    ? `${args[0]} needs ${entry?.usage.includes("input") ? "an input: a crontab, a scenario, a lesson or -" : "an engine"}`
    : complaint;
  return new InputError(`${missing.replace(/\s+/g, " ")}. ${help}`);
}

/** Bad input is one line and status 2. Anything else is a fault of ours, and keeps its stack. */
function fail(error: unknown): never {
  if ((error as NodeJS.ErrnoException)?.code === "EPIPE") process.exit(0);
  const message = error instanceof InputError ? error.message : blameOwnEngine(error);
  // This comes after the handler that gives the terminal back, so the message is not wiped with the stepper.
  process.on("exit", () => (message ? notify(message) : console.error(error)));
  process.exit(message ? 2 : 70);
}

export async function runProgram(context: Context, args: readonly string[]): Promise<void> {
  process.on("uncaughtException", fail);
  process.stdout.on("error", fail);
  // yargs lays out a command's whole help on every run, unless it is the default. So a named command is made that.
  const named = ENTRIES.slice(1).find((entry) => commandName(entry) === args[0]);
  const parser = yargs(args.slice(named ? 1 : 0))
    .scriptName(named ? `cronology ${args[0]}` : "cronology")
    .version(context.version)
    .locale("en")
    .wrap(Math.min(100, process.stdout.columns || 100))
    .parserConfiguration({
      "duplicate-arguments-array": false,
      "camel-case-expansion": false,
      "dot-notation": false,
    })
    .alias("help", "h")
    .strict()
    .fail((complaint, error) => fail(complaint ? usageError(complaint, args) : error));
  if (!named) parser.completion("completion", "Print a completion script for bash or zsh");
  let chosen: { entry: Entry; options: Options } | undefined;
  for (const entry of named ? [named] : ENTRIES) {
    parser.command(
      named ? entry.usage.replace(/^\w+/, "$0") : entry.usage,
      entry.summary,
      (each) => describe(each, entry),
      (options) => {
        chosen = { entry, options: options as Options };
      },
    );
  }
  await parser.parse();
  if (chosen)
    process.exitCode = await (await chosen.entry.load())(context, chosen.options).catch(fail);
}
