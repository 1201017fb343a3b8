/** run-parts(8): runs each executable file in a directory, such as /etc/cron.daily, in turn. */
import { type Os, type Program, strerror, type Task, X_OK } from "../../unix.ts";
import { runInChild } from "../execvp.ts";
import { hasOption, withOptions } from "../getopt.ts";
import { complain, inform, printLines } from "../output.ts";

const PART_NAME = /^[\w-]+$/;

/** Debian's rule: only letters, digits, `_` and `-`. So `backup.sh` is silently passed over. */
export function isPartName(name: string): boolean {
  return PART_NAME.test(name);
}

function* runEach(os: Os, paths: readonly string[], verbose: boolean): Task<number> {
  let status = 0;
  for (const path of paths) {
    if (verbose) inform(os, `run-parts: executing ${path}`);
    const partStatus = yield* runInChild(os, "run-parts", [path]);
    if (partStatus !== 0) {
      status = complain(os, `run-parts: ${path} exited with return code ${partStatus}`);
    }
  }
  return status;
}

export const runParts: Program = withOptions(
  "test list report v verbose",
  (os, { options, operands: [directory = ""] }) => {
    os.assume(directory, "directory");
    const names = os.readdir(directory);
    if (!names) {
      return complain(os, `run-parts: failed to open directory ${directory}: ${strerror(os)}`);
    }
    const files = names
      .filter(isPartName)
      .map((name) => `${directory}/${name}`)
      .filter((path) => os.stat(path)?.kind === "file");
    const executables = files.filter((path) => os.access(path, X_OK));
    if (options.has("list")) return printLines(os, files);
    if (options.has("test")) return printLines(os, executables);
    return runEach(os, executables, hasOption(options, "v", "verbose"));
  },
);
