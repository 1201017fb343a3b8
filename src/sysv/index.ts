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
};
