/** Commands that the shell does not find. */
import { findCommand } from "../execvp.ts";
import { NOT_SIMULATED } from "../unsimulated.ts";
import { BASH_ONLY_COMMANDS } from "./builtins/lacking.ts";
import type { Shell } from "./shell.ts";

/** What dash takes for a command in `a+=1`, `a[0]=1`, `exec 200>f` and `exec {fd}>f`. */
const PIECE_OF_BASH_SYNTAX = /^(\w+\+=|\w+\[.*\]=|\d+$|\{\w+\}$)/;

/**
 * A name that the machine does not know is taken for a program that a real machine would have.
 * That is not so of a piece of Bash's language: no machine has a program called `source`.
 */
export function isMissingBashCommand(shell: Shell, argv: readonly string[]): boolean {
  const [name = ""] = argv;
  // In `[[ a || b ]]`, dash takes `b ]]` for a second command.
  const isFromBash =
    BASH_ONLY_COMMANDS.has(name) || PIECE_OF_BASH_SYNTAX.test(name) || argv.at(-1) === "]]";
  return isFromBash && findCommand(shell.os, name, shell.searchPath).startsWith(NOT_SIMULATED);
}

/** Leaves a clue for `why`. */
export function noteNotFound(shell: Shell, name: string): void {
  const { os, searchPath } = shell;
  // A script that is there gives the same error if the interpreter on its first line is not.
  if (os.stat(findCommand(os, name, searchPath))) return;
  const searched = name.includes("/") ? undefined : searchPath;
  os.note("clue", { kind: "not-found", name, searched });
}
