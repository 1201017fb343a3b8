/** `export`, `local`, `readonly` and `unset`. */
import { unsimulated } from "../../unsimulated.ts";
import { type Shell, ShellError } from "../shell.ts";
import { isVariableName } from "../variable-name.ts";
import { operandsOf } from "./builtin.ts";

/** For each `NAME` or `NAME=VALUE`: calls `declare` with the name, and then assigns any value. */
function declareEach(shell: Shell, argv: readonly string[], declare: (name: string) => void): void {
  const words = operandsOf(shell, argv);
  if (words.length === 0) shell.refuse(`${argv[0]} with no names`);
  for (const word of words) {
    const [name = "", ...valueParts] = word.split("=");
    if (!isVariableName(name)) throw new ShellError(`${word}: bad variable name`);
    declare(name);
    if (valueParts.length > 0) shell.set(name, valueParts.join("="));
  }
}

export function exportBuiltin(shell: Shell, argv: readonly string[]): void {
  declareEach(shell, argv, (name) => shell.export(name));
}

/** The variable's present value is saved, and comes back when the function returns. */
export function localBuiltin(shell: Shell, argv: readonly string[]): void {
  if (!shell.isInFunction) throw new ShellError("local: not in a function");
  declareEach(shell, argv, (name) => {
    const hidden = shell.save(name);
    shell.hiddenByLocal = [hidden, ...shell.hiddenByLocal];
    // In dash the variable keeps its value until it is given another.
    const isGivenValue = argv.some((word) => word.startsWith(`${name}=`));
    if (!shell.isBash || isGivenValue) return;
    shell.unset(name);
    if (hidden.isExported) shell.export(name);
  });
}

/** It assigns the value, but does not protect it. */
export function readonlyBuiltin(shell: Shell, argv: readonly string[]): void {
  declareEach(shell, argv, () => unsimulated(shell.os, "readonly"));
}

/** Removes variables, or with -f functions. */
export function unsetBuiltin(shell: Shell, argv: readonly string[]): void {
  const [, option, ...names] = argv;
  if (option === "-f") {
    const functions = new Map(shell.functions);
    for (const name of names) functions.delete(name);
    shell.functions = functions;
  } else {
    const variables = option === "-v" ? names : operandsOf(shell, argv);
    for (const name of variables) shell.unset(name);
    shell.unsetNames = [...new Set([...shell.unsetNames, ...variables.filter(isVariableName)])];
  }
}
