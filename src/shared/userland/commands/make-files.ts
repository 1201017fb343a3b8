/** mkdir(1), mkfifo(1) and touch(1). */
import { posix } from "node:path";
import { type Os, type Program, writeFile } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";
import { complain } from "../output.ts";
import { parseModeChange } from "./chmod.ts";

function makeDirectory(os: Os, path: string): boolean {
  os.note("clue", { kind: "looked-around" });
  const made = os.mkdir(path, 0o777);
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

/** The mode of a new file, before the umask or an option such as `-m o-w` changes it. */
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
  // With -m, the mode is to be just as it is given.
  const mode =
    modeText === undefined ? BASE_MODE : parseModeChange(modeText)?.(BASE_MODE, os.umask(0));
  if (mode === undefined || mode > PERMISSION_BITS) return complain(os, "mkfifo: invalid mode");
  return forEachPath(os, "mkfifo", operands, (path) => makeFifo(os, path, mode));
});

function touchFile(os: Os, path: string): boolean {
  if (os.stat(path)) return os.utime(path);
  const created = writeFile(os, path, "", BASE_MODE);
  return created || os.assume(path, "file");
}

/** Sets a file's mtime to now, or creates the file. */
export const touch: Program = withOptions("", (os, { operands }) =>
  forEachPath(os, "touch", operands, (path) => touchFile(os, path)),
);
