/** expr(1). Each word is a value or an operator. The status is 1 if the result is 0 or empty. */
import { LIMITS } from "../../limits.ts";
import type { Os, Task } from "../../unix.ts";
import { complain, printLine } from "../output.ts";
import { compileRegex } from "../regex.ts";
import { unsimulated } from "../unsimulated.ts";

/** From the loosest to the tightest. */
const PRECEDENCE = [
  ["|"],
  ["&"],
  ["<", "<=", "=", "==", "!=", ">=", ">"],
  ["+", "-"],
  ["*", "/", "%"],
  [":"],
];
const UNSIMULATED_WORDS = ["length", "match", "substr", "index", "+", "--help", "--version"];
const INTEGER = /^-?\d+$/;
const ZERO_OR_EMPTY = /^(?:-?0+)?$/;
const MOST_DIGITS = 1000;

class InvalidExpression extends Error {}
class UnsimulatedExpression extends Error {}

function isTrue(value: string): boolean {
  return !ZERO_OR_EMPTY.test(value);
}

function integerOf(value: string): bigint {
  if (!INTEGER.test(value)) throw new InvalidExpression("non-integer argument");
  if (value.length > MOST_DIGITS) throw new UnsimulatedExpression();
  return BigInt(value);
}

function calculate(left: bigint, operator: string, right: bigint): bigint {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "*") return left * right;
  if (right === 0n) throw new InvalidExpression("division by zero");
  return operator === "/" ? left / right : left % right;
}

/** Two integers are compared as numbers, and anything else as text. */
function compare(leftText: string, operator: string, rightText: string): boolean {
  const areIntegers = INTEGER.test(leftText) && INTEGER.test(rightText);
  const left = areIntegers ? integerOf(leftText) : leftText;
  const right = areIntegers ? integerOf(rightText) : rightText;
  if (operator === "!=") return left !== right;
  if (left === right) return operator.includes("=");
  return operator.includes(left < right ? "<" : ">");
}

/** The length of the longest match at the start of the text. */
function matchLength(os: Os, text: string, pattern: string): number {
  const regex = compileRegex(pattern, "basic");
  // With a group in the pattern, the result would be the text that the group matched.
  if (!regex || pattern.includes("\\(")) throw new UnsimulatedExpression();
  const ends = regex(os, text, new Set([0]));
  return [...ends].reduce((longest, end) => Math.max(longest, end), 0);
}

function apply(os: Os, left: string, operator: string, right: string): string {
  switch (operator) {
    case "|":
      return [left, right].find(isTrue) ?? "0";
    case "&":
      return isTrue(left) && isTrue(right) ? left : "0";
    case ":":
      return String(matchLength(os, left, right));
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
      return String(calculate(integerOf(left), operator, integerOf(right)));
    default:
      return compare(left, operator, right) ? "1" : "0";
  }
}

function takeValue(os: Os, words: string[]): string {
  const word = words.shift();
  if (word === undefined) throw new InvalidExpression("syntax error: missing argument");
  if (word === ")") throw new InvalidExpression("syntax error: unexpected ')'");
  if (UNSIMULATED_WORDS.includes(word)) throw new UnsimulatedExpression();
  if (word !== "(") return word;
  const value = takeExpression(os, words);
  const closing = words.shift();
  if (closing !== ")") throw new InvalidExpression("syntax error: expecting ')'");
  return value;
}

/** Evaluates as many words as it can with the operators of this level and the tighter ones. */
function takeExpression(os: Os, words: string[], level = 0): string {
  const operators = PRECEDENCE[level];
  if (!operators) return takeValue(os, words);
  let value = takeExpression(os, words, level + 1);
  while (operators.includes(words[0] ?? "")) {
    const operator = words.shift() ?? "";
    value = apply(os, value, operator, takeExpression(os, words, level + 1));
  }
  return value;
}

function evaluate(os: Os, given: readonly string[]): string {
  const words = given.slice(given[0] === "--" ? 1 : 0);
  if (words.length === 0) throw new InvalidExpression("missing operand");
  if (words.length > LIMITS.nesting) throw new UnsimulatedExpression();
  const value = takeExpression(os, words);
  if (words.length === 0) return value;
  throw new InvalidExpression(`syntax error: unexpected argument '${words[0]}'`);
}

export function* expr(os: Os, [, ...words]: readonly string[]): Task<number> {
  try {
    const value = evaluate(os, words);
    yield* printLine(os, value);
    return isTrue(value) ? 0 : 1;
  } catch (error) {
    if (error instanceof InvalidExpression) return complain(os, `expr: ${error.message}`, 2);
    if (error instanceof UnsimulatedExpression) return unsimulated(os, `expr ${words.join(" ")}`);
    throw error;
  }
}
