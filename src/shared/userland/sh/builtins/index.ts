/**
 * The commands that run inside the shell. Most must, because they change it: a `cd` in a child
 * would move only the child. The others are programs that dash runs in place, to save a fork.
 */
import type { Program } from "../../../unix.ts";
import { echo } from "../../commands/echo.ts";
import { kill } from "../../commands/kill.ts";
import { printf } from "../../commands/printf.ts";
import { pwd } from "../../commands/pwd.ts";
import { test } from "../../commands/test.ts";
import { falseCommand, trueCommand } from "../../commands/true-false.ts";
import type { Builtin } from "./builtin.ts";
import { cd } from "./cd.ts";
import { describeCommand } from "./command.ts";
import { breakBuiltin, continueBuiltin, exitBuiltin, returnBuiltin } from "./control.ts";
import { dotBuiltin, evalBuiltin } from "./eval.ts";
import { read } from "./read.ts";
import { set, shift } from "./set.ts";
import { trap } from "./trap.ts";
import { exportBuiltin, localBuiltin, readonlyBuiltin, unsetBuiltin } from "./variables.ts";
import { wait } from "./wait.ts";

function inPlace(program: Program): Builtin {
  return (shell, argv) => program(shell.os, argv);
}

/** POSIX calls these special. An assignment before one of them lasts after it. */
const SPECIAL_BUILTINS = new Map<string, Builtin>([
  [":", inPlace(trueCommand)],
  [".", dotBuiltin],
  ["break", breakBuiltin],
  ["continue", continueBuiltin],
  ["eval", evalBuiltin],
  // Only a bare `exec` comes here. invoke.ts and simple-command.ts handle its other forms.
  ["exec", inPlace(trueCommand)],
  ["exit", exitBuiltin],
  ["export", exportBuiltin],
  ["local", localBuiltin],
  ["readonly", readonlyBuiltin],
  ["return", returnBuiltin],
  ["set", set],
  ["shift", shift],
  ["trap", trap],
  ["unset", unsetBuiltin],
]);

const BUILTINS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ...SPECIAL_BUILTINS,
  ["[", inPlace(test)],
  ["cd", cd],
  ["command", (shell, argv) => describeCommand(shell, argv, BUILTINS)],
  ["echo", inPlace(echo)],
  ["false", inPlace(falseCommand)],
  ["getopts", (shell) => shell.refuse("getopts")],
  ["kill", inPlace(kill)],
  ["printf", inPlace(printf)],
  ["pwd", inPlace(pwd)],
  ["read", read],
  ["test", inPlace(test)],
  ["true", inPlace(trueCommand)],
  ["wait", wait],
]);

export function findBuiltin(name: string): Builtin | undefined {
  return BUILTINS.get(name);
}

export function isSpecialBuiltin(name: string): boolean {
  return SPECIAL_BUILTINS.has(name);
}
