/** mkfifo(1): makes named pipes. */
import { posix } from "node:path";
import type { Os, Program } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";
import { complain } from "../output.ts";
import { parseModeChange } from "./chmod.ts";

const USUAL_MODE = 0o644;
/** What a mode such as `-m o-w` is a change to. */
const BASE_MODE = 0o666;
const PERMISSION_BITS = 0o777;

function makeFifo(os: Os, path: string, mode: number): boolean {
  const made = os.mkfifo(path, mode);
  if (made || os.errno !== "ENOENT") return made;
  os.assume(posix.dirname(path), "directory");
  return os.mkfifo(path, mode);
}

export const mkfifo: Program = withOptions("m|mode:", (os, { options, operands }) => {
  const modeText = options.get("m");
  const mode = modeText === undefined ? USUAL_MODE : parseModeChange(modeText)?.(BASE_MODE);
  if (mode === undefined || mode > PERMISSION_BITS) return complain(os, "mkfifo: invalid mode");
  return forEachPath(os, "mkfifo", operands, (path) => makeFifo(os, path, mode));
});
