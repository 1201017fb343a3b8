import { checkSize, LIMITS, LimitReached } from "../../limits.ts";
import type { Os, Program } from "../../unix.ts";
import { parseInteger } from "../sh/arithmetic.ts";
import { complain, print, unsimulated } from "../tools.ts";

const ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};
const DIRECTIVE = /%([-+ 0#]*)(\d*|\*)(?:\.(\d*))?(.?)|[^%]+/gs;

/** Expands backslashes. `\c` ends the output, and `stopped` says that it did. */
function unescaped(text: string): { text: string; stopped: boolean } {
  const stop = [...text.matchAll(/\\./gs)].find(([pair]) => pair === "\\c")?.index;
  const expand = (whole: string, octal?: string, letter = ""): string =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8) & 255) : (ESCAPES[letter] ?? whole);
  return {
    text: text.slice(0, stop).replace(/\\(?:(0?[0-7]{1,3})|(.))/gs, expand),
    stopped: stop !== undefined,
  };
}

/** dash's echo: it knows -n, and always expands backslashes. */
export const echo: Program = (os, [, ...words]) => {
  const bare = words[0] === "-n";
  const { text, stopped } = unescaped(words.slice(bare ? 1 : 0).join(" "));
  return print(os, bare || stopped ? text : `${text}\n`);
};

function integer(os: Os, word: string, result: { status: number }): bigint {
  const value = /^['"]./.test(word) ? BigInt(word.charCodeAt(1)) : parseInteger(word || "0");
  if (value === undefined) result.status = complain(os, `printf: ${word}: expected numeric value`);
  return value ?? 0n;
}

function convert(
  os: Os,
  letter: string,
  precision: string | undefined,
  word: string,
  result: { status: number },
): string | undefined {
  const radix = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 }[letter];
  const digits = precision === undefined ? undefined : Math.min(Number(precision), 100);
  if (radix) {
    const value = integer(os, word, result);
    const text = ("di".includes(letter) ? value : BigInt.asUintN(64, value)).toString(radix);
    return (letter === "X" ? text.toUpperCase() : text).replace(/\w+/, (size) =>
      size.padStart(digits ?? 0, "0"),
    );
  }
  if (letter === "f") return Number(word).toFixed(digits ?? 6);
  if (letter === "c") return word.charAt(0);
  if (letter === "b") return unescaped(word).text;
  return letter === "s"
    ? word.slice(0, precision === undefined ? undefined : Number(precision))
    : undefined;
}

function pad(text: string, flags: string, width: number, numeric: boolean): string {
  if (Math.abs(width) > LIMITS.textBytes)
    throw new LimitReached("asked printf for too wide a field");
  const sign =
    numeric && !text.startsWith("-") ? (/\+/.exec(flags) ?? / /.exec(flags) ?? [""])[0] : "";
  if (flags.includes("-") || width < 0) return (sign + text).padEnd(Math.abs(width));
  if (!numeric || !flags.includes("0")) return (sign + text).padStart(width);
  return (sign + text).replace(
    /^([-+ ]?)(.*)/,
    (_, lead: string, size: string) => lead + size.padStart(width - lead.length, "0"),
  );
}

/** The format is used again for as long as arguments remain. */
export const printf: Program = function* (os, argv) {
  const [format, ...words] = argv.slice(argv[1] === "--" ? 2 : 1);
  if (format === undefined) return complain(os, "printf: usage: printf format [arg ...]", 2);
  const result = { status: 0 };
  let [output, used] = ["", 0];
  do {
    for (const [whole, flags, width, precision, letter = ""] of format.matchAll(DIRECTIVE)) {
      if (flags === undefined || letter === "%") {
        output += flags === undefined ? unescaped(whole).text : "%";
        continue;
      }
      const size = width === "*" ? Number(integer(os, words[used++] ?? "", result)) : Number(width);
      const text = flags.includes("#")
        ? undefined
        : convert(os, letter, precision, words[used++] ?? "", result);
      if (text === undefined) return unsimulated(os, `printf ${whole}`);
      output += pad(text, flags, size, !"sbc".includes(letter));
      checkSize(output);
    }
  } while (used > 0 && used < words.length);
  return (yield* print(os, output)) || result.status;
};
