/**
 * The commands that run inside the shell. Most must, because they change it: a `cd` in a child
 * would move only the child. The others are programs that dash runs in place, to save a fork.
 */

import { posix } from "node:path";
import { type Program, type Task, X_OK } from "../../../unix.ts";
import { parseModeChange, readUmask } from "../../commands/chmod.ts";
import { dashEcho, echo } from "../../commands/echo.ts";
import { pwd } from "../../commands/identity.ts";
import { kill } from "../../commands/kill.ts";
import { printf } from "../../commands/printf.ts";
import { dashTest, test } from "../../commands/test.ts";
import { falseCommand, trueCommand } from "../../commands/true-false.ts";
import { findCommand, STATUS_NOT_FOUND } from "../../execvp.ts";
import { isDigits } from "../../integer.ts";
import { printLine } from "../../output.ts";
import { NOT_SIMULATED, unsimulated } from "../../unsimulated.ts";
import type { Shell } from "../shell.ts";
import { type Builtin, operandsOf } from "./builtin.ts";
import { dotBuiltin, evalBuiltin, leaveLoops, leaveWithStatus } from "./control.ts";
import { BASH_ONLY_COMMANDS, LACKING_IN_BASH, LACKING_IN_BOTH } from "./lacking.ts";
import { read } from "./read.ts";
import { trap, wait } from "./trap-wait.ts";
import {
  exportBuiltin,
  localBuiltin,
  readonlyBuiltin,
  set,
  shift,
  unsetBuiltin,
} from "./variables.ts";

function* cd(shell: Shell, argv: readonly string[]): Task<number> {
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

/** Prints the umask, or sets it. In letters, as in `umask go-w`, it says what is allowed. */
function* umask(shell: Shell, argv: readonly string[]): Task<number> {
  const { os } = shell;
  const [text] = operandsOf(shell, argv);
  const old = readUmask(os);
  if (text === undefined) return yield* printLine(os, old.toString(8).padStart(4, "0"));

  const change = parseModeChange(text);
  if (!change) return shell.complain(`umask: Illegal mode: ${text}`);
  os.umask(isDigits(text) ? change(0, 0) : ~change(~old, 0));
  return 0;
}

const KEYWORDS = "! { } case do done elif else esac fi for if in then until while".split(" ");
const BASH_KEYWORDS = "[[ ]] coproc function select time".split(" ");

function isKeyword(shell: Shell, name: string): boolean {
  return KEYWORDS.includes(name) || (shell.isBash && BASH_KEYWORDS.includes(name));
}

function findProgram({ os, searchPath }: Shell, name: string): string | undefined {
  const path = findCommand(os, name, searchPath);
  if (!path.startsWith(NOT_SIMULATED)) {
    return os.assume(path, "file") || os.access(path, X_OK) ? path : undefined;
  }
  if (name === "" || BASH_ONLY_COMMANDS.has(name)) return undefined;
  // A bare crontab is taken to have its programs. Either answer is a guess, and is reported.
  const usualPath = `/usr/bin/${name}`;
  if (os.assume(usualPath, "file")) return usualPath;
  unsimulated(os, `whether ${name} is installed`);
  return undefined;
}

/** `command -v NAME`: says what the shell would run for a name. invoke.ts has `command NAME`. */
function* commandBuiltin(
  shell: Shell,
  [, option, name, ...others]: readonly string[],
): Task<number> {
  if (option === undefined) return 0;
  if (option !== "-v") shell.refuse(`command ${option}`);
  if (others.length > 0) shell.refuse("command -v with several names");
  if (name === undefined) return 0;
  const isInShell =
    isKeyword(shell, name) || findBuiltin(shell, name) || shell.functions?.has(name);
  const found = isInShell ? name : findProgram(shell, name);
  if (found !== undefined) return yield* printLine(shell.os, found);
  return shell.isBash ? 1 : STATUS_NOT_FOUND;
}

function inPlace(program: Program): Builtin {
  return (shell, argv) => program(shell.os, argv);
}

/** POSIX calls these special. An assignment before one of them lasts after it. */
const SPECIAL_BUILTINS = new Map<string, Builtin>([
  [":", inPlace(trueCommand)],
  [".", dotBuiltin],
  ["break", leaveLoops],
  ["continue", leaveLoops],
  ["eval", evalBuiltin],
  // Only a bare `exec` comes here. invoke.ts and simple-command.ts handle its other forms.
  ["exec", inPlace(trueCommand)],
  ["exit", leaveWithStatus],
  ["export", exportBuiltin],
  ["local", localBuiltin],
  ["readonly", readonlyBuiltin],
  ["return", leaveWithStatus],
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
  ["umask", umask],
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

/** The conversions that only Bash's printf has: `%q` and `%(%F)T`. */
const BASH_CONVERSION = /%[qQ(]/;

function bashPrintf(shell: Shell, argv: readonly string[]): ReturnType<Builtin> {
  const [, first = ""] = argv;
  if (first === "-v" || BASH_CONVERSION.test(first)) shell.refuse(`printf ${first}`);
  return printf(shell.os, argv);
}

export function findBuiltin(shell: Shell, name: string): Builtin | undefined {
  const builtins = shell.isBash ? BASH_BUILTINS : DASH_BUILTINS;
  return builtins.get(name);
}

export function isSpecialBuiltin(name: string): boolean {
  return SPECIAL_BUILTINS.has(name);
}
