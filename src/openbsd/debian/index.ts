import { type Engine, SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../../shared/unix.ts";
import { reader } from "../../vixie/explain/read.ts";
import { globals } from "../../vixie/globals.ts";
import { main } from "../../vixie/main.ts";
import { COMMON_FILES, localGuide } from "../explain/guide.ts";
import { openbsd } from "../index.ts";
import { daemon } from "./cron.ts";
import { crontab_rules } from "./crontab.ts";
import { insecure, valid_name } from "./database.ts";
import { DEBIAN } from "./link.ts";

const { SPOOL_DIR } = DEBIAN.paths;
const FILES = "cron database user entry do_command crontab link".split(" ");

export const debian: Engine = {
  name: "debian",
  year: 2023,
  summary: "Counts local minutes, which mends daylight saving",
  parent: openbsd,
  current: true,
  daemon: (os) => main(os, globals(DEBIAN), daemon),
  layout: {
    executable: "/usr/sbin/cron",
    userTable: (pw) => `${SPOOL_DIR}/${pw.pw_name}`,
    tableMode: 0o600,
    tableOwner: "user",
    systemTables: [SYSTEM_TABLE, SYSTEM_DIRECTORY],
    ignores: (path, stat, pw) =>
      path.startsWith(`${SYSTEM_DIRECTORY}/`) &&
      !valid_name(path.slice(SYSTEM_DIRECTORY.length + 1))
        ? "a name in /etc/cron.d may hold only letters, digits, _ and -"
        : insecure(stat, pw),
    directories: [SPOOL_DIR],
    files: { [SYSTEM_TABLE]: "" },
  },
  crontab: crontab_rules(DEBIAN),
  read: reader(DEBIAN),
  traps: [],
  guide: {
    ...localGuide,
    files: [...FILES.map((name) => `openbsd/debian/${name}.ts`), ...COMMON_FILES],
    places: {
      ...localGuide.places,
      parse: ["load_user", 'if (typeof e === "string")'],
      reload: ["load_database", "if (unchanged"],
    },
  },
};
