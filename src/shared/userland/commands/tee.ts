/** tee(1): copies standard input to standard output and to some files. */
import {
  O_APPEND,
  O_CREAT,
  O_TRUNC,
  O_WRONLY,
  type Os,
  type Program,
  STDIN,
  type Task,
} from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { openOrAssume } from "../operands.ts";
import { complain, print } from "../output.ts";

/** Returns a descriptor, or -1. */
function* openOutput(os: Os, path: string, flags: number): Task<number> {
  const opened = yield* openOrAssume(os, path, flags);
  if (typeof opened === "number") return opened;
  complain(os, `tee: ${path}: ${opened}`);
  return -1;
}

export const tee: Program = withOptions(
  "a|append",
  function* (os, { options, operands }): Task<number> {
    const flags = O_WRONLY | O_CREAT | (options.has("a") ? O_APPEND : O_TRUNC);
    const fds: number[] = [];
    for (const path of operands) fds.push(yield* openOutput(os, path, flags));
    for (;;) {
      const chunk = yield* os.read(STDIN);
      if (!chunk) break;
      for (const fd of fds) os.write(fd, chunk);
      yield* print(os, chunk);
      for (const fd of fds) yield* os.drain(fd);
    }
    return fds.some((fd) => fd < 0) ? 1 : 0;
  },
);
