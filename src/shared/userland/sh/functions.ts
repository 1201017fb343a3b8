/** Shell functions. One runs in the shell itself, with its own arguments and `local` variables. */
import type { Task } from "../../unix.ts";
import type { Shell } from "./shell.ts";
import type { CommandNode, FunctionNode } from "./syntax.ts";

export function defineFunction(shell: Shell, { type, name, body }: FunctionNode): void {
  // The parser gives a bare list for a body that is not a compound command such as `{ ... }`.
  if (body.type === "CompoundList") shell.refuse(type);
  const functions = new Map(shell.functions);
  functions.set(name.value, body);
  shell.functions = functions;
  shell.status = 0;
}

export function* callFunction(shell: Shell, body: CommandNode, args: readonly string[]): Task {
  shell.enterCall("functions");
  const ofCaller = {
    isInFunction: shell.isInFunction,
    args: shell.args,
    hiddenByLocal: shell.hiddenByLocal,
    loopDepth: shell.loopDepth,
  };
  shell.isInFunction = true;
  shell.args = args;
  shell.hiddenByLocal = [];
  shell.loopDepth = 0;

  yield* shell.interpreter.runCommand(shell, body, false);

  shell.restore(shell.hiddenByLocal);
  Object.assign(shell, ofCaller);
  if (shell.leaving?.kind === "return") shell.leaving = undefined;
  shell.leaveCall();
}
