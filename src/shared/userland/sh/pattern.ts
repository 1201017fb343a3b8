/**
 * Shell patterns: `*`, `?` and `[a-z]`. A backslash makes the next character stand for itself.
 *
 * A pattern is not turned into a regular expression, because backtracking takes exponential time
 * on one such as `*a*a*a*a*b`. Instead the matcher goes through the pattern once, and keeps every
 * position in the text at which the pattern so far could end.
 */
import type { Os } from "../../unix.ts";

type CharacterTest = (character: string) => boolean;
/** `*`, or something that matches exactly one character. */
type PatternElement = "*" | CharacterTest;

const CHARACTER_CLASSES: ReadonlyMap<string, RegExp> = new Map([
  ["alnum", /[a-zA-Z0-9]/],
  ["alpha", /[a-zA-Z]/],
  ["blank", /[ \t]/],
  ["digit", /\d/],
  ["lower", /[a-z]/],
  ["punct", /[!-/:-@[-`{-~]/],
  ["space", /[ \t-\r]/],
  ["upper", /[A-Z]/],
  ["xdigit", /[\da-fA-F]/],
]);

const ESCAPED_CHARACTER = /\\./;
/** `[`, perhaps a negation, perhaps a `]` that stands for itself, up to 256 members, and `]`. */
const BRACKET_EXPRESSION = /\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\]){0,256}?\]/;
const ELEMENT = new RegExp(`${ESCAPED_CHARACTER.source}|${BRACKET_EXPRESSION.source}|.`, "gsu");
/** Between brackets: a class such as `[:digit:]`, one character, or a range such as `a-z`. */
const BRACKET_MEMBER = /\[:(\w+):\]|\\?(.)(?:-\\?(.))?/gsu;
const NEGATION = /^[!^]/;
const SPECIAL_CHARACTER = /[\\*?[\]!^-]/g;

/** This many comparisons of a character with an element count as one step of the job. */
const COMPARISONS_PER_STEP = 1024;

/** The pattern that matches only this text. */
export function escapePattern(text: string): string {
  return text.replace(SPECIAL_CHARACTER, "\\$&");
}

function memberTest([, className, from = "", to = from]: RegExpExecArray): CharacterTest {
  if (className) return (character) => CHARACTER_CLASSES.get(className)?.test(character) ?? false;
  return (character) => character >= from && character <= to;
}

function bracketTest(inside: string): CharacterTest {
  const isNegated = NEGATION.test(inside);
  const members = inside.replace(NEGATION, "").matchAll(BRACKET_MEMBER);
  const tests = [...members].map(memberTest);
  return (character) => {
    const isMember = tests.some((test) => test(character));
    return isNegated ? !isMember : isMember;
  };
}

function parseElement(text: string): PatternElement {
  if (text === "*") return "*";
  if (text === "?") return () => true;
  if (text.length > 2 && text.startsWith("[")) return bracketTest(text.slice(1, -1));
  const isEscaped = text.length > 1 && text.startsWith("\\");
  const literal = isEscaped ? text.slice(1) : text;
  return (character) => character === literal;
}

function parsePattern(pattern: string): PatternElement[] {
  const texts = pattern.match(ELEMENT) ?? [];
  return texts.map(parseElement);
}

/** The lengths of all the prefixes of `characters` that match, shortest first. */
function matchingLengths(
  os: Os,
  elements: readonly PatternElement[],
  characters: readonly string[],
): number[] {
  os.tick(Math.floor((elements.length * characters.length) / COMPARISONS_PER_STEP));
  let lengths = [0];
  for (const element of elements) {
    const [shortest] = lengths;
    if (shortest === undefined) break;
    if (element === "*") {
      lengths = [];
      for (let length = shortest; length <= characters.length; length++) lengths.push(length);
    } else {
      const extendable = lengths.filter((length) => {
        const next = characters[length];
        return next !== undefined && element(next);
      });
      lengths = extendable.map((length) => length + 1);
    }
  }
  return lengths;
}

export function matchesPattern(os: Os, pattern: string, text: string): boolean {
  const characters = [...text];
  return matchingLengths(os, parsePattern(pattern), characters).at(-1) === characters.length;
}

/**
 * `${text#pattern}` removes the shortest prefix that matches, and `##` the longest. `%` and `%%`
 * do the same to a suffix, which is found by matching backwards.
 */
export function removeMatch(os: Os, text: string, operator: string, pattern: string): string {
  const fromEnd = operator === "%" || operator === "%%";
  const wantsLongest = operator === "##" || operator === "%%";
  const characters = [...text];
  const elements = parsePattern(pattern);
  const lengths = fromEnd
    ? matchingLengths(os, elements.toReversed(), characters.toReversed())
    : matchingLengths(os, elements, characters);
  const length = lengths.at(wantsLongest ? -1 : 0) ?? 0;
  const kept = fromEnd ? characters.slice(0, characters.length - length) : characters.slice(length);
  return kept.join("");
}
