/** touch(1): sets a file's mtime to now, or creates the file. */
import { type Os, type Program, writeFile } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";

function touchFile(os: Os, path: string): boolean {
  if (os.stat(path)) return os.utime(path);
  const created = writeFile(os, path, "");
  return created || os.assume(path, "file");
}

export const touch: Program = withOptions("", (os, { operands }) =>
  forEachPath(os, "touch", operands, (path) => touchFile(os, path)),
);
