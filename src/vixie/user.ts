/** Reading one table. */
import type { FILE, Os, Passwd } from "../shared/unix.ts";
import type { Entry } from "./entry.ts";
import { END_OF_TABLE, env_set, NOT_A_VARIABLE, skip_comments } from "./env.ts";
import type { Cron } from "./globals.ts";

/** Returns a table's entries. Each line is tried as a variable first, and then as a job. */
export function load_user(os: Os, cron: Cron, file: FILE, pw: Passwd | undefined): Entry[] {
  const crontab: Entry[] = [];
  const envp: Record<string, string> = {};
  for (;;) {
    skip_comments(file);
    const origin = file.origin();
    const variable = cron.load_env(file);

    // BUG: a last line without a newline looks like the end of the file, and is dropped unread.
    if (variable === END_OF_TABLE) break;
    if (variable !== NOT_A_VARIABLE) {
      // A variable holds for the lines below it, not for the whole table.
      env_set(envp, variable);
      continue;
    }
    const e = cron.load_entry(os, cron, file, pw, envp);
    // [Keep or drop the line] Nothing is said of a bad one: crontab(1) should have refused it.
    if (typeof e === "string") os.note("rejected", { origin, reason: e });
    else crontab.push(e);
  }
  // The C adds each entry at the head of a list, so a table's jobs start from the bottom up.
  return crontab.reverse();
}
