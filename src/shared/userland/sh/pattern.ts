/** Shell patterns. A backslash in one makes the next character literal. */
import type { Os } from "../../unix.ts";

type Token = "*" | ((ch: string) => boolean);

const CLASSES: Readonly<Record<string, RegExp>> = {
  alnum: /[a-zA-Z0-9]/,
  alpha: /[a-zA-Z]/,
  blank: /[ \t]/,
  digit: /\d/,
  lower: /[a-z]/,
  punct: /[!-/:-@[-`{-~]/,
  space: /[ \t-\r]/,
  upper: /[A-Z]/,
  xdigit: /[\da-fA-F]/,
};
const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\]){0,256}?\]|./gsu;
const MEMBER = /\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gsu;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]!^-]/g, "\\$&");
}

function bracket(body: string): Token {
  const negated = /^[!^]/.test(body);
  const members = [...body.slice(negated ? 1 : 0).matchAll(MEMBER)];
  return (ch) =>
    negated !==
    members.some(([, name, from = "", to = from]) =>
      name ? Object.hasOwn(CLASSES, name) && CLASSES[name]?.test(ch) : ch >= from && ch <= to,
    );
}

function tokenize(pattern: string): Token[] {
  return (pattern.match(TOKEN) ?? []).map((token) => {
    if (token === "*") return "*";
    if (token === "?") return () => true;
    if (token.length > 2 && token.startsWith("[")) return bracket(token.slice(1, -1));
    const literal = token.length > 1 && token.startsWith("\\") ? token.slice(1) : token;
    return (ch) => ch === literal;
  });
}

/** Which prefixes of `chars` match, by length. All ways are followed at once, so no pattern can take exponential time. */
function matchingPrefixes(os: Os, tokens: readonly Token[], chars: readonly string[]): number[] {
  os.tick((tokens.length * chars.length) >> 10);
  let ends = [0];
  for (const token of tokens) {
    const [first] = ends;
    if (first === undefined) break;
    if (token === "*")
      ends = Array.from({ length: chars.length - first + 1 }, (_, index) => first + index);
    else
      ends = ends
        .filter((end) => end < chars.length && token(chars[end] as string))
        .map((end) => end + 1);
  }
  return ends;
}

export function matchesPattern(os: Os, pattern: string, text: string): boolean {
  const chars = [...text];
  return matchingPrefixes(os, tokenize(pattern), chars).at(-1) === chars.length;
}

/** `${text#pattern}` and its three relatives. */
export function trim(os: Os, text: string, operator: string, pattern: string): string {
  const fromEnd = operator.startsWith("%");
  const facing = <Item>(items: Item[]): Item[] => (fromEnd ? items.reverse() : items);
  const chars = facing([...text]);
  const lengths = matchingPrefixes(os, facing(tokenize(pattern)), chars);
  return facing(chars.slice((operator.length === 2 ? lengths.at(-1) : lengths[0]) ?? 0)).join("");
}

/** The paths that match, in order. A leading dot must be asked for. */
export function glob(os: Os, pattern: string): string[] {
  let found = [""];
  for (const [index, part] of pattern.split("/").entries()) {
    found = found.flatMap((above) => {
      const base = index === 0 ? "" : `${above}/`;
      os.tick(1);
      if (!/^(\\.|[^\\])*?[*?[]/s.test(part)) return [base + part.replace(/\\(.)/gs, "$1")];
      const names = (os.readdir(base || ".") ?? []).filter(
        (name) => !name.startsWith(".") || part.startsWith("."),
      );
      return names.filter((name) => matchesPattern(os, part, name)).map((name) => base + name);
    });
  }
  return found.filter(
    (path) => os.stat(path) && (!path.endsWith("/") || os.stat(path)?.kind === "directory"),
  );
}
