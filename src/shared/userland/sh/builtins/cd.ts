/** `cd`. */
import type { Task } from "../../../unix.ts";
import { printLine } from "../../output.ts";
import type { Shell } from "../shell.ts";

export function* cd(shell: Shell, [, operand]: readonly string[]): Task<number> {
  const { os } = shell;
  const word = operand ?? shell.get("HOME") ?? ".";
  const goesBack = word === "-";
  const target = goesBack ? (shell.get("OLDPWD") ?? ".") : word || ".";
  const previous = os.getcwd();
  os.assume(target, "directory");
  const changed = os.chdir(target);
  if (!changed) return shell.complain(`cd: can't cd to ${target}`);
  shell.set("OLDPWD", previous);
  shell.set("PWD", os.getcwd());
  return goesBack ? yield* printLine(os, os.getcwd()) : 0;
}
