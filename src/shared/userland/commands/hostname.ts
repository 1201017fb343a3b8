/** hostname(1). It cannot set the name. */
import type { Os, Task } from "../../unix.ts";
import { printLine } from "../output.ts";

export function hostname(os: Os): Task<number> {
  return printLine(os, os.gethostname());
}
