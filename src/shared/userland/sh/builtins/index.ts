/**
 * The commands that run inside the shell. Most must, because they change it: a `cd` in a child
 * would move only the child. The others are programs that dash runs in place, to save a fork.
 */
import type { Program } from "../../../unix.ts";
import { dashEcho, echo } from "../../commands/echo.ts";
import { kill } from "../../commands/kill.ts";
import { printf } from "../../commands/printf.ts";
import { pwd } from "../../commands/pwd.ts";
import { dashTest, test } from "../../commands/test.ts";
import { falseCommand, trueCommand } from "../../commands/true-false.ts";
import type { Shell } from "../shell.ts";
import type { Builtin } from "./builtin.ts";
import { cd } from "./cd.ts";
import { describeCommand } from "./command.ts";
import { breakBuiltin, continueBuiltin, exitBuiltin, returnBuiltin } from "./control.ts";
import { dotBuiltin, evalBuiltin } from "./eval.ts";
import { LACKING_IN_BASH, LACKING_IN_BOTH } from "./lacking.ts";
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

const DASH_BUILTINS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ...SPECIAL_BUILTINS,
  ...LACKING_IN_BOTH,
  ["[", inPlace(dashTest)],
  ["cd", cd],
  ["command", commandBuiltin],
  ["echo", inPlace(dashEcho)],
  ["false", inPlace(falseCommand)],
  ["kill", inPlace(kill)],
  ["printf", inPlace(printf)],
  ["pwd", inPlace(pwd)],
  ["read", read],
  ["test", inPlace(dashTest)],
  ["true", inPlace(trueCommand)],
  ["wait", wait],
]);

const BASH_BUILTINS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ...DASH_BUILTINS,
  ...LACKING_IN_BASH,
  ["[", inPlace(test)],
  ["echo", inPlace(echo)],
  ["printf", bashPrintf],
  ["source", dotBuiltin],
  ["test", inPlace(test)],
]);

function commandBuiltin(shell: Shell, argv: readonly string[]): ReturnType<Builtin> {
  return describeCommand(shell, argv, (name) => findBuiltin(shell, name) !== undefined);
}

/** The conversions that only Bash's printf has: `%q` and `%(%F)T`. */
const BASH_CONVERSION = /%[qQ(]/;

function bashPrintf(shell: Shell, argv: readonly string[]): ReturnType<Builtin> {
  const [, first = ""] = argv;
  if (first === "-v" || BASH_CONVERSION.test(first)) shell.refuse(`printf ${first}`);
  return printf(shell.os, argv);
}

/** Whether either shell has a builtin of this name. */
export function isBuiltinName(name: string): boolean {
  return BASH_BUILTINS.has(name);
}

export function findBuiltin(shell: Shell, name: string): Builtin | undefined {
  const builtins = shell.isBash ? BASH_BUILTINS : DASH_BUILTINS;
  return builtins.get(name);
}

export function isSpecialBuiltin(name: string): boolean {
  return SPECIAL_BUILTINS.has(name);
}
