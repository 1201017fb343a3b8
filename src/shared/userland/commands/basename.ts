/** basename(1) and dirname(1): the two halves of a path. */
import { posix } from "node:path";
import type { Program } from "../../unix.ts";
import { withLeadingOptions, withOptions } from "../getopt.ts";
import { complain, printLine, printLines } from "../output.ts";

export const basenameCommand: Program = withLeadingOptions("", (os, { operands }) => {
  const [path, suffix = "", extra] = operands;
  if (path === undefined) return complain(os, "basename: missing operand");
  if (extra !== undefined) return complain(os, `basename: extra operand '${extra}'`);
  // Node gives "" for the root directory, where basename(1) prints "/".
  const name = posix.basename(path) || path.charAt(0);
  const hasSuffix = name !== suffix && name.endsWith(suffix);
  return printLine(os, hasSuffix ? name.slice(0, name.length - suffix.length) : name);
});

export const dirname: Program = withOptions("", (os, { operands }) => {
  if (operands.length === 0) return complain(os, "dirname: missing operand");
  return printLines(os, operands.map(posix.dirname));
});
