/** The ways in which 3.0pl1's parser misreads a line that other crons read well. */
import { backslashStays, type ParsedLine, strlen, type Trap } from "../../shared/unix.ts";

const AT_WORD = /^\s*@[a-z]+\s/;
const RARER_THAN_DAILY = /^\s*@(weekly|monthly|yearly|annually)\s/;
/** A job line in which a tab, and then `=`, come before any space. */
const TABS_THEN_EQUALS = /^[\d*@][^ =]*\t[^ =]*=/;

function isCutOff(text: string, { command }: ParsedLine): boolean {
  const end = text.indexOf(command) + command.length;
  return strlen(command) >= 999 && end < text.length;
}

export const hourlyNeverRuns: Trap = {
  rule: "at-hourly",
  test: (text, [line]) => line !== undefined && /^\s*@hourly\s/.test(text),
  message: "@hourly never runs: 3.0pl1 sets hour 24 in place of every hour",
  mend: "write 0 * * * *",
};

/** Every engine that keeps the parser has these. */
export const parserTraps: readonly Trap[] = [
  {
    rule: "at-word-daily",
    test: (text, [line]) => line !== undefined && RARER_THAN_DAILY.test(text),
    message:
      "3.0pl1 forgets the star flags, so @weekly and @monthly run every day, " +
      "and @yearly every day in January",
    mend: "write the five fields: 0 0 * * 0, 0 0 1 * * or 0 0 1 1 *",
  },
  {
    rule: "at-word-in-system-table",
    test: (text, _lines, system) => system && AT_WORD.test(text),
    message: "3.0pl1 takes the blank after an @ word for an empty user name",
    mend: "write the five fields, or move the line to the user's own table",
  },
  {
    rule: "tabs-make-a-variable",
    test: (text, [line]) => line === undefined && TABS_THEN_EQUALS.test(text),
    message:
      "with tabs between the fields and A=b first in the command, " +
      "the whole line is taken for a variable",
    mend: "put a space before the command",
  },
  {
    rule: "command-cut",
    test: (text, [line]) => line !== undefined && isCutOff(text, line),
    message: "the command is cut off after 999 bytes, and what is left is run",
    mend: "move the command into a script",
  },
  backslashStays,
];
