/** pwd(1). */
import type { Os, Task } from "../../unix.ts";
import { printLine } from "../output.ts";

export function pwd(os: Os): Task<number> {
  return printLine(os, os.getcwd());
}
