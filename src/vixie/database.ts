/** The tables in memory, and the cheapest possible test of whether they are still right. */
import { O_RDONLY, type Os, type Passwd, SYSTEM_TABLE, type time_t } from "../shared/unix.ts";
import type { Entry } from "./entry.ts";
import type { Cron } from "./globals.ts";

/** One table. */
export interface User {
  readonly tabname: string;
  readonly mtime: time_t;
  readonly crontab: readonly Entry[];
}

export interface Database {
  readonly mtime: time_t;
  readonly users: readonly User[];
}

/** A table's file, and the name under which it is logged: its owner's, or `*system*`. */
export interface TableFile {
  readonly fname: string;
  readonly tabname: string;
  /** The path that the log gives, if that is not `tabname`. */
  readonly short_name?: string;
}

/** A reload under way: the tables that we had, by file, and those that we will have. */
export interface Reload {
  readonly old_db: ReadonlyMap<string, User>;
  readonly new_db: User[];
}

export const SYSTEM = "*system*";

/** Rebuilds the database if the spool or /etc/crontab has changed. */
export function load_database(os: Os, cron: Cron): void {
  const { SPOOL_DIR } = cron.paths;
  const spool = os.stat(SPOOL_DIR);
  if (!spool) {
    cron.log_it(os, cron, "CRON", "STAT FAILED", from_crondir(cron, SPOOL_DIR));
    os.exit(1);
  }
  const syscron = os.stat(SYSTEM_TABLE);

  // BUG: only the later of the two mtimes is kept, so a removed /etc/crontab can go unseen.
  const mtime = Math.max(spool.mtime, syscron?.mtime ?? 0);
  // [Has anything changed?] Look at the directory, not at each table: crontab(1) installs by
  // rename, which changes the directory. So a table that is edited in place goes unseen.
  if (mtime === cron.db.mtime) return;

  // [Visit every table] Only the files that exist now are entered, so a deleted table is forgotten.
  const reload = begin_reload(cron);
  if (syscron) process_crontab(os, cron, { fname: SYSTEM, tabname: SYSTEM_TABLE }, reload);
  for (const fname of os.readdir(SPOOL_DIR) ?? []) {
    if (fname.startsWith(".")) continue;
    process_crontab(os, cron, spool_table(cron, fname), reload);
  }
  cron.db = { mtime, users: reload.new_db };
}

/** The file in the spool that has this name. */
export function spool_table(cron: Cron, fname: string): TableFile {
  const tabname = `${cron.paths.SPOOL_DIR}/${fname}`;
  return { fname, tabname, short_name: from_crondir(cron, tabname) };
}

/** The C reaches the spool from its own directory, so its log has paths such as `tabs/alice`. */
export function from_crondir({ paths }: Cron, path: string): string {
  const prefix = `${paths.CRONDIR}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

/** Logs what has become of a table. */
export function log_table(os: Os, cron: Cron, tab: TableFile, event: string): void {
  cron.log_it(os, cron, tab.fname, event, tab.short_name ?? tab.tabname);
}

/** Starts a reload. A map stands in for the linked list that the C searches for each table. */
export function begin_reload(cron: Cron): Reload {
  const old_db = new Map(cron.db.users.map((u) => [u.tabname, u]));
  return { old_db, new_db: [] };
}

/** Adds one file to the new database, if it belongs to somebody and can be opened. */
function process_crontab(os: Os, cron: Cron, tab: TableFile, reload: Reload): void {
  // A table's owner is its file's name. The system table has none: each line names its own user.
  const pw = os.getpwnam(tab.fname);
  if (!pw && tab.fname !== SYSTEM) {
    return cron.log_it(os, cron, tab.fname, "ORPHAN", "no passwd entry");
  }

  const fd = os.open(tab.tabname, O_RDONLY);
  if (fd < 0) return log_table(os, cron, tab, "CAN'T OPEN");
  // Ask the open file for its mtime, not the path, which could be another file by now.
  const mtime = os.fstat(fd)?.mtime ?? 0;
  link_user(os, cron, { ...tab, fd, pw, mtime }, reload);
  os.close(fd);
}

export interface OpenTableFile extends TableFile {
  readonly fd: number;
  readonly pw: Passwd | undefined;
  readonly mtime: time_t;
}

/** Keeps the table that we have if its mtime is the same, and parses the file if not. */
export function link_user(
  os: Os,
  cron: Cron,
  tab: OpenTableFile,
  { old_db, new_db }: Reload,
): void {
  const { tabname, mtime } = tab;
  const u = old_db.get(tabname);
  // [Keep if unchanged] Any other mtime counts as a change, so setting the clock back does no harm.
  if (u?.mtime === mtime) {
    new_db.push(u);
    return;
  }

  if (u) log_table(os, cron, tab, "RELOAD");
  os.note("load", tabname);
  // [Parse the table] This is the only place where the daemon reads a table's text.
  const crontab = cron.load_user(os, cron, os.fdopen(tab.fd), tab.pw);
  new_db.push({ tabname, mtime, crontab });
}
