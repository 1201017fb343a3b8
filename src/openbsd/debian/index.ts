import {
  type Engine,
  type Passwd,
  type Stat,
  SYSTEM_DIRECTORY,
  SYSTEM_TABLE,
} from "../../shared/unix.ts";
import { reader } from "../../vixie/explain/read.ts";
import { globals } from "../../vixie/globals.ts";
import { main } from "../../vixie/main.ts";
import { openbsd } from "../index.ts";
import { daemon } from "./cron.ts";
import { crontab_rules } from "./crontab.ts";
import { insecure, valid_name } from "./database.ts";
import { guide } from "./explain/guide.ts";
import { DEBIAN } from "./link.ts";

const { SPOOL_DIR } = DEBIAN.paths;

/** A table that is read only to be explained must leave nothing in the machine's log. */
const WITHOUT_ERROR_LOG = { ...DEBIAN, crontab_error: (): void => {} };

function ignores(path: string, stat: Stat, pw: Passwd | undefined): string | undefined {
  const directory = `${SYSTEM_DIRECTORY}/`;
  if (path.startsWith(directory) && !valid_name(path.slice(directory.length))) {
    return "a name in /etc/cron.d may hold only letters, digits, _ and -";
  }
  return insecure(stat, pw);
}

export const debian: Engine = {
  name: "debian",
  year: 2023,
  summary: "Counts local minutes, which mends daylight saving",
  parent: openbsd,
  current: true,
  systems: ["ubuntu", "mint", "raspbian", "raspberrypi", "devuan", "kali", "pop", "proxmox"],
  nearestTo: [{ names: ["systemd", "systemdtimer", "systemdtimers"], title: "a systemd timer" }],
  daemon: (os) => main(os, globals(DEBIAN), daemon),
  layout: {
    executable: "/usr/sbin/cron",
    userTable: (pw) => `${SPOOL_DIR}/${pw.pw_name}`,
    tableMode: 0o600,
    tableOwner: "user",
    systemTables: [SYSTEM_TABLE, SYSTEM_DIRECTORY],
    ignores,
    directories: [SPOOL_DIR],
    files: { [SYSTEM_TABLE]: "" },
  },
  crontab: crontab_rules(DEBIAN),
  read: reader(WITHOUT_ERROR_LOG),
  traps: [],
  guide,
  cost: {
    ...openbsd.cost,
    edits: "It calls stat every minute on the spool, /etc/cron.d and the system's own tables.",
  },
};
