import { strlen, type Trap } from "../../shared/unix.ts";

export const hourlyNeverRuns: Trap = {
  rule: "at-hourly",
  test: (text, reading) => /^\s*@hourly\s/.test(text) && reading.length > 0,
  message: "@hourly never runs: 3.0pl1 sets hour 24 in place of every hour",
  mend: "write 0 * * * *",
};

/** The traps of 3.0pl1's parser, which every engine that keeps it has. */
export const parserTraps: readonly Trap[] = [
  {
    rule: "at-word-daily",
    test: (text, reading) =>
      /^\s*@(weekly|monthly|yearly|annually)\s/.test(text) && reading.length > 0,
    message:
      "3.0pl1 forgets the star flags, so @weekly and @monthly run every day, and @yearly every day in January",
    mend: "write the five fields: 0 0 * * 0, 0 0 1 * * or 0 0 1 1 *",
  },
  {
    rule: "at-word-in-system-table",
    test: (text, _reading, system) => system && /^\s*@[a-z]+\s/.test(text),
    message: "3.0pl1 takes the blank after an @ word for an empty user name",
    mend: "write the five fields, or move the line to the user's own table",
  },
  {
    rule: "tabs-make-a-variable",
    test: (text, reading) => reading.length === 0 && /^[\d*@][^ =]*\t[^ =]*=/.test(text),
    message:
      "with tabs between the fields and A=b first in the command, the whole line is taken for a variable",
    mend: "put a space before the command",
  },
  {
    rule: "command-cut",
    test: (text, [line]) =>
      line !== undefined &&
      strlen(line.command) >= 999 &&
      text.indexOf(line.command) + line.command.length < text.length,
    message: "the command is cut off after 999 bytes, and what is left is run",
    mend: "move the command into a script",
  },
  {
    rule: "backslash-stays",
    test: (_text, [line]) =>
      /^[^'"]*((['"])[^'"]*\2[^'"]*)*['"][^'"]*\\%/.test(line?.command ?? ""),
    message:
      "3.0pl1 leaves the backslash of \\% in the command, and between quotes the shell leaves it too",
    mend: "put the \\% outside the quotes",
  },
];
