/** `break`, `continue`, `return` and `exit`. Each only sets `shell.leaving`. */
import type { Shell } from "../shell.ts";
import { numberArgument } from "./builtin.ts";

/** A count above the number of loops means the outermost. Outside a loop, nothing is left. */
function leaveLoops(shell: Shell, kind: "break" | "continue", count = "1"): void {
  const loops = Math.min(numberArgument(count), shell.loopDepth);
  if (shell.loopDepth > 0) shell.leaving = { kind, loops };
  else if (shell.isBash) shell.complain(`${kind}: only meaningful in a loop`);
}

/** The status is that of the last command unless one is given. Only its low 8 bits count. */
function leaveWithStatus(shell: Shell, kind: "return" | "exit", given: string | undefined): number {
  const status = given === undefined ? shell.status : numberArgument(given);
  shell.leaving = { kind };
  return status & 0xff;
}

export function breakBuiltin(shell: Shell, [, count]: readonly string[]): void {
  leaveLoops(shell, "break", count);
}

export function continueBuiltin(shell: Shell, [, count]: readonly string[]): void {
  leaveLoops(shell, "continue", count);
}

export function returnBuiltin(shell: Shell, [, status]: readonly string[]): number {
  if (shell.isBash && shell.callDepth === 0) shell.refuse("return outside a function");
  return leaveWithStatus(shell, "return", status);
}

export function exitBuiltin(shell: Shell, [, status]: readonly string[]): number {
  return leaveWithStatus(shell, "exit", status);
}
