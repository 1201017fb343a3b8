/** `$((...))`, in 64-bit integers. */
import type { Task } from "../../unix.ts";
import { type Shell, ShellError } from "./shell.ts";
import { type ArithmeticExpression, parseScript, type Word } from "./syntax.ts";

function divisor(value: bigint): bigint {
  if (value === 0n) throw new ShellError("arithmetic expression: division by zero");
  return value;
}

const BINARY: Readonly<Record<string, (a: bigint, b: bigint) => bigint | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / divisor(b),
  "%": (a, b) => a % divisor(b),
  "<<": (a, b) => a << (b & 63n),
  ">>": (a, b) => a >> (b & 63n),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

/** A C constant: decimal, octal after 0, or hexadecimal after 0x. */
export function parseInteger(text: string): bigint | undefined {
  const [, sign, hex, octal, decimal] =
    /^\s*([+-]?)(?:0[xX]([\da-fA-F]{1,16})|0([0-7]{0,22})|([1-9]\d{0,19}))\s*$/.exec(text) ?? [];
  if (sign === undefined) return undefined;
  const size = BigInt(hex ? `0x${hex}` : (decimal ?? `0o0${octal}`));
  return sign === "-" ? -size : size;
}

function operand(shell: Shell, word: string): bigint {
  const text = /^[a-zA-Z_]\w*$/.test(word) ? shell.get(word) || "0" : word;
  const value = parseInteger(text);
  if (value === undefined) throw new ShellError(`Illegal number: ${text}`);
  return value;
}

function binary(
  shell: Shell,
  operator: string,
  left: ArithmeticExpression,
  right: ArithmeticExpression,
): bigint | boolean {
  if (operator === "&&") return evaluate(shell, left) !== 0n && evaluate(shell, right) !== 0n;
  if (operator === "||") return evaluate(shell, left) !== 0n || evaluate(shell, right) !== 0n;
  const apply = BINARY[operator];
  if (apply) return apply(evaluate(shell, left), evaluate(shell, right));
  if (left.type !== "ArithmeticWord" || !operator.endsWith("="))
    throw new ShellError("arithmetic expression: syntax error");
  const value =
    operator === "="
      ? evaluate(shell, right)
      : BigInt(binary(shell, operator.slice(0, -1), left, right));
  shell.set(left.value, String(BigInt.asIntN(64, value)));
  return value;
}

function evaluate(shell: Shell, node: ArithmeticExpression | undefined): bigint {
  switch (node?.type) {
    case "ArithmeticWord":
      return operand(shell, node.value);
    case "ArithmeticGroup":
      return evaluate(shell, node.expression);
    case "ArithmeticTernary":
      return evaluate(shell, evaluate(shell, node.test) === 0n ? node.alternate : node.consequent);
    case "ArithmeticUnary": {
      const value = evaluate(shell, node.operand);
      return { "-": -value, "!": BigInt(value === 0n), "~": ~value }[node.operator] ?? value;
    }
    case "ArithmeticBinary":
      return BigInt.asIntN(64, BigInt(binary(shell, node.operator, node.left, node.right)));
    default:
      throw new ShellError("arithmetic expression: syntax error");
  }
}

/** The first word of `: WORD`. */
function wordOf(shell: Shell, source: string): Word | undefined {
  const { statements, problem } = parseScript(`: ${source}`);
  if (problem?.unsimulated) shell.refuse(problem.message);
  const command = statements[0]?.command;
  const word = command?.type === "Command" ? command.args[0] : undefined;
  return word?.type === "Word" ? word : undefined;
}

/** As POSIX says, variables and commands are substituted into the text first, and only then is it read as a sum. */
export function* arithmetic(
  shell: Shell,
  text: string,
  expand: (word: Word) => Task<string>,
): Task<string> {
  const inside = text.slice(3, -2);
  const quoted = /[$`]/.test(inside) ? wordOf(shell, `"${inside}"`) : undefined;
  const sum = quoted ? yield* expand(quoted) : inside;
  const [part] = wordOf(shell, `$((${sum}))`)?.parts ?? [];
  const expression = part?.type === "ArithmeticExpansion" ? part.expression : undefined;
  const whole = expression && sum.trim().length <= expression.end - expression.pos;
  return String(evaluate(shell, whole ? expression : undefined));
}
