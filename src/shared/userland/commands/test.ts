/**
 * test(1), which is also called `[`. It is a recursive-descent parser that evaluates as it reads.
 * Each function below takes the words of one rule off the front of the list:
 *
 *   or       = and { "-o" and }
 *   and      = primary { "-a" primary }
 *   primary  = WORD BINARY WORD | "!" primary | "(" or ")" | UNARY WORD | WORD
 */
import { type Os, R_OK, W_OK, X_OK } from "../../unix.ts";
import { complain } from "../output.ts";

class BadExpression extends Error {}

type UnaryTest = (operand: string, os: Os) => boolean;
type BinaryTest = (left: string, right: string, os: Os) => boolean;

const DECIMAL_INTEGER = /^\s*[+-]?\d{1,19}\s*$/;

function toInteger(word: string): bigint {
  if (!DECIMAL_INTEGER.test(word)) throw new BadExpression(`Illegal number: ${word}`);
  return BigInt(word);
}

/** A missing file has NaN, so it is neither newer nor older than another. */
function mtimeOf(os: Os, path: string): number {
  return os.stat(path)?.mtime ?? Number.NaN;
}

const UNARY_TESTS: ReadonlyMap<string, UnaryTest> = new Map<string, UnaryTest>([
  ["-n", (word) => word !== ""],
  ["-z", (word) => word === ""],
  ["-e", (path, os) => os.stat(path) !== undefined],
  ["-f", (path, os) => os.stat(path)?.kind === "file"],
  ["-d", (path, os) => os.assume(path, "directory") || os.stat(path)?.kind === "directory"],
  ["-c", (path, os) => os.stat(path)?.kind === "device"],
  ["-s", (path, os) => (os.stat(path)?.size ?? 0) > 0],
  ["-r", (path, os) => os.access(path, R_OK)],
  ["-w", (path, os) => os.access(path, W_OK)],
  ["-x", (path, os) => os.assume(path, "file") || os.access(path, X_OK)],
  // There are no links, sockets, block devices, named pipes or terminals on this machine.
  ["-L", () => false],
  ["-h", () => false],
  ["-S", () => false],
  ["-b", () => false],
  ["-p", () => false],
  ["-t", () => false],
]);

const BINARY_TESTS: ReadonlyMap<string, BinaryTest> = new Map<string, BinaryTest>([
  ["=", (left, right) => left === right],
  ["!=", (left, right) => left !== right],
  ["<", (left, right) => left < right],
  [">", (left, right) => left > right],
  ["-eq", (left, right) => toInteger(left) === toInteger(right)],
  ["-ne", (left, right) => toInteger(left) !== toInteger(right)],
  ["-lt", (left, right) => toInteger(left) < toInteger(right)],
  ["-le", (left, right) => toInteger(left) <= toInteger(right)],
  ["-gt", (left, right) => toInteger(left) > toInteger(right)],
  ["-ge", (left, right) => toInteger(left) >= toInteger(right)],
  ["-nt", (left, right, os) => mtimeOf(os, left) > mtimeOf(os, right)],
  ["-ot", (left, right, os) => mtimeOf(os, left) < mtimeOf(os, right)],
]);

function evaluateOr(os: Os, words: string[]): boolean {
  let value = evaluateAnd(os, words);
  while (words[0] === "-o") {
    words.shift();
    const right = evaluateAnd(os, words);
    value = value || right;
  }
  return value;
}

function evaluateAnd(os: Os, words: string[]): boolean {
  let value = evaluatePrimary(os, words);
  while (words[0] === "-a") {
    words.shift();
    const right = evaluatePrimary(os, words);
    value = value && right;
  }
  return value;
}

function evaluatePrimary(os: Os, words: string[]): boolean {
  const first = words.shift();
  if (first === undefined) throw new BadExpression("argument expected");
  const [second, third] = words;
  // The last word is a plain string even if it looks like an operator, as in `test -n`.
  if (second === undefined) return first !== "";

  const binaryTest = BINARY_TESTS.get(second);
  if (binaryTest && third !== undefined) {
    words.splice(0, 2);
    return binaryTest(first, third, os);
  }
  if (first === "!") return !evaluatePrimary(os, words);
  if (first === "(") {
    const value = evaluateOr(os, words);
    const closing = words.shift();
    if (closing !== ")") throw new BadExpression("closing paren expected");
    return value;
  }
  const unaryTest = UNARY_TESTS.get(first);
  if (unaryTest) {
    words.shift();
    return unaryTest(second, os);
  }
  return first !== "";
}

function evaluateArguments(os: Os, name: string, words: string[]): boolean {
  if (name.endsWith("[")) {
    const closing = words.pop();
    if (closing !== "]") throw new BadExpression("missing ]");
  }
  if (words.length === 0) return false;
  const value = evaluateOr(os, words);
  if (words.length > 0) throw new BadExpression(`${words[0]}: unexpected operator`);
  return value;
}

export function test(os: Os, [name = "", ...words]: readonly string[]): number {
  try {
    return evaluateArguments(os, name, words) ? 0 : 1;
  } catch (error) {
    if (error instanceof BadExpression) return complain(os, `${name}: ${error.message}`, 2);
    throw error;
  }
}
