/** The commands that must run inside the shell, and a few that dash runs there to save a fork. */

import { LIMITS, LimitReached } from "../../limits.ts";
import { type Program, readFile, STDIN, strerror, type Task } from "../../unix.ts";
import { echo, printf } from "../commands/printf.ts";
import { kill } from "../commands/processes.ts";
import { test } from "../commands/test.ts";
import { locate, NOT_SIMULATED } from "../execvp.ts";
import { lines, print, unsimulated } from "../tools.ts";
import { Fields } from "./fields.ts";
import { type Jump, type Shell, ShellError } from "./shell.ts";

export type Builtin = (shell: Shell, argv: readonly string[]) => ReturnType<Program>;

function count(word: string | undefined, fallback: number): number {
  if (word !== undefined && !/^\d+$/.test(word)) throw new ShellError(`Illegal number: ${word}`);
  return word === undefined ? fallback : Number(word);
}

function leave(kind: Jump["kind"]): Builtin {
  return (shell, [, word]) => {
    const loop = kind === "break" || kind === "continue";
    const value = count(word, loop ? 1 : shell.status);
    if (!loop || shell.loops > 0) shell.jump = { kind, levels: Math.min(value, shell.loops) };
    return loop ? 0 : value & 255;
  };
}

/** `export` and `local`: does something to each name, then assigns to it if a value is given. */
function declare(act: (shell: Shell, name: string) => void): Builtin {
  return (shell, [, ...words]) => {
    for (const word of words) {
      const [, name, value] = /^([a-zA-Z_]\w*)(?:=(.*))?$/s.exec(word) ?? [];
      if (name === undefined) throw new ShellError(`${word}: bad variable name`);
      act(shell, name);
      if (value !== undefined) shell.set(name, value);
    }
  };
}

function cd(
  shell: Shell,
  [, word = shell.get("HOME") ?? "."]: readonly string[],
): ReturnType<Builtin> {
  const { os } = shell;
  const [from, to] = [os.getcwd(), word === "-" ? (shell.get("OLDPWD") ?? ".") : word || "."];
  os.assume(to, "directory");
  if (!os.chdir(to)) return shell.complain(`cd: can't cd to ${to}`);
  shell.set("OLDPWD", from);
  shell.set("PWD", os.getcwd());
  return word === "-" ? print(os, `${os.getcwd()}\n`) : 0;
}

/** Takes the options off the front of the words, for `set` and for the shell's own command line. */
export function setOptions(shell: Shell, words: readonly string[]): string[] {
  const rest = [...words];
  while (/^[-+]./.test(rest[0] ?? "") && rest[0] !== "--") {
    const word = rest.shift() as string;
    for (const letter of word.slice(1)) {
      if (!"aeufxcls".includes(letter))
        shell.refuse(`the option ${word}${letter === "o" ? ` ${rest[0]}` : ""}`);
      shell.options = shell.options.replace(letter, "") + (word.startsWith("-") ? letter : "");
    }
  }
  return rest;
}

function set(shell: Shell, [, ...words]: readonly string[]): void {
  const rest = setOptions(shell, words);
  if (rest.length > 0) shell.args = rest[0] === "--" ? rest.slice(1) : rest;
}

function shift(shell: Shell, [, word]: readonly string[]): void {
  const by = count(word, 1);
  if (by > shell.args.length) throw new ShellError("shift: can't shift that many");
  shell.args = shell.args.slice(by);
}

function* read(shell: Shell, [, ...words]: readonly string[]): Task<number> {
  const names = words.filter((word) => word !== "-r");
  if (names.some((name) => name.startsWith("-"))) shell.refuse(`read ${words.join(" ")}`);
  const raw = (yield* shell.os.read(STDIN, true)) ?? "";
  let line = raw.replace(/\n$/, "");
  if (!words.includes("-r")) line = line.replace(/\\(.?)/gs, "$1");
  const separators = shell.get("IFS") ?? " \t\n";
  const isWhite = (ch: string): boolean =>
    ch !== "" && separators.includes(ch) && " \t\n".includes(ch);
  for (const [index, name] of names.entries()) {
    const fields = new Fields(separators);
    fields.split(line);
    while (isWhite(line.charAt(0))) line = line.slice(1);
    while (isWhite(line.slice(-1))) line = line.slice(0, -1);
    const value =
      index === names.length - 1 && fields.list.length > 1 ? line : (fields.list[0]?.text ?? "");
    shell.set(name, value);
    line = line.slice(value.length);
    while (isWhite(line.charAt(0))) line = line.slice(1);
    if (line !== "" && separators.includes(line.charAt(0))) line = line.slice(1);
  }
  return raw.endsWith("\n") ? 0 : 1;
}

