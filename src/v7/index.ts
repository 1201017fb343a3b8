import type { Engine } from "../shared/unix.ts";
import { main } from "./cron.ts";
import { guide } from "./explain/guide.ts";
import { read } from "./explain/read.ts";
import { traps } from "./explain/traps.ts";
import { CRONTAB } from "./init.ts";

export const v7: Engine = {
  name: "v7",
  year: 1979,
  summary: "Wakes every minute and tests every line of one table",
  daemon: main,
  layout: {
    executable: "/etc/cron",
    userTable: (pw) => (pw.pw_name === "root" ? CRONTAB : undefined),
    tableMode: 0o644,
    tableOwner: "root",
    systemTables: [],
    directories: [],
    files: {},
  },
  read,
  traps,
  guide,
  cost: {
    search:
      "Polling tests every line in every minute, due or not. That is 60 comparisons an hour for " +
      "each line, whatever the load.",
    edits: "It calls stat on its one table every minute, and reads it all again after an edit.",
  },
};
