/** basename(1) and dirname(1): the two halves of a path. */
import { posix } from "node:path";
import type { Os, Task } from "../../unix.ts";
import { printLine } from "../output.ts";

export function basenameCommand(os: Os, [, path = "", suffix]: readonly string[]): Task<number> {
  const name = posix.basename(path, suffix);
  // Node gives "" for the root directory, where basename(1) prints "/".
  return printLine(os, name || path.charAt(0));
}

export function dirname(os: Os, [, path = ""]: readonly string[]): Task<number> {
  return printLine(os, posix.dirname(path));
}
