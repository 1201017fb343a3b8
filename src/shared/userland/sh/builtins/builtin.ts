/** What the builtins share. */
import type { Program } from "../../../unix.ts";
import { isDigits } from "../../integer.ts";
import { type Shell, ShellError } from "../shell.ts";

/** Like a program, but given the shell. It returns its status, and returning nothing means 0. */
export type Builtin = (shell: Shell, argv: readonly string[]) => ReturnType<Program>;

/** The words after a builtin's name and any `--`. An option there is not simulated. */
export function operandsOf(shell: Shell, [name, ...words]: readonly string[]): string[] {
  const [first = ""] = words;
  if (first === "--") return words.slice(1);
  if (first.startsWith("-") && first !== "-") shell.refuse(`${name} ${first}`);
  return words;
}

/** Reads an argument such as the 2 of `shift 2`. Anything but digits ends the shell. */
export function numberArgument(word: string): number {
  if (!isDigits(word)) throw new ShellError(`Illegal number: ${word}`);
  return Number(word);
}
