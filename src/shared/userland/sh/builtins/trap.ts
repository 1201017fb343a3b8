/** `trap ACTION CONDITION...`. Only the condition EXIT, which is also written 0, is simulated. */
import { unsimulated } from "../../unsimulated.ts";
import type { Shell } from "../shell.ts";

export function trap(shell: Shell, [, action, ...conditions]: readonly string[]): void {
  for (const condition of conditions) {
    if (condition === "EXIT" || condition === "0") {
      shell.exitTrap = action === "-" ? undefined : action;
    } else {
      unsimulated(shell.os, `trap on ${condition}`);
    }
  }
}
