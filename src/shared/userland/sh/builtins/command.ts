/** `command -v NAME`: says what the shell would run for a name. */
import type { Task } from "../../../unix.ts";
import { findCommand } from "../../execvp.ts";
import { printLine } from "../../output.ts";
import { NOT_SIMULATED, unsimulated } from "../../unsimulated.ts";
import type { Shell } from "../shell.ts";
import type { Builtin } from "./builtin.ts";

export function* describeCommand(
  shell: Shell,
  [, option, name = ""]: readonly string[],
  builtins: ReadonlyMap<string, Builtin>,
): Task<number> {
  const { os } = shell;
  if (option !== "-v") shell.refuse("command, except with -v");
  if (builtins.has(name) || shell.functions?.has(name)) return yield* printLine(os, name);
  const path = findCommand(os, name, shell.searchPath);
  if (path.startsWith(NOT_SIMULATED)) return unsimulated(os, name);
  return yield* printLine(os, path);
}
