/** Reading a command's options. */

import { memoize } from "../memoize.ts";
import type { Os, Program } from "../unix.ts";
import { basename } from "./names.ts";
import { unsimulated } from "./unsimulated.ts";

/** The options that were given, each under its first name. One that takes no value has "". */
export type GivenOptions = ReadonlyMap<string, string>;

export interface ParsedArguments {
  /** The command's name, without its directory. */
  readonly name: string;
  /** An option that is given twice has its last value here. */
  readonly options: GivenOptions;
  /** Every option with its value, in the order given. */
  readonly given: readonly (readonly [name: string, value: string])[];
  /** The words that are not options. */
  readonly operands: readonly string[];
}

interface BadOption {
  /** The word with an option that is unknown, lacks its value, or has one that it may not. */
  readonly badOption: string;
}

interface OptionWord {
  readonly key: string;
  /** What follows the key in the same word: `5` in `-n5` and in `--wait=5`. */
  readonly attached: string | undefined;
  readonly isLong: boolean;
}

interface AcceptedOption {
  readonly name: string;
  readonly takesValue: boolean;
  readonly isValueOptional: boolean;
}

/** Whether options may stand anywhere, as GNU allows, or only before the first operand. */
type Placement = "anywhere" | "leading";

type Command = (os: Os, args: ParsedArguments) => ReturnType<Program>;

/** `--name` or `--name=value`. */
const LONG_OPTION = /^--([^=]+)(?:=(.*))?$/s;

function readOptionWord(word: string): OptionWord {
  const [, key, attached] = LONG_OPTION.exec(word) ?? [];
  if (key !== undefined) return { key, attached, isLong: true };
  return { key: word.charAt(1), attached: word.slice(2) || undefined, isLong: false };
}

const readAccepted = memoize((accepted) => {
  const byKey = new Map<string, AcceptedOption>();
  for (const entry of accepted.split(" ")) {
    const keys = entry.replaceAll(":", "").split("|");
    const [name = ""] = keys;
    const option = { name, takesValue: entry.endsWith(":"), isValueOptional: entry.endsWith("::") };
    for (const key of keys) byKey.set(key, option);
  }
  return byKey;
});

/**
 * Splits `argv` into options and operands, much as getopt(3) does. `accepted` lists the options
 * with spaces between them, and a bar between the names of one: `"u|utc d|date: I::"`. A colon
 * means that the option takes a value, and two mean that it may have one in the same word.
 */
export function getopt(
  argv: readonly string[],
  accepted: string,
  placement: Placement = "leading",
): ParsedArguments | BadOption {
  const known = readAccepted(accepted);
  const given: [string, string][] = [];
  const operands: string[] = [];
  const words = argv.slice(1);
  for (let word = words.shift(); word !== undefined && word !== "--"; word = words.shift()) {
    if (word === "-" || !word.startsWith("-")) {
      operands.push(word);
      if (placement === "leading") break;
      continue;
    }
    const { key, attached, isLong } = readOptionWord(word);
    const option = known.get(key);
    if (!option) return { badOption: word };
    if (option.takesValue) {
      const value = attached ?? (option.isValueOptional ? "" : words.shift());
      if (value === undefined) return { badOption: word };
      given.push([option.name, value]);
    } else {
      if (isLong && attached !== undefined) return { badOption: word };
      given.push([option.name, ""]);
      // Letters may share a word: after the -r of `-rf`, -f is still to be read.
      if (attached) words.unshift(`-${attached}`);
    }
  }
  const name = basename(argv[0] ?? "");
  return { name, options: new Map(given), given, operands: operands.concat(words) };
}

function programOf(accepted: string, placement: Placement, run: Command): Program {
  return (os, argv) => {
    const args = getopt(argv, accepted, placement);
    if ("badOption" in args) return unsimulated(os, `${basename(argv[0] ?? "")} ${args.badOption}`);
    return run(os, args);
  };
}

/** Makes a program that takes the `accepted` options. Given any other, it is not simulated. */
export function withOptions(accepted: string, run: Command): Program {
  return programOf(accepted, "anywhere", run);
}

/** Like `withOptions`, for a program such as `nice`, whose operands have options of their own. */
export function withLeadingOptions(accepted: string, run: Command): Program {
  return programOf(accepted, "leading", run);
}

/**
 * Lets a program take a number as its first word, as in `head -3`, the old spelling of `-n 3`.
 * `bareNumber` matches such a word, and its first group is the option's value.
 */
export function withBareNumber(bareNumber: RegExp, program: Program): Program {
  return (os, argv) => {
    const [, first] = argv;
    if (first === undefined) return program(os, argv);
    return program(os, argv.with(1, first.replace(bareNumber, "-n$1")));
  };
}

/** Every value of an option that may be given more than once. */
export function optionValues({ given }: ParsedArguments, name: string): string[] {
  return given.filter(([each]) => each === name).map(([, value]) => value);
}
