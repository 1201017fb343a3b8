/** What changed, and why: a bad line is logged, and costs only itself. A huge table is refused. */
import {
  type Environment,
  EOF,
  type FILE,
  type Origin,
  type Os,
  type Passwd,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { END_OF_TABLE, type EnvLine, NOT_A_VARIABLE, skip_comments } from "../../vixie/env.ts";
import type { Cron } from "../../vixie/globals.ts";
import { read_variable } from "../successors/env.ts";

export const MAX_COMMAND = 131_072;
export const MAX_USER_ENTRIES = 10_000;
export const MAX_USER_ENVS = 1000;

/** Returns the entries of the lines that parse. */
export function load_user(os: Os, cron: Cron, file: FILE, pw: Passwd | undefined): Entry[] {
  function log_error(origin: Origin, reason: string, wholeTable = false): Entry[] {
    os.note("rejected", { origin, reason, wholeTable });
    cron.log_it(os, cron, "CRON", reason, file.name);
    return [];
  }

  const crontab: Entry[] = [];
  let envp: Environment = {};
  let [entries, envs] = [0, 0];
  for (skip_comments(file); file.peek() !== EOF; skip_comments(file)) {
    const origin = file.origin();
    const variable = cron.load_env(file);
    if (variable === END_OF_TABLE) {
      log_error(origin, "missing newline before EOF");
    } else if (variable === NOT_A_VARIABLE) {
      // The daemon runs as root, so no user may make it use memory without end.
      if (pw && ++entries > MAX_USER_ENTRIES) return log_error(origin, "too many entries", true);
      const e = cron.load_entry(os, cron, file, pw, envp);
      if (typeof e === "string") log_error(origin, e);
      else crontab.push(e);
    } else {
      if (pw && ++envs > MAX_USER_ENVS)
        return log_error(origin, "too many environment variables", true);
      envp = { ...envp, [variable.name]: variable.value };
    }
  }
  return crontab.reverse();
}

/** Reads a variable line. At last, `MAILTO=` is one. */
export function load_env(file: FILE): EnvLine {
  return read_variable(file, MAX_COMMAND - 1, true);
}
