/** What changed, and why: a bad line is logged, and costs only itself. A huge table is refused. */
import {
  EOF,
  type FILE,
  type Notes,
  type Origin,
  type Os,
  type Passwd,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import {
  END_OF_TABLE,
  type EnvLine,
  env_set,
  NOT_A_VARIABLE,
  skip_comments,
} from "../../vixie/env.ts";
import type { Cron } from "../../vixie/globals.ts";
import { read_variable } from "../successors/env.ts";

export const MAX_COMMAND = 131_072;
export const MAX_USER_ENTRIES = 10_000;
const MAX_USER_ENVS = 1000;

/** Returns the entries of the lines that parse. */
export function load_user(os: Os, cron: Cron, file: FILE, pw: Passwd | undefined): Entry[] {
  const crontab: Entry[] = [];
  const envp: Record<string, string> = {};
  let entries = 0;
  let variables = 0;
  for (skip_comments(file); file.peek() !== EOF; skip_comments(file)) {
    const origin = file.origin();
    const variable = cron.load_env(file);
    if (variable === END_OF_TABLE) {
      reject(os, cron, { origin, reason: "missing newline before EOF" });
      continue;
    }
    if (variable !== NOT_A_VARIABLE) {
      variables++;
      if (pw && variables > MAX_USER_ENVS) {
        return discard(os, cron, origin, "too many environment variables");
      }
      env_set(envp, variable);
      continue;
    }

    entries++;
    if (pw && entries > MAX_USER_ENTRIES) return discard(os, cron, origin, "too many entries");
    const e = cron.load_entry(os, cron, file, pw, envp);
    // [Keep or drop the line] A bad one is logged, and the rest of the table is kept.
    if (typeof e === "string") reject(os, cron, { origin, reason: e });
    else crontab.push(e);
  }
  return crontab.reverse();
}

/** Logs why a line is refused. */
function reject(os: Os, cron: Cron, rejection: Notes["rejected"]): void {
  os.note("rejected", rejection);
  cron.log_it(os, cron, "CRON", rejection.reason, rejection.origin.file);
}

/**
 * Refuses a whole table. The daemon runs as root, so no user may make it use memory without end.
 */
function discard(os: Os, cron: Cron, origin: Origin, reason: string): Entry[] {
  reject(os, cron, { origin, reason, wholeTable: true });
  return [];
}

/** Reads a variable line. A bare `MAILTO=` is now one. */
export function load_env(file: FILE): EnvLine {
  return read_variable(file, { limit: MAX_COMMAND - 1, may_be_empty: true });
}
