/** Messages advise the options of the command. A page has none, so it rewords the advice. */
import { InputError } from "../../errors.ts";

/** Each piece of advice, and what a page says in its place. A test finds any that is missing. */
const REWORDINGS: readonly (readonly [string, string])[] = [
  [
    "give --system, or --no-system if it is the command",
    'choose "A system table", or "A user\'s table" if it is the command',
  ],
  ["give --system if", 'choose "A system table" if'],
  ["with --system a user's name", "in a system table a user's name"],
  ["leave --system out", 'choose "A user\'s table"'],
  ["--user is for", "a user's name is for"],
  ["--user: ", "the user: "],
  [": give --user if it is another's", ""],
  ["--system and --raw are for a crontab: a scenario's", "a scenario's"],
  [" (--raw shows that)", ""],
  ["choose a zone with --zone", "choose another zone, or start now"],
  ["--zone: ", "the zone: "],
  ["--start: ", "the start: "],
  ["--for: ", "the length of the run: "],
  ["another engine with -e", "another engine"],
  ["(-e all shows them)", "(choose those engines to see them)"],
  [", which --format json lists", ""],
  ["change the time, --start or --for", "choose a time within the run"],
  ["number with --line, and the time with --at", "number, and the time"],
  ["lengthen duration, or give --for", "lengthen duration"],
  ['use fewer lines or engines, or "cronology run"', "use fewer lines or engines"],
  [": give it a name that ends in .yaml", ", and not like a crontab"],
  [": use --at or --step", ", so it has no stops"],
  ["give --stop a number from", "choose one from"],
  [": leave out --answer", ""],
  [", or name your module with -e", ""],
];

export function wordedForPage(message: string): string {
  let worded = message;
  for (const [advice, instead] of REWORDINGS) worded = worded.replaceAll(advice, instead);
  return worded;
}

export function withPageWording<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(wordedForPage(error.message)) : error;
  }
}
