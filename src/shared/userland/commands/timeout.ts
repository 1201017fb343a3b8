/** timeout(1): runs a command, and sends it a signal if it takes too long. */

import { KILLED_BY_SIGNAL } from "../../kernel/signals.ts";
import {
  type Ended,
  type Os,
  type Program,
  SIGCHLD,
  SIGCONT,
  SIGHUP,
  SIGINT,
  SIGKILL,
  SIGTERM,
  type Task,
} from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { withLeadingOptions } from "../getopt.ts";
import { complain } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";
import { signalNumber } from "./kill.ts";
import { secondsInInterval } from "./sleep.ts";

const STATUS_TIMED_OUT = 124;
const STATUS_FAILED = 125;

/** Waits for the child, but no longer than `seconds`. With 0 there is no limit. */
function* waitWithin(os: Os, pid: number, seconds: number): Task<Ended | undefined> {
  if (seconds === 0) return yield* os.wait(pid);
  let secondsLeft = seconds;
  for (;;) {
    const ended = os.reap(pid);
    if (ended) return ended;
    if (secondsLeft === 0) return undefined;
    secondsLeft = yield* os.sleep(secondsLeft);
  }
}

export const timeout: Program = withLeadingOptions(
  "s|signal: k|kill-after: preserve-status foreground",
  function* (os, { options, operands: [duration = "", ...command] }): Task<number> {
    if (command.length === 0) return complain(os, "timeout: missing operand", STATUS_FAILED);
    const seconds = secondsInInterval(duration);
    const secondsToKill = secondsInInterval(options.get("k") ?? "0");
    if (seconds === undefined || secondsToKill === undefined) {
      const invalid = seconds === undefined ? duration : options.get("k");
      return complain(os, `timeout: invalid time interval '${invalid}'`, STATUS_FAILED);
    }
    const signal = signalNumber(options.get("s") ?? "TERM");
    if (signal === undefined) return unsimulated(os, `timeout -s ${options.get("s")}`);

    // The handler has nothing to do: catching SIGCHLD is enough to cut a sleep short.
    os.signal(SIGCHLD, () => {});
    // The signal is to reach the command's children too, so they get a process group of their own.
    const signalsGroup = !options.has("foreground");
    const pid = os.fork((child) => {
      if (signalsGroup) child.setpgid(0, 0);
      return execvp(child, "timeout", command);
    });
    if (pid < 0) return complain(os, "timeout: cannot fork", STATUS_FAILED);
    const target = signalsGroup ? -pid : pid;
    for (const passedOn of [SIGHUP, SIGINT, SIGTERM]) {
      os.signal(passedOn, () => os.kill(target, passedOn));
    }

    const inTime = yield* waitWithin(os, pid, seconds);
    if (inTime) return inTime.status;

    os.note("clue", { kind: "timed-out", seconds });
    os.kill(target, signal);
    // A command that has been stopped would not act on the signal.
    if (signal !== SIGKILL && signal !== SIGCONT) os.kill(target, SIGCONT);
    let ended = yield* waitWithin(os, pid, secondsToKill);
    if (!ended) {
      os.kill(target, SIGKILL);
      ended = yield* os.wait(pid);
    }
    const status = ended?.status ?? STATUS_FAILED;
    const keepsStatus = options.has("preserve-status") || status === KILLED_BY_SIGNAL + SIGKILL;
    return keepsStatus ? status : STATUS_TIMED_OUT;
  },
);
