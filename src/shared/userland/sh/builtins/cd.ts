/** `cd`. */
import { posix } from "node:path";
import type { Task } from "../../../unix.ts";
import { printLine } from "../../output.ts";
import type { Shell } from "../shell.ts";
import { operandsOf } from "./builtin.ts";

export function* cd(shell: Shell, argv: readonly string[]): Task<number> {
  const { os } = shell;
  const [operand, ...others] = operandsOf(shell, argv);
  if (shell.isBash && others.length > 0) return shell.complain("cd: too many arguments");
  if (shell.get("CDPATH")) os.note("unsimulated", "CDPATH");
  const word = operand ?? shell.get("HOME") ?? ".";
  const goesBack = word === "-";
  const target = goesBack ? (shell.get("OLDPWD") ?? ".") : word || ".";
  const previous = os.getcwd();
  os.assume(target, "directory");
  const changed = os.chdir(target);
  if (!changed) return shell.complain(`cd: can't cd to ${target}`);
  // A real shell remembers the way that it came, for `pwd` and `cd ..`. This one does not.
  const cameByLink = os.getcwd() !== posix.resolve(previous, target);
  if (cameByLink) os.note("unsimulated", "cd through a symbolic link");
  shell.set("OLDPWD", previous);
  shell.set("PWD", os.getcwd());
  return goesBack ? yield* printLine(os, os.getcwd()) : 0;
}
