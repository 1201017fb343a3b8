/** `if` and `case`. Where no branch is taken, the status is 0. */
import type { Task } from "../../unix.ts";
import { runAsCondition } from "./errexit.ts";
import { expandToPattern, expandToText } from "./expand/index.ts";
import { runList } from "./lists.ts";
import { matchesPattern } from "./pattern.ts";
import type { Shell } from "./shell.ts";
import type { CaseNode, IfNode, WordNode } from "./syntax.ts";

export function* runIf(shell: Shell, node: IfNode): Task {
  for (const branch of [node, ...node.elif]) {
    const { clause: test, then: guarded } = branch;
    shell.os.note("clue", { kind: "testing" });
    const holds = yield* runAsCondition(shell, () => runList(shell, test.commands, false));
    shell.os.note("clue", {
      kind: "guard",
      test,
      status: shell.status,
      guarded,
      isSkipped: !holds,
    });
    if (shell.leaving) return;
    if (holds) {
      yield* runList(shell, guarded.commands, false);
      return;
    }
  }
  // In the `else` branch, `$?` is still the status of the last condition.
  if (node.else) yield* runList(shell, node.else.commands, false);
  else shell.status = 0;
}

/** The patterns after the first that matches are not expanded. */
function* matchesAny(shell: Shell, patterns: readonly WordNode[], text: string): Task<boolean> {
  for (const word of patterns) {
    const pattern = yield* expandToPattern(shell, word);
    if (matchesPattern(shell.os, pattern, text)) return true;
  }
  return false;
}

export function* runCase(shell: Shell, { word, items }: CaseNode): Task {
  const text = yield* expandToText(shell, word);
  for (const { pattern: patterns, body } of items) {
    const matches = yield* matchesAny(shell, patterns, text);
    if (!matches) continue;
    if (body.commands.length === 0) shell.status = 0;
    yield* runList(shell, body.commands, false);
    return;
  }
  shell.status = 0;
}
