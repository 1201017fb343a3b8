/** What changed, and why: accounts may now come from a server, which may be down for a while. */
import type { Os } from "../../shared/unix.ts";
import type { Reload, TableFile } from "../../vixie/database.ts";
import type { Virtual } from "../cron.ts";

/** A daemon that counts local minutes, and remembers tables without an owner. */
export interface Local extends Virtual {
  /** Seconds east of Greenwich. */
  GMToff: number;
  orphans: readonly TableFile[];
  process_crontab(os: Os, cron: Local, tab: TableFile, reload: Reload): void;
}

/** Logs a table whose owner is unknown, and keeps it in mind. */
export function add_orphan(os: Os, cron: Local, tab: TableFile): void {
  cron.log_it(os, cron, tab.fname, "ORPHAN", "no passwd entry");
  const others = cron.orphans.filter(({ tabname }) => tabname !== tab.tabname);
  cron.orphans = [tab, ...others];
}

/** Loads the tables whose owners have appeared. */
export function check_orphans(os: Os, cron: Local): void {
  for (const tab of cron.orphans) {
    if (!os.getpwnam(tab.fname)) continue;
    cron.orphans = cron.orphans.filter((other) => other !== tab);
    const reload = { old_db: new Map(), new_db: [...cron.db.users] };
    cron.process_crontab(os, cron, tab, reload);
    cron.db = { ...cron.db, users: reload.new_db };
  }
}
