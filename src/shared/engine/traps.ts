/** The traps that unrelated engines have in common. */
import type { Trap } from "./engine.ts";

/** Any closed pairs of quotes, then an open quote, and `\%` before that one closes. */
const ESCAPED_PERCENT_IN_QUOTES = /^[^'"]*((['"])[^'"]*\2[^'"]*)*['"][^'"]*\\%/;

export const backslashStays: Trap = {
  rule: "backslash-stays",
  test: (_text, [line]) => line !== undefined && ESCAPED_PERCENT_IN_QUOTES.test(line.command),
  message:
    "the daemon leaves the backslash of \\% in the command, " +
    "and between quotes the shell leaves it too",
  mend: "put the \\% outside the quotes",
};
