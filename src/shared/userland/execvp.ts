/** Finding a command and becoming it, as a shell does. */

import type { Environment, Os, Task } from "../unix.ts";
import { strerror } from "../unix.ts";
import { complain } from "./tools.ts";

export const DEFAULT_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

/** Where a command that is in no directory of PATH is looked for last. The machine decides whether to pretend. */
export const NOT_SIMULATED = "/not-simulated/";

const candidates = new Map<string, Map<string, string[]>>();

/** The paths to try for a name, and then the pretended one. They are kept, since cron asks again every minute. */
function pathsFor(name: string, PATH: string): string[] {
  if (candidates.size > 100) candidates.clear();
  const known = candidates.get(PATH) ?? new Map<string, string[]>();
  let paths = known.get(name);
  if (!paths) {
    paths = [
      ...PATH.split(":").map((directory) => `${directory || "."}/${name}`),
      NOT_SIMULATED + name,
    ];
    if (known.size < 20_000) candidates.set(PATH, known.set(name, paths));
  }
  return paths;
}

/** The first executable of that name in PATH; failing that, the first that is not; failing that, a pretended one. */
export function locate(os: Os, name: string, PATH: string): string {
  if (name.includes("/")) return name;
  const paths = pathsFor(name, PATH);
  let fallback: string | undefined;
  for (let index = 0; index < paths.length - 1; index++) {
    const path = paths[index] as string;
    const stat = os.stat(path);
    if (stat?.kind !== "file") continue;
    if (stat.mode & 0o111) return path;
    fallback ??= path;
  }
  return fallback ?? (paths[paths.length - 1] as string);
}

/** Comes back only if it fails, having said why in the name of `who`, with the status that a shell gives. */
export function* execvp(
  os: Os,
  who: string,
  argv: readonly string[],
  env: Environment,
  PATH: string = env.PATH ?? DEFAULT_PATH,
): Task<number> {
  const name = argv[0] ?? "";
  const path = locate(os, name, PATH);
  yield* os.exec(path, argv, env);
  // A text file with no #! line is taken for a shell script.
  if (os.errno === "ENOEXEC") yield* os.exec("/bin/sh", ["/bin/sh", path, ...argv.slice(1)], env);
  if (os.errno === "ENOENT") return complain(os, `${who}: ${name}: not found`, 127);
  return complain(os, `${who}: ${name}: ${strerror(os)}`, 126);
}

/** Runs a command in a child, and waits for its status. */
export function* spawn(os: Os, who: string, argv: readonly string[]): Task<number> {
  const pid = os.fork((child) => execvp(child, who, argv, child.environ));
  if (pid < 0) return complain(os, `${who}: cannot fork`);
  return (yield* os.wait(pid))?.status ?? 1;
}
