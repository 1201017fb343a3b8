/** nice(1). The machine has no priorities, so it only runs the command. */
import type { Program } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { withOptions } from "../getopt.ts";

export const nice: Program = withOptions("n:", (os, { operands }) => {
  if (operands.length === 0) return 0;
  return execvp(os, "nice", operands, os.environ);
});
