/** The percent sign: cron's way to give a one-line job some input. */

export interface Command {
  /** What the shell is given. */
  readonly cmd: string;
  /** What the job can read. */
  readonly input: string;
}

/** A newline or nothing at the end of the input. Backslashes after that do not begin a line. */
const FINISHED_LINE = /(^|\n)\\*$/;

/** Cuts a command at its first % that has no backslash. This is what breaks `date +%F`. */
export function split_command(text: string): Command {
  if (!text.includes("%")) return { cmd: text, input: "" };
  let end = 0;
  while (end < text.length && text[end] !== "%") {
    // A backslash shields the byte after it.
    end += text[end] === "\\" ? 2 : 1;
  }
  // BUG: the backslash of \% stays in the command. The shell removes it, except between quotes.
  return { cmd: text.slice(0, end), input: to_input(text.slice(end + 1)) };
}

/** In the input, % is a newline and \% is a percent sign. The last line is given its newline. */
function to_input(text: string): string {
  const input = text.replace(/\\?%/g, (mark) => (mark === "%" ? "\n" : "%"));
  return FINISHED_LINE.test(input) ? input : `${input}\n`;
}
