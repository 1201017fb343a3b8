/** Finding the tables. Each user keeps one at home, so every home must be visited. */
import { O_RDONLY, type Os, type Passwd, type time_t } from "../shared/unix.ts";
import { mail } from "./ex.ts";
import { next_time } from "./next.ts";
import { type Entry, read_table } from "./table.ts";

/** For each user whose table is loaded, the mtime that it had then. */
export type Tables = Map<string, time_t>;

/** Wherever the coming runs are kept. */
export interface Agenda {
  add(entry: Entry, time: time_t): void;
  remove(owner: string): void;
}

/** Where a user's table is. */
export function table_path(pw: Passwd): string {
  const home = pw.pw_dir.replace(/\/$/, "");
  return `${home}/.crontab`;
}

/** Updates the agenda from the files. A new line is entered with its first run after `now`. */
export function rescan(os: Os, tables: Tables, agenda: Agenda, now: time_t): void {
  for (const pw of os.getpwent()) {
    const mtime = os.stat(table_path(pw))?.mtime;
    // [Compare the mtime] That is one stat for each account. An unchanged table keeps its places.
    if (mtime === tables.get(pw.pw_name)) continue;

    // [Replace the table] It has changed or gone. Take out all of its runs, and start again.
    if (tables.has(pw.pw_name)) agenda.remove(pw.pw_name);
    tables.delete(pw.pw_name);
    if (mtime === undefined) continue;
    tables.set(pw.pw_name, mtime);
    for (const entry of load(os, pw)) agenda.add(entry, next_time(os, entry, now));
  }
}

/** Reads one user's table. No crontab(1) refuses a bad line, so its owner hears of it by mail. */
function load(os: Os, pw: Passwd): Entry[] {
  const fd = os.open(table_path(pw), O_RDONLY);
  if (fd < 0) return [];
  os.note("load", table_path(pw));
  const { entries, errors } = read_table(os, os.fdopen(fd), pw);
  os.close(fd);
  if (errors.length > 0) {
    mail(os, pw, `cron skipped these lines of ${table_path(pw)}:\n${errors.join("")}`);
  }
  return entries;
}
