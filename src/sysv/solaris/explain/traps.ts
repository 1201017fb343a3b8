/**
 * The ways in which the Solaris parser misreads a line that other crons read well. Steps, names and
 * variables need no trap: the parser refuses them, and `check` has a rule for each.
 */
import { backslashStays, type ParsedLine, type Trap } from "../../../shared/unix.ts";

const BLANKS = /[ \t]+/;
const RANGE = /(?<from>\d+)-(?<to>\d+)/g;

function hasRangeOfOne(text: string): boolean {
  const fields = text.trim().split(BLANKS, 5).join(" ");
  return [...fields.matchAll(RANGE)].some(([, from, to]) => Number(from) === Number(to));
}

/** The input as it was written, with its percent signs. */
function afterCommand(text: string, { command }: ParsedLine): string {
  return text.slice(text.indexOf(`${command}%`) + command.length);
}

export const traps: readonly Trap[] = [
  {
    rule: "range-of-one",
    test: (text, [line]) => line !== undefined && hasRangeOfOne(text),
    message: "a range such as 9-9, whose ends are equal, wraps round and allows every value",
    mend: "write the number once: 9 in place of 9-9",
  },
  backslashStays,
  {
    rule: "percent-in-input",
    test(text, [line]) {
      if (!line?.stdin) return false;
      return afterCommand(text, line).includes("\\%");
    },
    message: "in a command's input every % becomes a newline, even after a backslash",
    mend: "put the input in a file, and read it with <",
  },
];
