import { type Program, readAll, readFile, STDIN, strerror, type Task } from "../../unix.ts";
import { setOptions } from "./builtins.ts";
import { interpreter, live } from "./interpret.ts";
import { Shell } from "./shell.ts";

const NO_ARGUMENTS: readonly string[] = [];

/** Any command line: options, then a command string, a script or standard input, then arguments. */
function* start(shell: Shell, words: readonly string[]): Task {
  const { os } = shell;
  const [first, ...rest] = setOptions(shell, words).filter(
    (word, index) => index > 0 || word !== "--",
  );
  const isCommand = shell.options.includes("c");
  shell.options = shell.options.replace(/[cls]/g, "");
  if (first !== undefined && !isCommand) os.assume(first, "file");
  const text = isCommand
    ? first
    : first === undefined
      ? yield* readAll(os, STDIN)
      : yield* readFile(os, first);
  if (text === undefined) {
    shell.status = shell.complain(
      isCommand ? "-c requires an argument" : `cannot open ${first}: ${strerror(os)}`,
    );
    return;
  }
  shell.name = (isCommand ? rest.shift() : first) ?? shell.name;
  shell.args = rest;
  yield* interpreter.source(shell, text, isCommand);
}

/** /bin/sh. It follows dash. */
export const sh: Program = (os, argv) =>
  live(new Shell(os, interpreter, argv[0] ?? "sh", NO_ARGUMENTS, os.environ), (shell) =>
    argv.length === 3 && argv[1] === "-c"
      ? interpreter.source(shell, argv[2] as string, true)
      : start(shell, argv.slice(1)),
  );
