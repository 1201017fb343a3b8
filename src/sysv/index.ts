import type { Engine } from "../shared/unix.ts";
import { main } from "./cron.ts";
import { guide } from "./explain/guide.ts";
import { minutes_to_skip } from "./next.ts";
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
  read: (os, file, pw) =>
    (pw ? read_table(os, file, pw).entries : []).map((entry) => ({
      origin: entry.origin,
      user: entry.pw.pw_name,
      command: entry.command,
      stdin: entry.input,
      env: {},
      reboot: false,
      eitherDay: entry.either_day,
      accepts: (field, value) => entry[field][value] === 1,
      matches: (tm) => minutes_to_skip(entry, tm) === 0,
    })),
  traps: [],
  guide,
};
