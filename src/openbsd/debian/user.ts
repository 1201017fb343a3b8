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
import { SYSTEM } from "../../vixie/database.ts";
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
  const crontab: Entry[] = [];
  let envp: Environment = {};
  for (skip_comments(file); file.peek() !== EOF; skip_comments(file)) {
    const origin = file.origin();
    const variable = cron.load_env(file);
    // A last line without a newline may be half of a line, so it counts as a bad one.
    if (variable === END_OF_TABLE) {
      return discard(os, cron, pw, origin, "missing newline before EOF");
    }
    // The limit allows for the three lines that crontab(1) adds.
    if (origin.line > MAX_TAB_LINES + 3) {
      return discard(os, cron, pw, origin, `more than ${MAX_TAB_LINES} lines`);
    }
    if (variable !== NOT_A_VARIABLE) {
      envp = { ...envp, [variable.name]: variable.value };
      continue;
    }
    const e = cron.load_entry(os, cron, file, pw, envp);
    // [Keep or drop the line] A bad one takes all the others with it.
    if (typeof e === "string") return discard(os, cron, pw, origin, e);
    crontab.push(e);
  }
  return crontab.reverse();
}

/** Gives up on a table because of one line, and returns no entries. */
function discard(
  os: Os,
  cron: Cron,
  pw: Passwd | undefined,
  origin: Origin,
  reason: string,
): Entry[] {
  os.note("rejected", { origin, reason, wholeTable: true });
  // [Discard the table] Only the log says so. No crontab(1) has checked a file in /etc/cron.d.
  const detail = `${reason} in ${origin.file}, this crontab file will be ignored`;
  cron.log_it(os, cron, pw?.pw_name ?? SYSTEM, "ERROR", detail);
  return [];
}

/** Reads a variable line. A bare `MAILTO=` is still not one, and now costs the whole table. */
export function load_env(file: FILE): EnvLine {
  const variable = read_variable(file, { limit: 998, may_be_empty: false });
  if (variable === END_OF_TABLE || variable === NOT_A_VARIABLE) return variable;
  // BUG: 3.0pl1's trimming still follows the new code, so even quoted blanks at the end are lost.
  return { name: variable.name, value: unquote(rtrim(variable.value)) };
}
