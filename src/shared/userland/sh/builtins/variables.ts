/** `export`, `local`, `readonly` and `unset`. */
import { unsimulated } from "../../unsimulated.ts";
import { type Shell, ShellError } from "../shell.ts";
import { isVariableName } from "../variable-name.ts";

/** For each `NAME` or `NAME=VALUE`: calls `declare` with the name, and then assigns any value. */
function declareEach(
  shell: Shell,
  words: readonly string[],
  declare: (name: string) => void,
): void {
  for (const word of words) {
    const [name = "", ...valueParts] = word.split("=");
    if (!isVariableName(name)) throw new ShellError(`${word}: bad variable name`);
    declare(name);
    if (valueParts.length > 0) shell.set(name, valueParts.join("="));
  }
}

export function exportBuiltin(shell: Shell, [, ...words]: readonly string[]): void {
  declareEach(shell, words, (name) => shell.export(name));
}

/** The variable's present value is saved, and comes back when the function returns. */
export function localBuiltin(shell: Shell, [, ...words]: readonly string[]): void {
  declareEach(shell, words, (name) => {
    shell.hiddenByLocal = [shell.save(name), ...shell.hiddenByLocal];
  });
}

/** It assigns the value, but does not protect it. */
export function readonlyBuiltin(shell: Shell, [, ...words]: readonly string[]): void {
  declareEach(shell, words, () => unsimulated(shell.os, "readonly"));
}

/** Removes variables, or with -f functions. */
export function unsetBuiltin(shell: Shell, [, ...names]: readonly string[]): void {
  if (names[0] === "-f") {
    const functions = new Map(shell.functions);
    for (const name of names) functions.delete(name);
    shell.functions = functions;
  } else {
    for (const name of names) shell.unset(name);
  }
}
