/** `wait`: for the children that it names, or else for all of them. */
import type { Task } from "../../../unix.ts";
import { waitForChild } from "../process.ts";
import type { Shell } from "../shell.ts";
import { numberArgument, operandsOf } from "./builtin.ts";

const STATUS_NO_SUCH_CHILD = 127;

/** dash keeps each status, for a later `wait PID`. Bash does not. */
function* waitForAll({ os, children, isBash }: Shell): Task<number> {
  for (;;) {
    const ended = yield* os.wait();
    if (!ended) return 0;
    if (!isBash) children?.set(ended.pid, ended);
  }
}

export function* wait(shell: Shell, argv: readonly string[]): Task<number> {
  const pids = operandsOf(shell, argv);
  if (pids.length === 0) return yield* waitForAll(shell);
  let status = 0;
  for (const pid of pids) {
    if (pid.startsWith("%")) shell.refuse(`wait ${pid}`);
    const ended = yield* waitForChild(shell, numberArgument(pid));
    status = ended?.status ?? STATUS_NO_SUCH_CHILD;
  }
  return status;
}
