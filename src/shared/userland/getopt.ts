/** Reading a command's options. */
import type { Os, Program } from "../unix.ts";
import { basename } from "./names.ts";
import { unsimulated } from "./unsimulated.ts";

/** The options that were given, by letter or long name. One that takes no value has "". */
export type GivenOptions = ReadonlyMap<string, string>;

export interface ParsedArguments {
  /** The command's name, without its directory. */
  readonly name: string;
  readonly options: GivenOptions;
  /** The words after the options. */
  readonly operands: readonly string[];
}

interface BadOption {
  /** The word with an option that is unknown or lacks its value. */
  readonly badOption: string;
}

interface OptionWord {
  readonly key: string;
  /** What follows the key in the same word: `5` in `-n5` and in `--wait=5`. */
  readonly attached: string | undefined;
  readonly isLong: boolean;
}

/** `--name` or `--name=value`. */
const LONG_OPTION = /^--([^=]+)(?:=(.*))?$/s;

function readOptionWord(word: string): OptionWord {
  const [, key, attached] = LONG_OPTION.exec(word) ?? [];
  if (key !== undefined) return { key, attached, isLong: true };
  return { key: word.charAt(1), attached: word.slice(2) || undefined, isLong: false };
}

/**
 * Splits `argv` into options and operands, much as getopt(3) does. `accepted` lists the options
 * with spaces between them, and a colon after each that takes a value: `"u utc d: date:"`.
 */
export function getopt(argv: readonly string[], accepted: string): ParsedArguments | BadOption {
  const known = accepted.split(" ");
  const options = new Map<string, string>();
  const words = argv.slice(1);
  while (words[0]?.startsWith("-") && words[0] !== "-") {
    const word = words[0];
    words.shift();
    if (word === "--") break;
    const { key, attached, isLong } = readOptionWord(word);
    if (known.includes(`${key}:`)) {
      const value = attached ?? words.shift();
      if (value === undefined) return { badOption: word };
      options.set(key, value);
    } else if (known.includes(key)) {
      options.set(key, "");
      // Letters may share a word: after the -r of `-rf`, -f is still to be read.
      if (attached && !isLong) words.unshift(`-${attached}`);
    } else {
      return { badOption: word };
    }
  }
  return { name: basename(argv[0] ?? ""), options, operands: words };
}

/** Makes a program that takes the `accepted` options. Given any other, it is not simulated. */
export function withOptions(
  accepted: string,
  run: (os: Os, args: ParsedArguments) => ReturnType<Program>,
): Program {
  return (os, argv) => {
    const args = getopt(argv, accepted);
    if ("badOption" in args) return unsimulated(os, `${basename(argv[0] ?? "")} ${args.badOption}`);
    return run(os, args);
  };
}

/** Whether an option was given under any of its names. */
export function hasOption(options: GivenOptions, ...names: string[]): boolean {
  return names.some((name) => options.has(name));
}

/** An option's value, under the first of its names that was given. */
export function optionValue(options: GivenOptions, ...names: string[]): string | undefined {
  return names.map((name) => options.get(name)).find((value) => value !== undefined);
}
