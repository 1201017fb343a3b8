/** pwd(1). It prints the path with no symbolic link in it, as -P does. */
import type { Os, Task } from "../../unix.ts";
import { printLine } from "../output.ts";

export function pwd(os: Os): Task<number> {
  return printLine(os, os.getcwd());
}
