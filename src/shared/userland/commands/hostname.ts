/** hostname(1). It cannot set the name. */
import type { Program } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { printLine } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

export const hostname: Program = withOptions("s|short", (os, { operands }) => {
  if (operands.length > 0) return unsimulated(os, `hostname ${operands.join(" ")}`);
  return printLine(os, os.gethostname());
});
