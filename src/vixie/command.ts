/** The percent sign: cron's way to give a one-line job some input. */

export interface Command {
  /** What the shell is given. */
  readonly cmd: string;
  /** What the job can read. */
  readonly input: string;
}

/** Cuts a command at its first % that has no backslash. This is what breaks `date +%F`. */
export function split_command(text: string): Command {
  let end = text.includes("%") ? 0 : text.length;
  while (end < text.length && text[end] !== "%") end += text[end] === "\\" ? 2 : 1;
  // BUG: the backslash of \% stays in the command. The shell removes it, except between quotes.
  return {
    cmd: text.slice(0, end),
    input: end + 1 < text.length ? to_input(text.slice(end + 1)) : "",
  };
}

/** In the input, % is a newline and \% is a percent sign. The last line is given its newline. */
function to_input(text: string): string {
  const input = text.replace(/\\?%/g, (mark) => (mark === "%" ? "\n" : "%"));
  return /(^|\n)\\*$/.test(input) ? input : `${input}\n`;
}
