/** What changed, and why: a damaged table may be an attack, so one bad line discards them all. */
import {
  type Environment,
  EOF,
  type FILE,
  type Origin,
  type Os,
  type Passwd,
  rtrim,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import {
  END_OF_TABLE,
  type EnvLine,
  NOT_A_VARIABLE,
  skip_comments,
  unquote,
} from "../../vixie/env.ts";
import type { Cron } from "../../vixie/globals.ts";
import { read_variable } from "../successors/env.ts";

export const MAX_TAB_LINES = 10_000;

/** Returns all of a table's entries, or none. */
export function load_user(os: Os, cron: Cron, file: FILE, pw: Passwd | undefined): Entry[] {
  function discard(origin: Origin, reason: string): Entry[] {
    // Only the log says so. A file in /etc/cron.d has had no crontab(1) to check it.
    os.note("rejected", { origin, reason, wholeTable: true });
    cron.log_it(
      os,
      cron,
      pw?.pw_name ?? "*system*",
      "ERROR",
      `${reason} in ${file.name}, this crontab file will be ignored`,
    );
    return [];
  }

  const crontab: Entry[] = [];
  let envp: Environment = {};
  for (skip_comments(file); file.peek() !== EOF; skip_comments(file)) {
    const origin = file.origin();
    const variable = cron.load_env(file);
    // A last line without a newline may be half of a line, so it counts as a bad one.
    if (variable === END_OF_TABLE) return discard(origin, "missing newline before EOF");
    // The limit allows for the three lines that crontab(1) adds.
    if (origin.line > MAX_TAB_LINES + 3) return discard(origin, `more than ${MAX_TAB_LINES} lines`);

    if (variable === NOT_A_VARIABLE) {
      const e = cron.load_entry(os, cron, file, pw, envp);
      if (typeof e === "string") return discard(origin, e);
      crontab.push(e);
    } else {
      envp = { ...envp, [variable.name]: variable.value };
    }
  }
  return crontab.reverse();
}

/** Reads a variable line. A bare `MAILTO=` is still not one, and now costs the whole table. */
export function load_env(file: FILE): EnvLine {
  const line = read_variable(file, 998, false);
  // BUG: 3.0pl1's trimming was left in, after the new code. So even quoted blanks at the end are lost.
  return typeof line === "string" ? line : { name: line.name, value: unquote(rtrim(line.value)) };
}
