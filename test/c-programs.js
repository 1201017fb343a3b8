// Each C program opens with a comment that says what it prints.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Programs that are written twice: NAME.c for Linux, and NAME.mjs for the simulator. */
export const TEXTBOOK = fileURLToPath(new URL("shared/programs/textbook", import.meta.url));

/** An indented line of a block comment. */
const PROMISED_LINE = /^ \* {5}(.*\n)/gm;

export function cProgramsIn(directory) {
  return readdirSync(directory).filter((name) => name.endsWith(".c"));
}

export function promisedBy(path) {
  const promised = readFileSync(path, "utf8").matchAll(PROMISED_LINE);
  return Array.from(promised, ([, line]) => line).join("");
}
