/** `eval` and `.`, which run their arguments or a file as commands of this same shell. */
import { readFile, strerror, type Task } from "../../../unix.ts";
import { findCommand } from "../../execvp.ts";
import { NOT_SIMULATED } from "../../unsimulated.ts";
import { type Shell, ShellError } from "../shell.ts";
import { parseScript } from "../syntax.ts";

function* runInThisShell(shell: Shell, source: string): Task<number> {
  shell.enterCall("scripts");
  const { statements } = parseScript(source, shell.dialect);
  if (statements.length === 0) shell.status = 0;
  yield* shell.interpreter.runSource(shell, source, false);
  shell.leaveCall();
  return shell.status;
}

export function evalBuiltin(shell: Shell, [, ...words]: readonly string[]): Task<number> {
  return runInThisShell(shell, words.join(" "));
}

/**
 * `.`, which Bash also calls `source`. The file is looked for in PATH, and then by Bash alone in
 * the working directory. `return` ends it.
 */
export function* dotBuiltin(shell: Shell, argv: readonly string[]): Task<number> {
  const [, name = "", ...args] = argv;
  const { os } = shell;
  const found = findCommand(os, name, shell.searchPath);
  const isMissing = found.startsWith(NOT_SIMULATED);
  if (isMissing && !shell.isBash) throw new ShellError(`.: ${name}: not found`);
  if (args.length > 0 && shell.isBash) shell.refuse(`${argv[0]} with arguments`);
  const path = isMissing ? name : found;
  os.assume(path, "file");
  const source = yield* readFile(os, path);
  if (source === undefined) {
    if (shell.isBash) return shell.complain(`${name}: ${strerror(os)}`);
    throw new ShellError(`.: cannot open ${name}: ${strerror(os)}`);
  }
  const status = yield* runInThisShell(shell, source);
  if (shell.leaving?.kind === "return") shell.leaving = undefined;
  return status;
}
