/** run-parts(8): runs each executable file in a directory, such as /etc/cron.daily, in turn. */

import {
  type Os,
  type Program,
  readAll,
  STDERR,
  STDOUT,
  strerror,
  type Task,
  X_OK,
} from "../../unix.ts";
import { type GivenOptions, withOptions } from "../getopt.ts";
import { basename } from "../names.ts";
import { runOnEach } from "../operands.ts";
import { complain, inform, printLines } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

const PART_NAME = /^[\w-]+$/;
const BAD_NAME = "has more in its name than letters, digits, _ and -";

/** Debian's rule: only letters, digits, `_` and `-`. So `backup.sh` is silently passed over. */
export function isPartName(name: string): boolean {
  return PART_NAME.test(name);
}

/** Unlike a shell, it will not run a script that has no `#!` line. */
function* execPart(os: Os, path: string): Task<number> {
  yield* os.exec(path, [path]);
  return complain(os, `run-parts: failed to exec ${path}: ${strerror(os)}`);
}

/** A file that takes what a part writes to `fd`. */
interface Capture {
  readonly fd: number;
  readonly file: number;
}

/** For --report: passes on a part's output, after the part's name if there is any output. */
function* reportOutput(os: Os, path: string, captures: readonly Capture[]): Task {
  let heading = `${path}:\n`;
  for (const { fd, file } of captures) {
    os.rewind(file);
    const text = yield* readAll(os, file);
    os.close(file);
    if (text === "") continue;
    yield* os.writeWaiting(fd, heading + text);
    heading = "";
  }
}

function* runPart(os: Os, path: string, options: GivenOptions): Task<number> {
  if (options.has("v")) inform(os, `run-parts: executing ${path}`);
  const capturedFds = options.has("report") && !options.has("v") ? [STDOUT, STDERR] : [];
  const captures = capturedFds.map((fd) => ({ fd, file: os.tmpfile() }));
  const pid = os.fork((child) => {
    for (const { fd, file } of captures) {
      child.dup2(file, fd);
      child.close(file);
    }
    return execPart(child, path);
  });
  const ended = pid < 0 ? undefined : yield* os.wait(pid);
  yield* reportOutput(os, path, captures);
  if (!ended) return complain(os, "run-parts: cannot fork");
  if (ended.status === 0) return 0;
  return complain(os, `run-parts: ${path} exited with return code ${ended.status}`);
}

export const runParts: Program = withOptions(
  "test list report v|verbose",
  (os, { options, operands }) => {
    const [directory] = operands;
    if (directory === undefined) return complain(os, "run-parts: missing operand");
    if (operands.length > 1) return unsimulated(os, "run-parts with several directories");
    os.assume(directory, "directory");
    const names = os.readdir(directory);
    if (!names) {
      return complain(os, `run-parts: failed to open directory ${directory}: ${strerror(os)}`);
    }
    const all = names
      .filter((name) => !name.startsWith("."))
      .map((name) => `${directory}/${name}`)
      .filter((path) => os.stat(path)?.kind === "file");
    const files = all.filter((path) => isPartName(basename(path)));
    const executables = files.filter((path) => os.access(path, X_OK));
    if (options.has("list")) return printLines(os, files);
    if (options.has("test")) return printLines(os, executables);
    for (const path of all.filter((each) => !executables.includes(each))) {
      const reason = files.includes(path) ? "is not executable" : BAD_NAME;
      os.note("clue", { kind: "passed-over", path, reason });
    }
    return runOnEach(executables, (path) => runPart(os, path, options));
  },
);
