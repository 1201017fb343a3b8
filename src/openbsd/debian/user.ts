/** What changed, and why: a damaged table may be an attack, so one bad line discards them all. */
import {
  EOF,
  type FILE,
  type Origin,
  type Os,
  type Passwd,
  rtrim,
  SYSTEM_DIRECTORY,
  SYSTEM_TABLE,
} from "../../shared/unix.ts";
import { SYSTEM } from "../../vixie/database.ts";
import type { Entry } from "../../vixie/entry.ts";
import {
  END_OF_TABLE,
  type EnvLine,
  env_set,
  NOT_A_VARIABLE,
  skip_comments,
  unquote,
} from "../../vixie/env.ts";
import { read_variable } from "../successors/env.ts";
import type { Debian } from "./database.ts";

export const MAX_TAB_LINES = 10_000;

/** Returns all of a table's entries, or none. */
export function load_user(os: Os, cron: Debian, file: FILE, pw: Passwd | undefined): Entry[] {
  const crontab: Entry[] = [];
  const envp: Record<string, string> = {};
  for (skip_comments(file); file.peek() !== EOF; skip_comments(file)) {
    const origin = file.origin();
    const variable = cron.load_env(file);
    // A last line without a newline may be half of a line, so it counts as a bad one.
    if (variable === END_OF_TABLE) {
      const reason = "missing newline before EOF";
      return discard(os, cron, pw, { origin, reason, logged: "Missing newline before EOF" });
    }
    // The limit allows for the three lines that crontab(1) adds.
    if (origin.line > MAX_TAB_LINES + 3) {
      const reason = `more than ${MAX_TAB_LINES} lines`;
      const logged = `crontab must not be longer than ${MAX_TAB_LINES} lines`;
      return discard(os, cron, pw, { origin, reason, logged });
    }
    if (variable !== NOT_A_VARIABLE) {
      env_set(envp, variable);
      continue;
    }
    const e = cron.load_entry(os, cron, file, pw, envp);
    // [Keep or drop the line] A bad one takes all the others with it.
    if (typeof e === "string") {
      cron.crontab_error(os, cron, e, pw ? `crontab for user ${pw.pw_name}` : origin.file);
      return discard(os, cron, pw, { origin, reason: e, logged: "Syntax error" });
    }
    crontab.push(e);
  }
  return crontab.reverse();
}

/** Logs what is wrong with a line. It names the table, but not the line. */
export function crontab_error(os: Os, cron: Debian, message: string, place: string): void {
  os.syslog(cron.ProgramName, `Error: ${message}; while reading ${place}`);
}

/** The line for which a table is discarded, what is wrong with it, and the log's words for that. */
interface BadLine {
  readonly origin: Origin;
  readonly reason: string;
  readonly logged: string;
}

/** Gives up on a table because of one line, and returns no entries. */
function discard(os: Os, cron: Debian, pw: Passwd | undefined, bad: BadLine): Entry[] {
  const { origin, reason, logged } = bad;
  os.note("rejected", { origin, reason, wholeTable: true });
  const fname = pw?.pw_name ?? system_name(origin.file);
  // [Discard the table] Only the log says so. No crontab(1) has checked a file in /etc/cron.d.
  cron.log_it(os, cron, fname, "ERROR", `${logged}, this crontab file will be ignored`);
  return [];
}

/** The log calls /etc/crontab `*system*`, and /etc/cron.d/backup `*system*backup`. */
function system_name(path: string): string {
  return path === SYSTEM_TABLE ? SYSTEM : path.replace(`${SYSTEM_DIRECTORY}/`, SYSTEM);
}

/** Reads a variable line. A bare `MAILTO=` is still not one, and now costs the whole table. */
export function load_env(file: FILE): EnvLine {
  const variable = read_variable(file, { limit: 998, may_be_empty: false });
  if (variable === END_OF_TABLE || variable === NOT_A_VARIABLE) return variable;
  // BUG: 3.0pl1's trimming still follows the new code, so even quoted blanks at the end are lost.
  return { name: variable.name, value: unquote(rtrim(variable.value)) };
}
