/** setsid(1), as util-linux has it: runs a command in a session of its own. */
import type { Os, Program, Task } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { withLeadingOptions } from "../getopt.ts";
import { complain } from "../output.ts";

function runInNewSession(os: Os, command: readonly string[]): Task<number> {
  os.setsid();
  return execvp(os, "setsid", command, os.environ);
}

/** Here each session is one process group, so the leader of one is the leader of the other. */
function leadsGroup(os: Os): boolean {
  const self = os.getpid();
  return os.processes().some(({ pid, session }) => pid === self && session === self);
}

export const setsid: Program = withLeadingOptions(
  "f|fork w|wait",
  function* (os, { options, operands }): Task<number> {
    if (operands.length === 0) return complain(os, "setsid: no command specified");
    // Unix refuses a new session to the leader of a process group, which must leave it to a child.
    const mustFork = options.has("f") || leadsGroup(os);
    if (!mustFork) return yield* runInNewSession(os, operands);

    const pid = os.fork((child) => runInNewSession(child, operands));
    if (pid < 0) return complain(os, "setsid: cannot fork");
    if (!options.has("w")) return 0;
    const ended = yield* os.wait(pid);
    return ended?.status ?? 1;
  },
);
