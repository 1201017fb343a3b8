/** Splitting a POSIX regular expression into its parts. regex.ts puts them together. */

/** In a basic expression `( ) | + ? {` need a backslash to be special. A fixed one is all text. */
export type RegexSyntax = "basic" | "extended" | "fixed";

export type RegexToken =
  /** One character or anchor, in JavaScript's notation. */
  | { readonly kind: "atom"; readonly source: string }
  | { readonly kind: "repeat"; readonly least: number; readonly most: number }
  | { readonly kind: "(" | ")" | "|" };

const LONGEST_PATTERN = 2000;

/** `[a-z]`, `[^]x]` or `[[:digit:]]`. A `]` that comes first is a member. */
const BRACKETS = /\[\^?\]?(?:\[:[a-z]+:\]|\[(?!:)|[^[\]])*\]/;
/** Brackets, a count in braces, or one character. The last two may have backslashes. */
const PIECE = new RegExp(String.raw`${BRACKETS.source}|\\?\{[\d,]+\\?\}|\\?.`, "gs");
/** `{2}`, `{2,}`, `{,5}` or `{2,5}`. */
const COUNT = /^\{(\d{0,3})(,?)(\d{0,3})\}$/;
/** Inside brackets: a named class, a range, or one character. */
const MEMBER = /\[:(?<name>[a-z]+):\]|(?<first>.)(?:-(?<last>.))?/gs;
/** `[.a.]` and `[=a=]` inside brackets, and `[:digit:]` with no brackets round it. */
const UNSIMULATED_BRACKETS = /.\[[.=]|^\[:.*:\]$/s;
/** The pieces that a backslash makes special in a basic expression, and plain in the other. */
const SWITCHED_BY_BACKSLASH = /^\\?[(){|+?]/;
const LETTER_OR_DIGIT = /[a-z\d]/i;

const NAMED_CLASSES: ReadonlyMap<string, string> = new Map([
  ["alnum", "a-zA-Z0-9"],
  ["alpha", "a-zA-Z"],
  ["blank", " \\t"],
  ["digit", "0-9"],
  ["lower", "a-z"],
  ["print", " -~"],
  ["punct", "!-/:-@\\[-`{-~"],
  ["space", " \\t-\\r"],
  ["upper", "A-Z"],
  ["xdigit", "0-9a-fA-F"],
]);

function atomOf(source: string): RegexToken {
  return { kind: "atom", source };
}

/** As an extended expression writes them. */
const SPECIAL_PIECES: ReadonlyMap<string, RegexToken> = new Map<string, RegexToken>([
  ["(", { kind: "(" }],
  [")", { kind: ")" }],
  ["|", { kind: "|" }],
  ["*", { kind: "repeat", least: 0, most: Infinity }],
  ["+", { kind: "repeat", least: 1, most: Infinity }],
  ["?", { kind: "repeat", least: 0, most: 1 }],
  ["\\<", atomOf("\\b(?=\\w)")],
  ["\\>", atomOf("\\b(?<=\\w)")],
  ...[".", "^", "$", "\\b", "\\B", "\\s", "\\S", "\\w", "\\W"].map(
    (same) => [same, atomOf(same)] as const,
  ),
]);

/** A character by its code, which JavaScript never takes for an operator. */
function literal(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function readBrackets(piece: string): RegexToken | undefined {
  if (UNSIMULATED_BRACKETS.test(piece)) return undefined;
  const opening = piece.startsWith("[^") ? "[^" : "[";
  let members = "";
  for (const match of piece.slice(opening.length, -1).matchAll(MEMBER)) {
    const { name, first = "", last = first } = match.groups ?? {};
    const member = name ? NAMED_CLASSES.get(name) : `${literal(first)}-${literal(last)}`;
    if (member === undefined || last < first) return undefined;
    members += member;
  }
  return members === "" ? undefined : atomOf(`${opening}${members}]`);
}

function readCount(piece: string): RegexToken | undefined {
  const [, low, comma, high] = COUNT.exec(piece) ?? [];
  if (low === undefined || (high && !comma)) return undefined;
  const least = Number(low);
  const most = comma ? Number(high || Infinity) : least;
  return least <= most ? { kind: "repeat", least, most } : undefined;
}

function readPiece(piece: string): RegexToken | undefined {
  const special = SPECIAL_PIECES.get(piece);
  if (special) return special;
  if (piece.startsWith("[")) return readBrackets(piece);
  if (piece.startsWith("{")) return readCount(piece);
  if (!piece.startsWith("\\")) return atomOf(literal(piece));
  const escaped = piece.slice(1);
  // Back references such as `\1` are among what is left out here.
  if (escaped === "" || LETTER_OR_DIGIT.test(escaped)) return undefined;
  return atomOf(literal(escaped));
}

/** Respells a piece of a basic expression. Its `^` and `$` are anchors only at the ends. */
function asExtended(piece: string, index: number, pieces: readonly string[]): string {
  const isFirst = [undefined, "\\(", "\\|"].includes(pieces[index - 1]);
  const isLast = [undefined, "\\)", "\\|"].includes(pieces[index + 1]);
  if (piece === "^" && !isFirst) return "\\^";
  if (piece === "$" && !isLast) return "\\$";
  const followsAnchor = index === 1 && pieces[0] === "^";
  if (piece === "*" && (isFirst || followsAnchor)) return "\\*";
  if (!SWITCHED_BY_BACKSLASH.test(piece)) return piece;
  return piece.startsWith("\\") ? piece.replaceAll("\\", "") : `\\${piece}`;
}

/** Returns undefined if some part is malformed or not simulated. */
export function regexTokens(pattern: string, syntax: RegexSyntax): RegexToken[] | undefined {
  if (pattern.length > LONGEST_PATTERN) return undefined;
  if (syntax === "fixed") return pattern.split("").map(literal).map(atomOf);
  const pieces = pattern.match(PIECE) ?? [];
  const extended = syntax === "basic" ? pieces.map(asExtended) : pieces;
  const tokens = extended.map(readPiece);
  return tokens.every((token) => token !== undefined) ? tokens : undefined;
}
