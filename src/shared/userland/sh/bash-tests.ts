/** Bash's two commands for conditions: `[[ -f $file ]]` and `(( n > 7 ))`. */
import type { Task } from "../../unix.ts";
import { BASH_OPERATORS } from "../commands/test.ts";
import { ArithmeticError, evaluateArithmetic, expandArithmetic } from "./expand/arithmetic.ts";
import { expandToPattern, expandToText } from "./expand/index.ts";
import { matchesPattern } from "./pattern.ts";
import type { Shell } from "./shell.ts";
import type { TestBinaryNode, TestNode, TestUnaryNode } from "./syntax.ts";

const PATTERN_OPERATORS = ["=", "==", "!="];
const INTEGER_OPERATORS = ["-eq", "-ne", "-lt", "-le", "-gt", "-ge"];
/** The start of a pattern such as `@(a|b)`. */
const EXTENDED_PATTERN = /[?*+@!]\(/;

function* unaryHolds(shell: Shell, { operator, operand }: TestUnaryNode): Task<boolean> {
  const text = yield* expandToText(shell, operand);
  if (operator === "-v") return shell.get(text) !== undefined;
  const holds = BASH_OPERATORS.unary.get(operator) ?? shell.refuse(`[[ ${operator} ]]`);
  return holds(text, shell.os);
}

function* binaryHolds(shell: Shell, { operator, left, right }: TestBinaryNode): Task<boolean> {
  const leftText = yield* expandToText(shell, left);
  if (PATTERN_OPERATORS.includes(operator)) {
    if (EXTENDED_PATTERN.test(right.text)) shell.refuse(`the pattern ${right.text}`);
    const pattern = yield* expandToPattern(shell, right);
    const matches = matchesPattern(shell.os, pattern, leftText);
    return operator === "!=" ? !matches : matches;
  }
  const holds = BASH_OPERATORS.binary.get(operator) ?? shell.refuse(`[[ ${operator} ]]`);
  const rightText = yield* expandToText(shell, right);
  if (!INTEGER_OPERATORS.includes(operator)) return holds(leftText, rightText, shell.os);
  // Each side is an arithmetic expression, so the `08` of `date +%d` is a bad octal number.
  const leftNumber = evaluateArithmetic(shell, leftText);
  const rightNumber = evaluateArithmetic(shell, rightText);
  return holds(String(leftNumber), String(rightNumber), shell.os);
}

/** Unlike the arguments of `[`, the words here are not split, and are expanded only if needed. */
function* expressionHolds(shell: Shell, node: TestNode): Task<boolean> {
  switch (node.type) {
    case "TestUnary":
      return yield* unaryHolds(shell, node);
    case "TestBinary":
      return yield* binaryHolds(shell, node);
    case "TestGroup":
      return yield* expressionHolds(shell, node.expression);
    case "TestNot": {
      const holds = yield* expressionHolds(shell, node.operand);
      return node.negations.length % 2 === 1 ? !holds : holds;
    }
    case "TestLogical": {
      // One true operand settles `||`, and one false operand settles `&&`.
      const decisive = node.operator === "||";
      for (const operand of node.operands) {
        const holds = yield* expressionHolds(shell, operand);
        if (holds === decisive) return decisive;
      }
      return !decisive;
    }
  }
}

/** A bad number makes the condition false. The shell complains, and goes on. */
function* runCondition(shell: Shell, condition: Task<boolean>): Task {
  try {
    const holds = yield* condition;
    shell.status = holds ? 0 : 1;
  } catch (error) {
    if (!(error instanceof ArithmeticError)) throw error;
    shell.complain(error.message);
    shell.status = 1;
  }
}

function* isNonZero(shell: Shell, expression: string): Task<boolean> {
  const value = yield* expandArithmetic(shell, expression, expandToText);
  return value !== 0n;
}

export function runTestCommand(shell: Shell, expression: TestNode): Task {
  return runCondition(shell, expressionHolds(shell, expression));
}

export function runArithmeticCommand(shell: Shell, expression: string): Task {
  return runCondition(shell, isNonZero(shell, expression));
}
