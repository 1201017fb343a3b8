/** `$(commands)`, and the same in backquotes. */
import { readAll, STDOUT, type Task } from "../../../unix.ts";
import { forkSubshell, waitForSubshell } from "../process.ts";
import type { Shell } from "../shell.ts";
import type { StatementNode } from "../syntax.ts";

function withoutFinalNewlines(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

/** Runs the commands in a subshell whose output is a pipe, and returns what they print. */
export function* substituteCommand(
  shell: Shell,
  statements: readonly StatementNode[],
): Task<string> {
  const { os } = shell;
  const [readingEnd, writingEnd] = os.pipe();
  const pid = forkSubshell(shell, (child) => {
    // Bash does not pass `set -e` on to a substitution.
    if (child.isBash) child.options = child.options.replace("e", "");
    child.os.close(readingEnd);
    child.os.dup2(writingEnd, STDOUT);
    if (writingEnd !== STDOUT) child.os.close(writingEnd);
    return child.interpreter.runList(child, statements, true);
  });
  os.close(writingEnd);
  // Reading comes before waiting, since a child that has filled the pipe cannot end.
  const output = yield* readAll(os, readingEnd);
  os.close(readingEnd);
  shell.substitutionStatus = yield* waitForSubshell(shell, pid);
  // Bash sets `$?` at once, so the rest of the same command sees it.
  if (shell.isBash && statements.length > 0) shell.status = shell.substitutionStatus;
  return withoutFinalNewlines(output);
}
