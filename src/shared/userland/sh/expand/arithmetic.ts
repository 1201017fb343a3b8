/**
 * `$((...))`, in integers of 64 bits.
 *
 * As POSIX says, variables and commands are substituted into the text first, and only then is it
 * read as an expression: if x is `1 + 2`, then `$(($x * 2))` is 5. So the tree that came with the
 * script is of no use, and the text is parsed again after the substitution.
 */
import type { Task } from "../../../unix.ts";
import { parseInteger } from "../../integer.ts";
import { type Shell, ShellError } from "../shell.ts";
import {
  type ArithmeticBinaryNode,
  type ArithmeticNode,
  parseScript,
  type WordNode,
} from "../syntax.ts";
import { isVariableName } from "../variable-name.ts";

/** A comparison gives a boolean, which becomes 1 or 0. */
type BinaryOperator = (left: bigint, right: bigint) => bigint | boolean;

const SYNTAX_ERROR = "arithmetic expression: syntax error";
const HAS_SUBSTITUTION = /[$`]/;

function nonZero(divisor: bigint): bigint {
  if (divisor === 0n) throw new ShellError("arithmetic expression: division by zero");
  return divisor;
}

const BINARY_OPERATORS: Readonly<Record<string, BinaryOperator>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / nonZero(right),
  "%": (left, right) => left % nonZero(right),
  "<<": (left, right) => left << (right & 63n),
  ">>": (left, right) => left >> (right & 63n),
  "&": (left, right) => left & right,
  "|": (left, right) => left | right,
  "^": (left, right) => left ^ right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
};

function to64Bits(value: bigint | boolean): bigint {
  return BigInt.asIntN(64, BigInt(value));
}

/** A number, or the name of a variable that holds one. A variable with no value is 0. */
function evaluateWord(shell: Shell, word: string): bigint {
  const text = isVariableName(word) ? shell.get(word) || "0" : word;
  const value = parseInteger(text);
  if (value === undefined) throw new ShellError(`Illegal number: ${text}`);
  return value;
}

function applyUnary(operator: string, value: bigint): bigint {
  if (operator === "-") return -value;
  if (operator === "~") return ~value;
  if (operator === "!") return value === 0n ? 1n : 0n;
  return value;
}

/** `n = 2`, or a form such as `n += 2`, which assigns `n + 2`. */
function evaluateAssignment(shell: Shell, node: ArithmeticBinaryNode): bigint {
  const { left, right } = node;
  if (left.type !== "ArithmeticWord") throw new ShellError(SYNTAX_ERROR);
  const operator = node.operator.slice(0, -"=".length);
  const value = to64Bits(evaluate(shell, operator === "" ? right : { ...node, operator }));
  shell.set(left.value, String(value));
  return value;
}

function evaluateBinary(shell: Shell, node: ArithmeticBinaryNode): bigint | boolean {
  const { operator, left, right } = node;
  if (operator === "&&") return isTrue(shell, left) && isTrue(shell, right);
  if (operator === "||") return isTrue(shell, left) || isTrue(shell, right);
  const apply = BINARY_OPERATORS[operator];
  if (apply) return apply(evaluate(shell, left), evaluate(shell, right));
  if (operator.endsWith("=")) return evaluateAssignment(shell, node);
  throw new ShellError(SYNTAX_ERROR);
}

function isTrue(shell: Shell, node: ArithmeticNode): boolean {
  return evaluate(shell, node) !== 0n;
}

function evaluate(shell: Shell, node: ArithmeticNode | undefined): bigint {
  switch (node?.type) {
    case "ArithmeticWord":
      return evaluateWord(shell, node.value);
    case "ArithmeticGroup":
      return evaluate(shell, node.expression);
    case "ArithmeticTernary":
      return evaluate(shell, isTrue(shell, node.test) ? node.consequent : node.alternate);
    case "ArithmeticUnary":
      return applyUnary(node.operator, evaluate(shell, node.operand));
    case "ArithmeticBinary":
      return to64Bits(evaluateBinary(shell, node));
    default:
      throw new ShellError(SYNTAX_ERROR);
  }
}

/** The parser reads only whole scripts, so the word is given to it as an argument of `:`. */
function parseWord(shell: Shell, source: string): WordNode | undefined {
  const { statements, problem } = parseScript(`: ${source}`);
  if (problem?.kind === "unsimulated") shell.refuse(problem.message);
  const command = statements[0]?.command;
  if (command?.type !== "Command") return undefined;
  const [word] = command.args;
  return word?.type === "Word" ? word : undefined;
}

function parseExpression(shell: Shell, source: string): ArithmeticNode {
  const part = parseWord(shell, `$((${source}))`)?.parts?.[0];
  const expression = part?.type === "ArithmeticExpansion" ? part.expression : undefined;
  if (!expression) throw new ShellError(SYNTAX_ERROR);
  // The parser stops at what it cannot read, and so takes `1 2` for `1`.
  const readItAll = expression.end - expression.pos >= source.trim().length;
  if (!readItAll) throw new ShellError(SYNTAX_ERROR);
  return expression;
}

/** `written` is the whole `$((...))`. `expandToText` makes the substitutions inside it. */
export function* expandArithmetic(
  shell: Shell,
  written: string,
  expandToText: (shell: Shell, word: WordNode) => Task<string>,
): Task<string> {
  let source = written.slice("$((".length, -"))".length);
  if (HAS_SUBSTITUTION.test(source)) {
    const quoted = parseWord(shell, `"${source}"`);
    if (quoted) source = yield* expandToText(shell, quoted);
  }
  const expression = parseExpression(shell, source);
  return String(evaluate(shell, expression));
}
