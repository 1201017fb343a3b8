/** `trap ACTION CONDITION...`. Only the condition EXIT, which is also written 0, is simulated. */
import { unsimulated } from "../../unsimulated.ts";
import type { Shell } from "../shell.ts";
import { operandsOf } from "./builtin.ts";

const RESET = "-";

export function trap(shell: Shell, argv: readonly string[]): void {
  const operands = operandsOf(shell, argv);
  if (operands.length === 0) shell.refuse("trap with no arguments");
  // `trap EXIT` is short for `trap - EXIT`.
  const [action, ...conditions] = operands.length === 1 ? [RESET, ...operands] : operands;
  for (const condition of conditions) {
    if (condition.toUpperCase() === "EXIT" || condition === "0") {
      shell.exitTrap = action === RESET ? undefined : action;
    } else {
      unsimulated(shell.os, `trap on ${condition}`);
    }
  }
}
