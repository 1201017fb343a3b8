/** What is said of a command line that cannot be understood. */
import type { Arguments, Argv, InferredOptionTypes, Options } from "yargs";
import { InputError, nearest, unknown } from "../errors.ts";
import type { Distribution } from "./context.ts";
import { findInputPath, lessonFiles } from "./lessons.ts";
import { LIST_OPTIONS, POSITIONALS } from "./options.ts";

type OptionTable = Readonly<Record<string, Options>>;

/** The keys that yargs itself puts among the parsed arguments. */
const YARGS_KEYS = ["_", "--", "$0", "help", "h", "version"];

/** Puts a complaint from yargs on one line, and adds how the command is written. */
export function usageError(complaint: string, command: string): InputError {
  const usage = `cronology ${command.replace("$0 ", "")}`;
  return new InputError(`${complaint.replace(/\s+/g, " ")} (usage: ${usage}; --help says more)`);
}

/**
 * Catches a mistyped command. yargs's own `recommendCommands` cannot, because any first word that
 * is not a command goes to the default command, as its input.
 */
export function refuseUnknownCommand(
  { _: otherWords, input }: Arguments,
  commandNames: readonly string[],
  distribution: Distribution,
): void {
  const isDefaultCommand = !commandNames.includes(String(otherWords[0]));
  if (!isDefaultCommand || typeof input !== "string") return;
  if (!/^[a-z]+$/i.test(input) || findInputPath(distribution, input) !== undefined) return;

  const lessonNames = lessonFiles(distribution).map(({ name }) => name);
  const near = nearest(input, [...commandNames, ...lessonNames]);
  const meantCommand = near === undefined ? otherWords.length > 0 : commandNames.includes(near);
  if (meantCommand) throw new InputError(unknown("command", input, commandNames));
}

function refuseUnknownOptions(args: Arguments, options: OptionTable): void {
  const aliases = Object.values(options).flatMap(({ alias }) => alias ?? []);
  const known = [...YARGS_KEYS, ...Object.keys(options), ...aliases];
  const stranger = Object.keys(args).find((key) => !known.includes(key));
  if (stranger === undefined) return;

  const choices = Object.entries(options)
    .filter(([, { group }]) => group !== POSITIONALS)
    .map(([name]) => `--${name}`);
  const typed = stranger.length === 1 ? `-${stranger}` : `--${stranger}`;
  throw new InputError(unknown("option", typed, [...choices, "--help"]));
}

/** yargs reads `--no-zone` as `false`, even though the option takes a value. */
function refuseNegatedValues(args: Arguments, options: OptionTable): void {
  for (const [name, { type }] of Object.entries(options)) {
    if (type !== "boolean" && [args[name]].flat().includes(false)) {
      throw new InputError(`there is no --no-${name}: give --${name} a value, or leave it out`);
    }
  }
}

/** The lists of a repeated option add up. Of any other option's values, the last one counts. */
function settleRepeats(args: Arguments, options: OptionTable): void {
  for (const [name, { array }] of Object.entries(options)) {
    const values = args[name];
    if (array || !Array.isArray(values)) continue;
    args[name] = LIST_OPTIONS.includes(name) ? values.join(",") : values.at(-1);
  }
}

/** Lets a choice be typed in either case, and refuses a word that is not among the choices. */
function settleChoices(args: Arguments, options: OptionTable): void {
  for (const [name, { choices }] of Object.entries(options)) {
    if (choices === undefined || args[name] === undefined) continue;
    const word = String(args[name]).toLowerCase();
    if (!choices.includes(word)) throw new InputError(unknown(name, word, choices.map(String)));
    args[name] = word;
  }
}

/** Declares a command's options as `parser.options` does, and suggests one for a near miss. */
export function withOptions<Table extends OptionTable>(
  parser: Argv,
  options: Table,
): Argv<InferredOptionTypes<Table>> {
  const beforeValidation = true;
  parser.middleware((args) => {
    refuseUnknownOptions(args, options);
    refuseNegatedValues(args, options);
    settleRepeats(args, options);
    settleChoices(args, options);
  }, beforeValidation);
  return parser.options(options);
}
