/**
 * Expansion: from a word as it is written to the arguments that it makes.
 *
 * The parser has cut each word into parts, so `~/logs/$name*` is some text, a variable and a glob.
 * The `add` functions here expand the parts from left to right into a `WordBuilder`, telling it for
 * each piece of text whether it is quoted. The builder splits what is not quoted into words, and a
 * word with a wildcard that is not quoted is finally replaced by the paths that it matches.
 */
import type { Task } from "../../../unix.ts";
import { isBashExpansion } from "../bash-syntax.ts";
import { removeMatch } from "../pattern.ts";
import { type Shell, ShellError } from "../shell.ts";
import {
  type GlobPart,
  type LiteralPart,
  type ParameterDefaultOperation,
  type ParameterExpansionPart,
  partsOf,
  type WordNode,
  type WordPart,
} from "../syntax.ts";
import { expandArithmetic } from "./arithmetic.ts";
import { substituteCommand } from "./command-substitution.ts";
import { glob } from "./glob.ts";
import {
  addParameter,
  addResult,
  isParameterName,
  missingParameter,
  parameterValue,
} from "./parameters.ts";
import { expandTilde } from "./tilde.ts";
import { WordBuilder } from "./word-builder.ts";

/**
 * Where a part stands. The third is for the `a b` of an unquoted `${x:-a b}`, and for a pattern:
 * there even the text as written is split, and has active wildcards.
 */
type Quoting = "in double quotes" | "unquoted" | "unquoted operand";

