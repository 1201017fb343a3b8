/** sleep(1), as GNU has it: it sleeps for the sum of its operands. */
import type { Os, Task } from "../../unix.ts";
import { complain } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";
import { secondsInUnit } from "../wall-time.ts";

/** A number, and perhaps a unit: `90`, `1.5m` or `1e3`. */
const INTERVAL = /^((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d)?)([smhd])?$/;

export function secondsInInterval(word: string): number | undefined {
  if (word === "inf" || word === "infinity") return Infinity;
  const [, count, unit = "s"] = INTERVAL.exec(word) ?? [];
  return count === undefined ? undefined : Number(count) * secondsInUnit(unit);
}

export function* sleep(os: Os, [, ...words]: readonly string[]): Task<number> {
  if (words.length === 0) return complain(os, "sleep: missing operand");
  let total = 0;
  for (const word of words) {
    if (word === "") return complain(os, "sleep: missing operand");
    if (word.startsWith("--")) return unsimulated(os, `sleep ${word}`);
    const seconds = secondsInInterval(word);
    if (seconds === undefined) return complain(os, `sleep: invalid time interval '${word}'`);
    total += seconds;
  }
  // The clock has only whole seconds, so a fraction is rounded up.
  if (total % 1 > 0) unsimulated(os, `sleep ${words.join(" ")}`);
  yield* os.sleep(total);
  return 0;
}
