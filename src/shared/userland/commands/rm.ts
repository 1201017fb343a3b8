/** rm(1) and rmdir(1). On this machine `unlink` also removes an empty directory. */
import type { Os, Program } from "../../unix.ts";
import { hasOption, withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";
import { complain } from "../output.ts";

/** Removes a file, or a directory and all in it. It stops at the first failure. */
function removePath(os: Os, path: string, recursive: boolean): boolean {
  os.tick(1);
  const names = recursive ? os.readdir(path) : undefined;
  for (const name of names ?? []) {
    const removed = removePath(os, `${path}/${name}`, recursive);
    if (!removed) return false;
  }
  return os.unlink(path);
}

/** A missing file is no error with -f, nor if the machine makes it up. */
function isExcused(os: Os, path: string, force: boolean): boolean {
  if (os.stat(path)) return false;
  return force || os.assume(path, "file");
}

export const rm: Program = withOptions("f r R v", (os, { options, operands }) => {
  const force = options.has("f");
  const recursive = hasOption(options, "r", "R");
  if (operands.length === 0 && !force) return complain(os, "rm: missing operand");
  const paths = operands.filter((path) => !isExcused(os, path, force));
  if (paths.length === 0) return 0;
  if (!recursive) {
    const directory = paths.find((path) => os.stat(path)?.kind === "directory");
    if (directory) return complain(os, `rm: ${directory}: Is a directory`);
  }
  return forEachPath(os, "rm", paths, (path) => removePath(os, path, recursive));
});

export const rmdir: Program = withOptions("", (os, { operands }) =>
  forEachPath(os, "rmdir", operands, (path) => {
    const isDirectory = os.readdir(path) !== undefined;
    return isDirectory && os.unlink(path);
  }),
);
