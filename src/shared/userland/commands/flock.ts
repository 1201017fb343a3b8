/**
 * flock(1). `flock FILE COMMAND` holds a lock on the file while the command runs. `flock NUMBER`
 * locks a descriptor that the shell has open, and the lock lasts until the shell closes it.
 */
import {
  LOCK_EX,
  LOCK_NB,
  LOCK_SH,
  LOCK_UN,
  O_CREAT,
  O_RDONLY,
  type Os,
  type Program,
  strerror,
  type Task,
} from "../../unix.ts";
import { runInChild } from "../execvp.ts";
import { type GivenOptions, hasOption, optionValue, withOptions } from "../getopt.ts";
import { complain } from "../output.ts";

/** The status for a file that cannot be opened, from <sysexits.h>. */
const EX_NOINPUT = 66;

function lockOperation(options: GivenOptions): number {
  if (hasOption(options, "u", "unlock")) return LOCK_UN;
  if (hasOption(options, "s", "shared")) return LOCK_SH;
  return LOCK_EX;
}

function secondsToWait(options: GivenOptions): number {
  if (hasOption(options, "n", "nonblock", "nb")) return 0;
  const timeout = optionValue(options, "w", "timeout", "wait");
  if (timeout === undefined) return Infinity;
  const seconds = Number(timeout);
  return Number.isNaN(seconds) ? 0 : seconds;
}

/** Returns whether it got the lock. The system call has no timeout, so this tries every second. */
function* lockWithin(os: Os, fd: number, operation: number, seconds: number): Task<boolean> {
  if (seconds === Infinity) return yield* os.flock(fd, operation);
  for (let waited = 0; ; waited++) {
    const locked = yield* os.flock(fd, operation | LOCK_NB);
    if (locked || waited >= seconds) return locked;
    yield* os.sleep(1);
  }
}

/** After `-c` comes one string for the shell. Otherwise the words are the command. */
function commandToRun(words: readonly string[]): readonly string[] {
  const [first, script = ""] = words;
  return first === "-c" || first === "--command" ? ["/bin/sh", "-c", script] : words;
}

export const flock: Program = withOptions(
  "n nonblock nb s shared x e exclusive u unlock w: timeout: wait: E:",
  function* (os, { options, operands: [target = "", ...words] }): Task<number> {
    const hasCommand = words.length > 0;
    let fd = hasCommand ? os.open(target, O_RDONLY | O_CREAT) : Number(target);
    const reason = strerror(os);
    if (fd < 0 && os.assume(target, "file")) fd = os.open(target, O_RDONLY | O_CREAT);
    if (fd < 0 || Number.isNaN(fd)) {
      return complain(os, `flock: cannot open lock file ${target}: ${reason}`, EX_NOINPUT);
    }

    const locked = yield* lockWithin(os, fd, lockOperation(options), secondsToWait(options));
    if (!locked) return Number(options.get("E") ?? 1);
    if (!hasCommand) return 0;
    return yield* runInChild(os, "flock", commandToRun(words));
  },
);
