/** nohup(1). It works because a signal that is ignored stays ignored after `exec`. */
import { type Program, SIG_IGN, SIGHUP } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { withLeadingOptions } from "../getopt.ts";
import { complain } from "../output.ts";

export const nohup: Program = withLeadingOptions("", (os, { operands }) => {
  if (operands.length === 0) return complain(os, "nohup: missing operand", 125);
  os.signal(SIGHUP, SIG_IGN);
  return execvp(os, "nohup", operands, os.environ);
});
