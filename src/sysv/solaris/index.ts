import type { Engine } from "../../shared/unix.ts";
import { reader } from "../explain/read.ts";
import { sysv } from "../index.ts";
import { at_rules } from "./at.ts";
import { crontab_rules } from "./crontab.ts";
import { DEFAULTS_FILE } from "./defaults.ts";
import { END_OF_TIME } from "./events.ts";
import { guide } from "./explain/guide.ts";
import { traps } from "./explain/traps.ts";
import { ATDIR, CRONDIR, FIFO } from "./globals.ts";
import { LOG_FILE } from "./log.ts";
import { main } from "./main.ts";
import { QUEDEFS } from "./queues.ts";
import { readcron } from "./table.ts";

/** The files that say who may use crontab(1) and at(1). */
const ACCESS_FILES = [crontab_rules.allow, crontab_rules.deny, at_rules.allow, at_rules.deny];

export const solaris: Engine = {
  name: "solaris",
  year: 2006,
  systems: ["opensolaris"],
  nearestTo: [
    {
      names: ["illumos", "omnios", "smartos", "openindiana"],
      title: "the cron of today's illumos",
    },
    { names: ["solaris", "oraclesolaris", "sunos"], title: "the cron of that release of Solaris" },
  ],
  summary: "Is told of edits through a FIFO, and limits its load",
  parent: sysv,
  daemon: main,
  endOfTime: END_OF_TIME,
  layout: {
    executable: "/usr/sbin/cron",
    userTable: (pw) => `${CRONDIR}/${pw.pw_name}`,
    tableMode: 0o600,
    tableOwner: "root",
    systemTables: [],
    controlFiles: [FIFO, QUEDEFS, ...ACCESS_FILES],
    directories: [CRONDIR, ATDIR],
    files: {
      [DEFAULTS_FILE]: "CRONLOG=YES\n",
      [QUEDEFS]: "",
      [crontab_rules.deny]: "",
      [at_rules.deny]: "",
      [LOG_FILE]: "",
    },
    bootScript: { removes: [FIFO], setsZone: true },
  },
  crontab: crontab_rules,
  at: at_rules,
  read: reader(readcron),
  traps,
  guide,
  cost: {
    ...sysv.cost,
    edits: "crontab(1) tells it of an edit, through a FIFO. It makes no calls while idle.",
  },
};
