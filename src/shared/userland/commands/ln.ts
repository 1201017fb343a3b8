/** ln(1) and readlink(1). The machine has symbolic links, but no hard ones. */
import { posix } from "node:path";
import { type Os, type Program, strerror, type Task } from "../../unix.ts";
import { type GivenOptions, withOptions } from "../getopt.ts";
import { complain, printLine } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

/** Whether the links go inside `path`. With -n, a link to a directory does not count as one. */
function goesInside(os: Os, path: string, options: GivenOptions): boolean {
  if (options.has("T")) return false;
  const stat = options.has("n") ? os.lstat(path) : os.stat(path);
  return stat?.kind === "directory";
}

function makeHardLink(os: Os, target: string, path: string, options: GivenOptions): number {
  const isTaken = !options.has("f") && os.lstat(target) && os.lstat(path);
  if (isTaken) return complain(os, `ln: failed to create hard link '${path}': File exists`);
  return unsimulated(os, "ln without -s");
}

function makeSymbolicLink(os: Os, target: string, path: string, options: GivenOptions): number {
  os.assume(posix.dirname(path), "directory");
  const replaced = options.has("f") && target !== "" ? os.lstat(path) : undefined;
  if (replaced?.kind === "directory") {
    return complain(os, `ln: ${path}: cannot overwrite directory`);
  }
  const cwd = os.getcwd();
  if (replaced?.kind === "file" && posix.resolve(cwd, target) === posix.resolve(cwd, path)) {
    return complain(os, `ln: '${target}' and '${path}' are the same file`);
  }
  const isClear = !replaced || os.unlink(path);
  const made = isClear && os.symlink(target, path);
  return made ? 0 : complain(os, `ln: failed to create symbolic link '${path}': ${strerror(os)}`);
}

export const ln: Program = withOptions(
  "s|symbolic f|force n|no-dereference T|no-target-directory",
  (os, { options, operands }) => {
    if (operands.length === 0) return complain(os, "ln: missing file operand");
    if (options.has("T") && operands.length !== 2) return complain(os, "ln: -T needs two operands");

    // A lone operand is linked into the working directory.
    const paths = operands.length === 1 ? [...operands, "."] : operands;
    const targets = paths.slice(0, -1);
    const destination = paths.at(-1) ?? "";
    if (targets.length > 1 || destination.endsWith("/")) os.assume(destination, "directory");
    const isInside = goesInside(os, destination, options);
    if (targets.length > 1 && !isInside) {
      return complain(os, `ln: target '${destination}': Not a directory`);
    }

    const makeLink = options.has("s") ? makeSymbolicLink : makeHardLink;
    const directory = destination.endsWith("/") ? destination : `${destination}/`;
    const statuses = targets.map((target) => {
      const path = isInside ? directory + posix.basename(target) : destination;
      return makeLink(os, target, path, options);
    });
    return statuses.find((status) => status !== 0) ?? 0;
  },
);

export const readlink: Program = withOptions("", function* (os, { operands }): Task<number> {
  if (operands.length === 0) return complain(os, "readlink: missing operand");
  let status = 0;
  for (const path of operands) {
    const target = os.readlink(path);
    if (target === undefined) status = 1;
    else yield* printLine(os, target);
  }
  return status;
});
