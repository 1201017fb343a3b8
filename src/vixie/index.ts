import { type Engine, SYSTEM_TABLE } from "../shared/unix.ts";
import { daemon } from "./cron.ts";
import { crontab_rules } from "./crontab.ts";
import { guide } from "./explain/guide.ts";
import { reader } from "./explain/read.ts";
import { hourlyNeverRuns, parserTraps } from "./explain/traps.ts";
import { globals } from "./globals.ts";
import { PARTS, VIXIE } from "./link.ts";
import { main } from "./main.ts";

export const vixie: Engine = {
  name: "vixie",
  year: 1994,
  nearestTo: [
    { names: ["busybox", "alpine", "openwrt"], title: "BusyBox's crond, as on Alpine or OpenWrt," },
    { names: ["dcron", "slackware"], title: "Dillon's cron, dcron," },
  ],
  summary: "Polls again, with bit fields, a queue, crontab(1) and mail",
  daemon: (os) => main(os, globals(VIXIE), daemon),
  keepsIgnoredChildren: true,
  layout: {
    executable: "/usr/sbin/cron",
    userTable: (pw) => `${PARTS.paths.SPOOL_DIR}/${pw.pw_name}`,
    tableMode: 0o600,
    tableOwner: "root",
    systemTables: [SYSTEM_TABLE],
    directories: [PARTS.paths.SPOOL_DIR],
    files: {},
  },
  crontab: crontab_rules(PARTS),
  read: reader(PARTS),
  traps: [hourlyNeverRuns, ...parserTraps],
  guide,
  cost: {
    search:
      "Polling tests every line in every minute, due or not. That is 60 comparisons an hour for " +
      "each line, whatever the load.",
    edits:
      "It calls stat on the spool directory and on /etc/crontab every minute. So its idle cost " +
      "does not grow with the number of users.",
  },
};
