/** `read [-r] NAME...`: reads a line, and gives each name a word of it. The last gets the rest. */
import { STDIN, type Task } from "../../../unix.ts";
import { isWhiteSpace, WordBuilder } from "../expand/word-builder.ts";
import type { Shell } from "../shell.ts";

const FINAL_NEWLINE = /\n$/;
const ESCAPED_CHARACTER = /\\(.?)/gs;
/** A backslash that joins two words or two lines. */
const ESCAPED_BREAK = /\\\s/;

/** Removes from both ends the white space that is among the separators. */
function trimSeparators(text: string, separators: string): string {
  const isTrimmed = (index: number): boolean => {
    const character = text.charAt(index);
    return separators.includes(character) && isWhiteSpace(character);
  };
  let start = 0;
  let end = text.length;
  while (start < end && isTrimmed(start)) start++;
  while (start < end && isTrimmed(end - 1)) end--;
  return text.slice(start, end);
}

function splitWords(text: string, separators: string): string[] {
  const builder = new WordBuilder(separators);
  builder.addAndSplit(text);
  return builder.words.map((word) => word.text);
}

function assignWords(shell: Shell, names: readonly string[], line: string): void {
  const { separators } = shell;
  let rest = line;
  for (const [index, name] of names.entries()) {
    rest = trimSeparators(rest, separators);
    const words = splitWords(rest, separators);
    const takesTheRest = index === names.length - 1 && words.length > 1;
    const value = takesTheRest ? rest : (words[0] ?? "");
    shell.set(name, value);

    // Step over the value, and over the one separator that ends it.
    rest = trimSeparators(rest.slice(value.length), separators);
    if (separators.includes(rest.charAt(0))) rest = rest.slice(1);
  }
}

/** The status is 1 at the end of the input, which is what ends a `while read` loop. */
export function* read(shell: Shell, [, ...args]: readonly string[]): Task<number> {
  const keepsBackslashes = args.includes("-r");
  const names = args.filter((word) => word !== "-r");
  if (names.some((name) => name.startsWith("-"))) shell.refuse(`read ${args.join(" ")}`);
  if (names.length === 0 && !shell.isBash) return shell.complain("read: arg count");
  const input = (yield* shell.os.read(STDIN, true)) ?? "";
  let line = input.replace(FINAL_NEWLINE, "");
  if (!keepsBackslashes) {
    if (ESCAPED_BREAK.test(input)) shell.os.note("unsimulated", "read of an escaped separator");
    line = line.replace(ESCAPED_CHARACTER, "$1");
  }
  if (names.length === 0) shell.set("REPLY", line);
  else assignWords(shell, names, line);
  return input.endsWith("\n") ? 0 : 1;
}
