/** `while`, `until` and `for`. */
import type { Task } from "../../unix.ts";
import { runAsCondition } from "./errexit.ts";
import { expandToArguments } from "./expand/index.ts";
import { runList } from "./lists.ts";
import type { Shell } from "./shell.ts";
import type { ForNode, WhileNode } from "./syntax.ts";

/** Ends one round of a loop, and acts on a `break` or `continue` that is meant for this loop. */
function finishRound(shell: Shell): "go on" | "stop" {
  const { leaving } = shell;
  if (!leaving) return "go on";
  if (leaving.kind !== "break" && leaving.kind !== "continue") return "stop";
  if (leaving.loops > 1) {
    // `break 2` ends this loop, and is a plain `break` to the loop around it.
    shell.leaving = { kind: leaving.kind, loops: leaving.loops - 1 };
    return "stop";
  }
  shell.leaving = undefined;
  return leaving.kind === "continue" ? "go on" : "stop";
}

/** The loop's status is that of its body's last round, and not that of the condition. */
export function* runWhile(shell: Shell, { kind, clause, body }: WhileNode): Task {
  let bodyStatus = 0;
  shell.loopDepth++;
  for (;;) {
    const holds = yield* runAsCondition(shell, () => runList(shell, clause.commands, false));
    const isOver = kind === "while" ? !holds : holds;
    if (isOver && !shell.leaving) break;
    yield* runList(shell, body.commands, false);
    bodyStatus = shell.status;
    const next = finishRound(shell);
    if (next === "stop") break;
  }
  shell.loopDepth--;
  shell.status = bodyStatus;
}

/** With no `in`, a `for` loop goes through the arguments. */
function* loopValues(shell: Shell, { wordlist }: ForNode): Task<readonly string[]> {
  if (!wordlist) return shell.args;
  const values: string[][] = [];
  for (const word of wordlist) values.push(yield* expandToArguments(shell, word));
  return values.flat();
}

export function* runFor(shell: Shell, node: ForNode): Task {
  const values = yield* loopValues(shell, node);
  if (values.length === 0) shell.status = 0;
  shell.loopDepth++;
  for (const value of values) {
    shell.set(node.name.value, value);
    yield* runList(shell, node.body.commands, false);
    const next = finishRound(shell);
    if (next === "stop") break;
  }
  shell.loopDepth--;
}
