/** cp(1) and mv(1). The last operand is the target, and the others are the sources. */
import { posix } from "node:path";
import {
  O_CREAT,
  O_TRUNC,
  O_WRONLY,
  type Os,
  type Program,
  readFile,
  type Task,
} from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { complainOfPath, expectInput, forEachPath, runOnEach } from "../operands.ts";
import { complain } from "../output.ts";

/** A copy is never set-uid. */
const COPIED_MODE_BITS = 0o777;

/** The path that a source is to have: the target, or a name inside it if it is a directory. */
function destinationOf(os: Os, source: string, target: string): string {
  os.assume(target.endsWith("/") ? target : posix.dirname(target), "directory");
  const isDirectory = os.stat(target)?.kind === "directory";
  return isDirectory ? posix.join(target, posix.basename(source)) : target;
}

/** Several sources can only go into a directory. */
function isFitTarget(os: Os, sources: readonly string[], target: string): boolean {
  if (sources.length <= 1) return true;
  os.assume(target, "directory");
  return os.stat(target)?.kind === "directory";
}

function* copyFile(os: Os, source: string, destination: string): Task<number> {
  if (os.stat(source)?.kind === "directory") {
    return complain(os, `cp: -r not specified; omitting directory '${source}'`);
  }
  const text = yield* readFile(os, source);
  if (text === undefined) return complainOfPath(os, "cp", source);
  const sourceMode = os.stat(source)?.mode ?? 0;
  const flags = O_WRONLY | O_CREAT | O_TRUNC;
  const fd = yield* os.openWaiting(destination, flags, sourceMode & COPIED_MODE_BITS);
  if (fd < 0) return complainOfPath(os, "cp", destination);
  yield* os.writeWaiting(fd, text);
  os.close(fd);
  return 0;
}

export const cp: Program = withOptions("f|force", (os, { operands }) => {
  const sources = operands.slice(0, -1);
  const target = operands.at(-1) ?? "";
  if (sources.length === 0) return complain(os, "cp: missing operand");
  if (!isFitTarget(os, sources, target)) return complain(os, `cp: ${target}: Not a directory`);
  return runOnEach(sources, (source) => {
    expectInput(os, source);
    return copyFile(os, source, destinationOf(os, source, target));
  });
});

export const mv: Program = withOptions("f|force", (os, { operands }) => {
  const sources = operands.slice(0, -1);
  const target = operands.at(-1) ?? "";
  if (!isFitTarget(os, sources, target)) return complain(os, `mv: ${target}: Not a directory`);
  return forEachPath(os, "mv", sources, (source) => {
    if (os.lstat(source)?.kind !== "symlink") os.assume(source, "file");
    return os.rename(source, destinationOf(os, source, target));
  });
});
