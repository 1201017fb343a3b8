/**
 * cat(1) and tee(1). They pass text on as it arrives, so they work in a pipeline that never ends.
 */
import {
  O_APPEND,
  O_CREAT,
  O_RDONLY,
  O_TRUNC,
  O_WRONLY,
  type Os,
  type Program,
  STDIN,
  type Task,
} from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import {
  complainOfPath,
  expectInput,
  inputPaths,
  openOrAssume,
  runOnEach,
  STANDARD_INPUT,
} from "../operands.ts";
import { complain, print } from "../output.ts";

function* copyToOutput(os: Os, fd: number, path: string): Task<number> {
  let status = 0;
  for (;;) {
    const chunk = yield* os.read(fd);
    if (chunk === undefined) return complainOfPath(os, "cat", path);
    if (chunk === "") return status;
    const printStatus = yield* print(os, chunk);
    if (printStatus !== 0) status = printStatus;
  }
}

function* printFile(os: Os, path: string): Task<number> {
  if (path === STANDARD_INPUT) return yield* copyToOutput(os, STDIN, path);
  expectInput(os, path);
  const fd = yield* os.openWaiting(path, O_RDONLY);
  if (fd < 0) return complainOfPath(os, "cat", path);
  const status = yield* copyToOutput(os, fd, path);
  os.close(fd);
  return status;
}

export const cat: Program = withOptions("u", (os, { operands }) =>
  runOnEach(inputPaths(operands), (path) => printFile(os, path)),
);

/** Returns a descriptor, or -1. */
function* openOutput(os: Os, path: string, flags: number): Task<number> {
  const opened = yield* openOrAssume(os, path, flags);
  if (typeof opened === "number") return opened;
  complain(os, `tee: ${path}: ${opened}`);
  return -1;
}

/** Copies standard input to standard output and to some files. */
export const tee: Program = withOptions(
  "a|append",
  function* (os, { options, operands }): Task<number> {
    const flags = O_WRONLY | O_CREAT | (options.has("a") ? O_APPEND : O_TRUNC);
    const fds: number[] = [];
    for (const path of operands) fds.push(yield* openOutput(os, path, flags));
    for (;;) {
      const chunk = yield* os.read(STDIN);
      if (!chunk) break;
      for (const fd of fds) yield* os.writeWaiting(fd, chunk);
      yield* print(os, chunk);
    }
    return fds.some((fd) => fd < 0) ? 1 : 0;
  },
);
