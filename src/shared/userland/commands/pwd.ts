/** pwd(1). The machine has no symbolic links, so -L and -P are the same. */
import type { Os, Task } from "../../unix.ts";
import { printLine } from "../output.ts";

export function pwd(os: Os): Task<number> {
  return printLine(os, os.getcwd());
}