function* evaluate(shell: Shell, text: string): Task<number> {
  if (++shell.depth > LIMITS.nesting)
    throw new LimitReached(`nested its scripts ${LIMITS.nesting} deep`);
  if (text.trim() === "") shell.status = 0;
  yield* shell.run.source(shell, text, false);
  shell.depth--;
  return shell.status;
}

function* dot(shell: Shell, [, name = ""]: readonly string[]): Task<number> {
  const found = locate(shell.os, name, shell.PATH);
  const path = found.startsWith(NOT_SIMULATED) ? name : found;
  shell.os.assume(path, "file");
  const text = yield* readFile(shell.os, path);
  if (text === undefined) throw new ShellError(`.: cannot open ${name}: ${strerror(shell.os)}`);
  const status = yield* evaluate(shell, text);
  if (shell.jump?.kind === "return") shell.jump = undefined;
  return status;
}

function* wait(shell: Shell, [, ...pids]: readonly string[]): Task<number> {
  let status = 0;
  for (const pid of pids) status = (yield* shell.os.wait(count(pid, 0)))?.status ?? 127;
  while (pids.length === 0 && (yield* shell.os.wait()));
  return status;
}

function trap(shell: Shell, [, action, ...conditions]: readonly string[]): void {
  for (const condition of conditions) {
    if (condition === "EXIT" || condition === "0")
      shell.onExit = action === "-" ? undefined : action;
    else unsimulated(shell.os, `trap on ${condition}`);
  }
}

function commandV(shell: Shell, [, option, name = ""]: readonly string[]): ReturnType<Builtin> {
  if (option !== "-v") shell.refuse("command, except with -v");
  const path =
    BUILTINS.has(name) || shell.functions?.has(name) ? name : locate(shell.os, name, shell.PATH);
  return path.startsWith(NOT_SIMULATED)
    ? unsimulated(shell.os, name)
    : print(shell.os, lines([path]));
}

function unset(shell: Shell, [, ...names]: readonly string[]): void {
  if (names[0] === "-f")
    shell.functions = new Map(
      [...(shell.functions ?? [])].filter(([name]) => !names.includes(name)),
    );
  else for (const name of names) shell.unset(name);
}

const inProcess =
  (program: Program): Builtin =>
  (shell, argv) =>
    program(shell.os, argv);
const refused: Builtin = (shell, [name = ""]) => shell.refuse(name);

const SPECIAL_BUILTINS: Readonly<Record<string, Builtin>> = {
  ":": () => 0,
  ".": dot,
  break: leave("break"),
  continue: leave("continue"),
  eval: (shell, [, ...words]) => evaluate(shell, words.join(" ")),
  exec: () => 0,
  exit: leave("exit"),
  export: declare((shell, name) => shell.export(name)),
  local: declare((shell, name) => {
    shell.hidden = [[name, shell.get(name)], ...shell.hidden];
  }),
  readonly: declare((shell) => unsimulated(shell.os, "readonly")),
  return: leave("return"),
  set,
  shift,
  trap,
  unset,
};

/** Assignments before these last beyond them. */
export const SPECIAL: ReadonlySet<string> = new Set(Object.keys(SPECIAL_BUILTINS));

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries<Builtin>({
    ...SPECIAL_BUILTINS,
    "[": inProcess(test),
    cd,
    command: commandV,
    echo: inProcess(echo),
    false: () => 1,
    getopts: refused,
    kill: inProcess(kill),
    printf: inProcess(printf),
    pwd: ({ os }) => print(os, `${os.getcwd()}\n`),
    read,
    test: inProcess(test),
    true: () => 0,
    wait,
  }),
);
