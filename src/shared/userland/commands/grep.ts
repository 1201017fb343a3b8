/** grep(1), for plain text that may be anchored with `^` and `$`, in one file at most. */
import type { Program, Task } from "../../unix.ts";
import { type GivenOptions, withOptions } from "../getopt.ts";
import { readInputs } from "../operands.ts";
import { printLine, printLines } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

/** An optional `^`, characters that mean nothing special, and an optional `$`. */
const ANCHORED_TEXT = /^(\^?)([^.*[\\^$]*)(\$?)$/;

/**
 * The text to look for, or undefined if the pattern is not simulated. Each line is searched with a
 * newline on either side of it, so an anchor can be written as a newline.
 */
function searchText(pattern: string, options: GivenOptions): string | undefined {
  if (options.has("F")) return pattern;
  const [, caret, text, dollar] = ANCHORED_TEXT.exec(pattern) ?? [];
  if (text === undefined) return undefined;
  const before = caret ? "\n" : "";
  const after = dollar ? "\n" : "";
  return before + text + after;
}

function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

function selectLines(text: string, wanted: string, options: GivenOptions): string[] {
  const foldCase = (each: string): string => (options.has("i") ? each.toLowerCase() : each);
  const foldedWanted = foldCase(wanted);
  return splitLines(text).filter((line) => {
    const matches = foldCase(`\n${line}\n`).includes(foldedWanted);
    return options.has("v") ? !matches : matches;
  });
}

export const grep: Program = withOptions(
  "q v c i F",
  function* (os, { name, options, operands: [pattern = "", ...paths] }): Task<number> {
    const wanted = searchText(pattern, options);
    if (wanted === undefined || paths.length > 1) return unsimulated(os, `grep ${pattern}`);
    const input = yield* readInputs(os, name, paths);
    const selected = selectLines(input.text, wanted, options);
    if (!options.has("q")) {
      if (options.has("c")) yield* printLine(os, String(selected.length));
      else yield* printLines(os, selected);
    }
    if (input.status !== 0) return 2;
    return selected.length > 0 ? 0 : 1;
  },
);
