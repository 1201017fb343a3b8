/** Finding a command in PATH and running it. */

import { memoize } from "../memoize.ts";
import { type Body, type Environment, type Os, strerror, type Task } from "../unix.ts";
import { complain } from "./output.ts";
import { NOT_SIMULATED } from "./unsimulated.ts";

export const DEFAULT_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

const STATUS_CANNOT_EXECUTE = 126;
export const STATUS_NOT_FOUND = 127;

const ANY_EXECUTE_BIT = 0o111;

/** `candidatesIn("/bin:")("ls")` is `/bin/ls` and `./ls`: an empty directory means `.`. */
const candidatesIn = memoize((searchPath) => {
  const directories = searchPath.split(":").map((directory) => directory || ".");
  return memoize((name) => directories.map((directory) => `${directory}/${name}`));
});

/**
 * The path to execute for a command's name: the first executable file of that name in `searchPath`.
 * Failing that it is the first file that is not executable, so that the error is "Permission
 * denied", and failing that a path under NOT_SIMULATED.
 */
export function findCommand(os: Os, name: string, searchPath: string): string {
  if (name.includes("/")) return name;
  let notExecutable: string | undefined;
  const candidatesFor = candidatesIn(searchPath);
  for (const path of candidatesFor(name)) {
    const stat = os.stat(path);
    if (stat?.kind !== "file") continue;
    if (stat.mode & ANY_EXECUTE_BIT) return path;
    notExecutable ??= path;
  }
  return notExecutable ?? NOT_SIMULATED + name;
}

/**
 * Replaces this process with the command in `argv`. It returns only if that fails: it then
 * complains in the name of `callerName`, and returns the status that a shell would give.
 */
export function* execvp(
  os: Os,
  callerName: string,
  argv: readonly string[],
  env: Environment = os.environ,
  searchPath: string = env.PATH ?? DEFAULT_PATH,
): Task<number> {
  const name = argv[0] ?? "";
  const path = findCommand(os, name, searchPath);
  yield* os.exec(path, argv, env);
  if (os.errno === "ENOEXEC") {
    // A text file with no #! line is taken for a shell script.
    yield* os.exec("/bin/sh", ["/bin/sh", path, ...argv.slice(1)], env);
  }
  if (os.errno === "ENOENT") {
    return complain(os, `${callerName}: ${name}: not found`, STATUS_NOT_FOUND);
  }
  return complain(os, `${callerName}: ${name}: ${strerror(os)}`, STATUS_CANNOT_EXECUTE);
}

/** Runs `body` in a child, waits for it, and returns its status. */
export function* runInChild(os: Os, callerName: string, body: Body): Task<number> {
  const pid = os.fork(body);
  if (pid < 0) return complain(os, `${callerName}: cannot fork`);
  const ended = yield* os.wait(pid);
  return ended?.status ?? 1;
}
