/** mkdir(1). */
import { posix } from "node:path";
import type { Os, Program } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";

function makeDirectory(os: Os, path: string): boolean {
  const made = os.mkdir(path, 0o755);
  if (made) return true;
  if (os.errno === "EEXIST") return false;
  return os.assume(path, "directory");
}

/** `mkdir -p`. */
function makeWithParents(os: Os, path: string): boolean {
  if (os.stat(path)?.kind === "directory") return true;
  const parent = posix.dirname(path);
  if (parent === path) return false;
  const parentExists = makeWithParents(os, parent);
  return parentExists && makeDirectory(os, path);
}

export const mkdir: Program = withOptions("p|parents", (os, { options, operands }) => {
  const make = options.has("p") ? makeWithParents : makeDirectory;
  return forEachPath(os, "mkdir", operands, (path) => make(os, path));
});
