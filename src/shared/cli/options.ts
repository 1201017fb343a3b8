/** The kinds of option, and the options that several commands share. */
import type { InferredOptionTypes } from "yargs";
import { InputError } from "../errors.ts";

/** The heading under which yargs's help lists positional arguments. */
export const POSITIONALS = "Positionals:";

export const TEXT = { type: "string", requiresArg: true } as const;
export const NUMBER = { type: "number", requiresArg: true } as const;
export const FLAG = { type: "boolean" } as const;
/** Without `nargs`, yargs turns a lone `-` into an empty string. */
export const POSITIONAL = { type: "string", nargs: 1, group: POSITIONALS } as const;

/** An option that takes one of some words. */
const CHOICE = { requiresArg: true } as const;

export function formatOption<Word extends string>(
  ...formats: Word[]
): { describe: string; choices: Word[] } {
  return { ...CHOICE, describe: "How to print it", choices: formats };
}

export const ENGINE_OPTION = {
  ...TEXT,
  alias: "e",
  describe: "Engines: a comma list, all, or the path of your own",
} as const;

export const PLAIN_OPTION = { ...FLAG, describe: "Line by line, for screen readers" } as const;

export const OPTIONAL_INPUT = {
  ...POSITIONAL,
  describe: "A scenario (.yaml, .json), a lesson, a crontab, a program (.mjs), or - for stdin",
} as const;

/** INPUT, and the options that say how to run it. */
export const INPUT_OPTIONS = {
  input: { ...OPTIONAL_INPUT, demandOption: true },
  engine: ENGINE_OPTION,
  zone: { ...TEXT, describe: "Time zone (default: this computer's)" },
  start: { ...TEXT, describe: "2025-03-30T01:00, 2025-03-30 or next-dst (default: now)" },
  for: { ...TEXT, describe: "How long, such as 90m or 7d (default: 1d; a program: 10m)" },
  system: { ...FLAG, describe: "The crontab has a user column" },
  user: { ...TEXT, describe: "Whose crontab it is (default: root's)" },
  raw: { ...FLAG, describe: "Keep the crontab's bytes exactly" },
} as const;

export type InputArguments = Partial<InferredOptionTypes<typeof INPUT_OPTIONS>> & {
  readonly input: string;
  readonly schedule?: string | undefined;
};

/** The options that ask about one line of a table, in one minute. */
export const QUESTION_OPTIONS = {
  line: { ...NUMBER, describe: "The table line's number" },
  at: { ...TEXT, describe: "The local time, such as 2025-03-30T02:30" },
  table: { ...TEXT, describe: "Which table of a scenario: a user, or a path" },
} as const;

export type QuestionArguments = Partial<InferredOptionTypes<typeof QUESTION_OPTIONS>>;

/** The options whose value is a comma list. */
export const LIST_OPTIONS: readonly string[] = [
  "engine",
  "events",
  "process",
  "call",
  "panels",
  "about",
];

/** The items of a comma list. */
export function splitList(list: string): string[] {
  return list.split(",").map((item) => item.trim());
}

export function checkWholeNumber(option: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new InputError(`${option}: give a whole number from 1 to ${most}`);
}

export const SCHEDULE_OPTION = {
  ...TEXT,
  describe: "For a program: the order of its processes, as explore prints it",
} as const;
