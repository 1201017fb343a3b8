import type { Engine } from "../shared/unix.ts";
import { main } from "./cron.ts";
import { guide } from "./explain/guide.ts";
import { reader } from "./explain/read.ts";
import { table_path } from "./rescan.ts";
import { read_table } from "./table.ts";

export const sysv: Engine = {
  name: "sysv",
  year: 1979,
  summary: "Sleeps until the next job on an event list, or 30 minutes",
  daemon: main,
  layout: {
    executable: "/etc/cron",
    userTable: table_path,
    tableMode: 0o644,
    tableOwner: "user",
    systemTables: [],
    directories: [],
    files: {},
  },
  read: reader(read_table),
  traps: [],
  guide,
  cost: {
    search:
      "The event list searches only to insert a line's next run. The search goes backwards " +
      "through that run's day, with a comparison for every five to ten runs that it passes. At " +
      "best the new run is the latest, and costs 3. Otherwise a larger table has more runs to " +
      "pass, so the cost of each job grows in proportion to the table.",
    edits:
      "It calls stat on every user's table twice an hour. So its idle cost grows with the number " +
      "of users, and an edit can wait 30 minutes.",
  },
};
