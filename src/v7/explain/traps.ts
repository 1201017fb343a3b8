import type { Trap } from "../../shared/unix.ts";

/** A star in one of the five fields, with something other than a blank after it. */
const STAR_THEN_MORE = /^\s*(\S+\s+){0,4}\*\S/;

export const traps: readonly Trap[] = [
  {
    rule: "star-then-junk",
    test: (text, [line]) => line !== undefined && STAR_THEN_MORE.test(text),
    message:
      "nothing need follow a star, so the rest of the field is taken for the next one, " +
      "or for the command",
    mend: "write the values out as a list",
  },
  {
    rule: "percent-is-newline",
    test: (text, [line]) => line !== undefined && text.includes("%"),
    message:
      "every % becomes a newline, even after a backslash, and the shell runs the rest as commands",
    mend: "move the command into a script",
  },
];
