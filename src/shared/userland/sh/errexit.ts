/** `set -e`: a command that fails ends the shell, unless something is testing it. */
import type { Task } from "../../unix.ts";
import type { Shell } from "./shell.ts";
import type { AndOrNode, CommandNode } from "./syntax.ts";

/** Runs a condition, such as that of an `if`, in which a failure is allowed. Returns its truth. */
export function* runAsCondition(shell: Shell, work: () => Task): Task<boolean> {
  shell.conditionDepth++;
  yield* work();
  shell.conditionDepth--;
  return shell.status === 0;
}

function failureCounts(command: AndOrNode | CommandNode): boolean {
  switch (command.type) {
    case "Command":
    case "Subshell":
    case "TestCommand":
    case "ArithmeticCommand":
      return true;
    case "Pipeline":
      // A pipeline with `!` before it is being tested.
      return command.prefixes.length === 0;
    default:
      // The commands inside a loop or the like were each checked as they ran.
      return false;
  }
}

/** To be called after `command` has run. */
export function exitOnFailure(shell: Shell, command: AndOrNode | CommandNode): void {
  if (shell.status === 0 || !shell.hasOption("e")) return;
  if (shell.conditionDepth > 0 || !failureCounts(command)) return;
  shell.leaving ??= { kind: "exit" };
}
