/** tee(1): copies standard input to standard output and to some files. */
import {
  O_APPEND,
  O_CREAT,
  O_TRUNC,
  O_WRONLY,
  type Os,
  type Program,
  STDIN,
  strerror,
  type Task,
} from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { complain, print } from "../output.ts";

/** Returns a descriptor, or -1. */
function* openOutput(os: Os, path: string, flags: number): Task<number> {
  const fd = yield* os.openWaiting(path, flags);
  if (fd >= 0) return fd;
  const reason = strerror(os);
  const madeUp = os.assume(path, "file");
  if (madeUp) return os.open(path, flags);
  complain(os, `tee: ${path}: ${reason}`);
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
