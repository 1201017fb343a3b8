/**
 * `a | b | c`. The shell forks a subshell for each stage, with a pipe between each two. A reader
 * sees the end of its input only when every copy of the pipe's writing end is closed, so each
 * process closes the ends that it does not use.
 */
import { STDIN, STDOUT, type Task } from "../../unix.ts";
import { moveDescriptor } from "./descriptors.ts";
import { runAsCondition } from "./errexit.ts";
import { forkSubshell, waitForSubshell } from "./process.ts";
import type { Shell } from "./shell.ts";
import type { CommandNode, PipelineNode } from "./syntax.ts";

/** The first stage has no pipe to read, and the last has none to write. */
const NO_PIPE = -1;

/** Starts every stage, and returns their pids. */
function startStages(shell: Shell, commands: readonly CommandNode[]): number[] {
  const { os } = shell;
  const pids: number[] = [];
  let input = NO_PIPE;
  for (const [index, command] of commands.entries()) {
    const isFinalStage = index === commands.length - 1;
    const [nextInput, output] = isFinalStage ? [NO_PIPE, NO_PIPE] : os.pipe();
    const pid = forkSubshell(shell, (child) => {
      if (nextInput !== NO_PIPE) child.os.close(nextInput);
      moveDescriptor(child.os, input, STDIN);
      moveDescriptor(child.os, output, STDOUT);
      return child.interpreter.runCommand(child, command, true);
    });
    pids.push(pid);
    if (input !== NO_PIPE) os.close(input);
    if (output !== NO_PIPE) os.close(output);
    input = nextInput;
  }
  return pids;
}

/**
 * The status is that of the final stage, or with pipefail that of the last stage that failed.
 * A lone command, as in `! grep -q x`, needs no fork.
 */
function* runStages(shell: Shell, commands: readonly CommandNode[]): Task {
  const [first] = commands;
  if (first && commands.length === 1) {
    yield* shell.interpreter.runCommand(shell, first, false);
    return;
  }
  const pids = startStages(shell, commands);
  shell.status = 0;
  for (const pid of pids) {
    const status = yield* waitForSubshell(shell, pid);
    if (status !== 0 || !shell.hasPipefail) shell.status = status;
  }
}

export function* runPipeline(shell: Shell, { commands, prefixes: negations }: PipelineNode): Task {
  if (negations.length === 0) {
    yield* runStages(shell, commands);
    return;
  }
  const succeeded = yield* runAsCondition(shell, () => runStages(shell, commands));
  if (shell.leaving) return;
  const isNegated = negations.length % 2 === 1;
  const isTrue = isNegated ? !succeeded : succeeded;
  shell.status = isTrue ? 0 : 1;
}