/** `"$@"`, which makes no word at all if there are no arguments. */
const QUOTED_ARGUMENTS = /^"\$(@|\{@\})"$/;
const QUOTE_OR_EXPANSION = /[$`"']/;

/** `${name-word}`, `${name=word}`, `${name?word}` and `${name+word}`, with or without a colon. */
function* addWithDefault(
  shell: Shell,
  builder: WordBuilder,
  name: string,
  { operator, operand }: ParameterDefaultOperation,
  isQuoted: boolean,
): Task {
  const value = shell.get(name);
  const emptyIsMissing = operator.startsWith(":");
  const isMissing = value === undefined || (value === "" && emptyIsMissing);
  const operandQuoting = isQuoted ? "in double quotes" : "unquoted operand";

  if (operator.endsWith("+")) {
    if (!isMissing) yield* addWord(shell, builder, operand, operandQuoting);
  } else if (!isMissing) {
    addParameter(shell, builder, name, isQuoted);
  } else if (operator.endsWith("-")) {
    yield* addWord(shell, builder, operand, operandQuoting);
  } else if (operator.endsWith("=")) {
    shell.set(name, yield* expandToText(shell, operand));
    addParameter(shell, builder, name, isQuoted);
  } else {
    const message = yield* expandToText(shell, operand);
    throw missingParameter(shell, name, message || "parameter not set or null");
  }
}

/** Any form of `${...}`. */
function* addBracedParameter(
  shell: Shell,
  builder: WordBuilder,
  part: ParameterExpansionPart,
  isQuoted: boolean,
): Task {
  const { parameter: name, prefix, operation } = part;
  // Only dash comes this far with one of Bash's forms. In Bash, syntax.ts has reported it.
  if (!isParameterName(name) || isBashExpansion(part)) throw new ShellError("Bad substitution");
  if (prefix === "#") {
    const characters = [...parameterValue(shell, name)];
    const countsArguments = shell.isBash && (name === "@" || name === "*");
    const length = countsArguments ? shell.args.length : characters.length;
    addResult(shell, builder, String(length), isQuoted);
  } else if (operation?.type === "Remove") {
    const pattern = yield* expandToPattern(shell, operation.operand);
    const rest = removeMatch(shell.os, parameterValue(shell, name), operation.operator, pattern);
    addResult(shell, builder, rest, isQuoted);
  } else if (operation?.type === "Default") {
    yield* addWithDefault(shell, builder, name, operation, isQuoted);
  } else {
    addParameter(shell, builder, name, isQuoted);
  }
}

function addLiteral(builder: WordBuilder, { text, value }: LiteralPart, quoting: Quoting): void {
  const hasBackslashes = text !== value;
  if (quoting === "unquoted operand" && !hasBackslashes) builder.addAndSplit(value);
  else builder.addQuoted(value);
}

function* addGlob(shell: Shell, builder: WordBuilder, part: GlobPart, isQuoted: boolean): Task {
  if (isQuoted) {
    builder.addQuoted(part.value);
  } else if (part.kind === "bracket" && QUOTE_OR_EXPANSION.test(part.text)) {
    const members = yield* expandAsIfQuoted(shell, part.parts);
    builder.addPattern(`[${members}]`);
  } else if (!shell.isBash && part.text.startsWith("[^")) {
    // To dash only `[!a]` is a negation, and the caret of `[^a]` stands for itself.
    builder.addPattern(part.text.replace("^", "\\^"));
  } else {
    builder.addPattern(part.text);
  }
}

function* addParts(
  shell: Shell,
  builder: WordBuilder,
  parts: readonly WordPart[],
  quoting: Quoting,
): Task {
  const isQuoted = quoting === "in double quotes";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
        addLiteral(builder, part, quoting);
        break;
      case "SingleQuoted":
        // Inside double quotes, as in "${x:-'a'}", single quotes are ordinary characters.
        builder.addQuoted(isQuoted ? part.text : part.value);
        break;
      case "AnsiCQuoted":
        builder.addQuoted(part.value);
        break;
      case "DoubleQuoted":
        // Double quotes make a word even if nothing is between them.
        if (!QUOTED_ARGUMENTS.test(part.text)) builder.addQuoted("");
        yield* addParts(shell, builder, part.parts, "in double quotes");
        break;
      case "Glob":
        yield* addGlob(shell, builder, part, isQuoted);
        break;
      case "SimpleExpansion":
        addParameter(shell, builder, part.text.slice("$".length), isQuoted);
        break;
      case "ParameterExpansion":
        yield* addBracedParameter(shell, builder, part, isQuoted);
        break;
      case "CommandExpansion": {
        const output = yield* substituteCommand(shell, part.script?.commands ?? []);
        addResult(shell, builder, output, isQuoted);
        break;
      }
      case "ArithmeticExpansion": {
        const expression = part.text.slice("$((".length, -"))".length);
        const number = yield* expandArithmetic(shell, expression, expandToText);
        addResult(shell, builder, String(number), isQuoted);
        break;
      }
      default:
        shell.refuse(part.text);
    }
  }
}

function* addWord(shell: Shell, builder: WordBuilder, word: WordNode, quoting: Quoting): Task {
  if (word.text === "") return;
  const parts = partsOf(word);
  const [first, ...rest] = parts;
  const mayHaveTilde = quoting !== "in double quotes" && first?.type === "Literal";
  const withHome = mayHaveTilde ? expandTilde(shell, word.text, first.value) : undefined;
  if (withHome === undefined) {
    yield* addParts(shell, builder, parts, quoting);
  } else {
    builder.addQuoted(withHome);
    yield* addParts(shell, builder, rest, quoting);
  }
}

/** Expands a word with no splitting and no globs, as for an assignment or a redirection. */
export function* expandToText(shell: Shell, word: WordNode): Task<string> {
  const builder = new WordBuilder();
  yield* addWord(shell, builder, word, "unquoted");
  return builder.words[0]?.text ?? "";
}

/** Expands parts as if they stood between double quotes, as for a here-document. */
export function* expandAsIfQuoted(shell: Shell, parts: readonly WordPart[]): Task<string> {
  const builder = new WordBuilder();
  yield* addParts(shell, builder, parts, "in double quotes");
  return builder.words[0]?.text ?? "";
}

/** Expands a word to a pattern in which whatever was quoted matches only itself. */
export function* expandToPattern(shell: Shell, word: WordNode): Task<string> {
  const builder = new WordBuilder();
  yield* addWord(shell, builder, word, "unquoted operand");
  return builder.words[0]?.pattern ?? "";
}

/** Expands a word in full, to any number of arguments. A glob that matches nothing stays. */
export function* expandToArguments(shell: Shell, word: WordNode): Task<string[]> {
  const builder = new WordBuilder(shell.separators);
  yield* addWord(shell, builder, word, "unquoted");
  return builder.words.flatMap(({ text, pattern, hasWildcard }) => {
    const paths = hasWildcard && !shell.hasOption("f") ? glob(shell.os, pattern) : [];
    return paths.length > 0 ? paths : [text];
  });
}
