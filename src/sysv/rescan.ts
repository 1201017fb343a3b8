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

export const table_path = (pw: Passwd): string => `${pw.pw_dir.replace(/\/$/, "")}/.crontab`;

/** Brings the agenda into line with the files. New lines are entered with their first run after `now`. */
export function rescan(os: Os, tables: Tables, agenda: Agenda, now: time_t): void {
  for (const pw of os.getpwent()) {
    // One stat for each account. A table that has not changed keeps its places in the list.
    const mtime = os.stat(table_path(pw))?.mtime;
    if (mtime === tables.get(pw.pw_name)) continue;

    // Changed or gone: take out all of this user's runs, and start again from the file.
    if (tables.delete(pw.pw_name)) agenda.remove(pw.pw_name);
    if (mtime === undefined) continue;
    tables.set(pw.pw_name, mtime);
    for (const entry of load(os, pw)) agenda.add(entry, next_time(os, entry, now));
  }
}

/** Reads one user's table. With no crontab(1) to refuse a bad line, its owner hears of it by mail. */
function load(os: Os, pw: Passwd): Entry[] {
  const fd = os.open(table_path(pw), O_RDONLY);
  if (fd < 0) return [];
  os.note("load", table_path(pw));
  const { entries, errors } = read_table(os, os.fdopen(fd), pw);
  os.close(fd);
  if (errors.length > 0)
    mail(os, pw, `cron skipped these lines of ${table_path(pw)}:\n${errors.join("")}`);
  return entries;
}
