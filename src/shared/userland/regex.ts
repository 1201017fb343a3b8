/**
 * POSIX regular expressions, for grep, pgrep and expr.
 *
 * JavaScript's own RegExp tries one way through a pattern at a time, and `(a*)*b` can keep it busy
 * for years. Here every way is followed at once: each part of a pattern is a function from the
 * places in the text where it may start to the places where it may then end. The work counts
 * towards the job's limit on steps.
 */
import { LIMITS } from "../limits.ts";
import type { Os } from "../unix.ts";
import { type RegexSyntax, type RegexToken, regexTokens } from "./regex-tokens.ts";

type Places = ReadonlySet<number>;
export type Regex = (os: Os, text: string, starts: Places) => Places;

const STEPS_PER_PLACE = 0.01;

/** One character, or an anchor. `test` is sticky, and has no repetition in it. */
function atom(test: RegExp): Regex {
  return (os, text, starts) => {
    os.tick(starts.size * STEPS_PER_PLACE);
    const ends = new Set<number>();
    for (const start of starts) {
      test.lastIndex = start;
      if (test.test(text)) ends.add(test.lastIndex);
    }
    return ends;
  };
}

function sequence(parts: readonly Regex[]): Regex {
  return (os, text, starts) => {
    os.tick((starts.size + parts.length) * STEPS_PER_PLACE);
    return parts.reduce((places, part) => part(os, text, places), starts);
  };
}

function either(choices: readonly Regex[]): Regex {
  return (os, text, starts) => new Set(choices.flatMap((choice) => [...choice(os, text, starts)]));
}

function repeat(part: Regex, least: number, most: number): Regex {
  return (os, text, starts) => {
    let places = starts;
    for (let count = 0; count < least && places.size > 0; count++) places = part(os, text, places);
    const ends = new Set(places);
    for (let count = least; count < most && places.size > 0; count++) {
      // A place that has been reached before leads nowhere new.
      places = new Set([...part(os, text, places)].filter((place) => !ends.has(place)));
      for (const place of places) ends.add(place);
    }
    return ends;
  };
}

/** Takes tokens up to the `)` that ends this group, and leaves that. */
function parseChoices(tokens: RegexToken[], flags: string): Regex | undefined {
  let parts: Regex[] = [];
  const choices = [parts];
  for (let token = tokens[0]; token && token.kind !== ")"; token = tokens[0]) {
    tokens.shift();
    if (token.kind === "atom") {
      parts.push(atom(new RegExp(token.source, flags)));
    } else if (token.kind === "|") {
      parts = [];
      choices.push(parts);
    } else if (token.kind === "repeat") {
      const repeated = parts.pop();
      if (!repeated) return undefined;
      parts.push(repeat(repeated, token.least, token.most));
    } else {
      const group = parseChoices(tokens, flags);
      const closing = tokens.shift();
      if (!group || !closing) return undefined;
      parts.push(group);
    }
  }
  return either(choices.map(sequence));
}

/** Returns undefined for a pattern that is malformed, or that uses what is not simulated. */
export function compileRegex(
  pattern: string,
  syntax: RegexSyntax,
  ignoresCase = false,
): Regex | undefined {
  const tokens = regexTokens(pattern, syntax);
  if (!tokens) return undefined;
  const nestingTokens = tokens.filter(({ kind }) => kind === "(" || kind === "repeat");
  if (nestingTokens.length > LIMITS.nesting) return undefined;
  const regex = parseChoices(tokens, ignoresCase ? "siy" : "sy");
  return tokens.length === 0 ? regex : undefined;
}

/** Narrows a regex to the matches that are the whole text. */
export function wholeText(regex: Regex): Regex {
  return sequence([atom(/^/y), regex, atom(/$/y)]);
}

/** Narrows a regex to the matches that have no letter, digit or `_` on either side. */
export function wholeWords(regex: Regex): Regex {
  return sequence([atom(/(?<!\w)/y), regex, atom(/(?!\w)/y)]);
}

export function matchesAnywhere(os: Os, regex: Regex, text: string): boolean {
  os.tick(text.length * STEPS_PER_PLACE);
  const everywhere = new Set<number>();
  for (let place = 0; place <= text.length; place++) everywhere.add(place);
  return regex(os, text, everywhere).size > 0;
}
