/** `command -v NAME`: says what the shell would run for a name. invoke.ts has `command NAME`. */
import { type Task, X_OK } from "../../../unix.ts";
import { findCommand, STATUS_NOT_FOUND } from "../../execvp.ts";
import { printLine } from "../../output.ts";
import { NOT_SIMULATED, unsimulated } from "../../unsimulated.ts";
import type { Shell } from "../shell.ts";
import { BASH_ONLY_COMMANDS } from "./lacking.ts";

const KEYWORDS = "! { } case do done elif else esac fi for if in then until while".split(" ");
const BASH_KEYWORDS = "[[ ]] coproc function select time".split(" ");

function isKeyword(shell: Shell, name: string): boolean {
  return KEYWORDS.includes(name) || (shell.isBash && BASH_KEYWORDS.includes(name));
}

function findProgram({ os, searchPath }: Shell, name: string): string | undefined {
  const path = findCommand(os, name, searchPath);
  if (!path.startsWith(NOT_SIMULATED)) {
    return os.assume(path, "file") || os.access(path, X_OK) ? path : undefined;
  }
  if (name === "" || BASH_ONLY_COMMANDS.has(name)) return undefined;
  // A bare crontab is taken to have its programs. Either answer is a guess, and is reported.
  const usualPath = `/usr/bin/${name}`;
  if (os.assume(usualPath, "file")) return usualPath;
  unsimulated(os, `whether ${name} is installed`);
  return undefined;
}

export function* describeCommand(
  shell: Shell,
  [, option, name, ...others]: readonly string[],
  isBuiltin: (name: string) => boolean,
): Task<number> {
  if (option === undefined) return 0;
  if (option !== "-v") shell.refuse(`command ${option}`);
  if (others.length > 0) shell.refuse("command -v with several names");
  if (name === undefined) return 0;
  const isInShell = isKeyword(shell, name) || isBuiltin(name) || shell.functions?.has(name);
  const found = isInShell ? name : findProgram(shell, name);
  if (found !== undefined) return yield* printLine(shell.os, found);
  return shell.isBash ? 1 : STATUS_NOT_FOUND;
}
