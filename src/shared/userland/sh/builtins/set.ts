/** `set` and `shift`, which change the shell's options and its arguments. */
import { applyShellOptions } from "../options.ts";
import { type Shell, ShellError } from "../shell.ts";
import { numberArgument } from "./builtin.ts";

/** `set -e` leaves the arguments alone, `set a b` replaces them, and `set --` clears them. */
export function set(shell: Shell, [, ...words]: readonly string[]): void {
  if (words.length === 0) shell.refuse("set with no arguments");
  const operands = applyShellOptions(shell, words);
  if (operands.length === 0) return;
  if (operands[0] === "-") shell.refuse("set -");
  shell.args = operands[0] === "--" ? operands.slice(1) : operands;
}

export function shift(shell: Shell, [, word = "1"]: readonly string[]): number {
  const count = numberArgument(word);
  if (count > shell.args.length) {
    if (shell.isBash) return 1;
    throw new ShellError("shift: can't shift that many");
  }
  shell.args = shell.args.slice(count);
  return 0;
}
