/** seq(1), for integers: `seq [FIRST [STEP]] LAST`. */
import type { Program, Task } from "../../unix.ts";
import { withLeadingOptions } from "../getopt.ts";
import { printLine } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

const INTEGER = /^-?\d{1,15}$/;

export const seq: Program = withLeadingOptions("", function* (os, { operands }): Task<number> {
  const numbers = operands.map(Number);
  const [first = 1, step = 1] = numbers.slice(0, -1);
  const last = numbers.at(-1) ?? 0;
  const areIntegers = operands.every((operand) => INTEGER.test(operand));
  if (!areIntegers || operands.length === 0 || operands.length > 3 || step === 0) {
    return unsimulated(os, `seq ${operands.join(" ")}`);
  }
  const isInRange = (value: number): boolean => (step > 0 ? value <= last : value >= last);
  for (let value = first; isInRange(value); value += step) {
    os.tick(0.1);
    const status = yield* printLine(os, String(value));
    if (status !== 0) return status;
  }
  return 0;
});
