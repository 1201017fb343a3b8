import {
  type Engine,
  type Extensions,
  type ParsedLine,
  type Passwd,
  type Stat,
  SYSTEM_DIRECTORY,
  SYSTEM_TABLE,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { reader } from "../../vixie/explain/read.ts";
import { globals } from "../../vixie/globals.ts";
import { openbsd } from "../index.ts";
import { daemon } from "./cron.ts";
import { crontab_rules } from "./crontab.ts";
import { check_open, not_a_crontab } from "./database.ts";
import type { CronieEntry } from "./entry.ts";
import { guide } from "./explain/guide.ts";
import { CRONIE } from "./link.ts";
import { main } from "./main.ts";

/** What cronie adds to the syntax of a table. `check` learns of it from here. */
const extensions: Extensions = {
  variables: [
    { name: "CRON_TZ", sets: "zone", mend: "write the times in the machine's zone" },
    { name: "RANDOM_DELAY", sets: "delay", mend: "sleep in the command" },
  ],
  randomRanges: true,
  // The dash keeps the job out of the log.
  leadingDash: true,
};

const SYSTEMS = [
  "rhel redhat redhatenterprise fedora centos centosstream rocky alma oracle amazon",
  "arch manjaro gentoo suse opensuse sles",
].flatMap((names) => names.split(" "));

function ignores(path: string, stat: Stat, pw: Passwd | undefined): string | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (not_a_crontab(name)) return "its name is that of a hidden file or a backup";
  return check_open(stat, pw);
}

function timing(e: Entry): Partial<ParsedLine> {
  const { tz, delay, is_random } = e as CronieEntry;
  return { zone: tz || undefined, delay, random: is_random };
}

/** cronie as a vendor builds it. The builds differ in where users' tables are kept. */
function builtWith(SPOOL_DIR: string): Engine {
  const parts = { ...CRONIE, paths: { ...CRONIE.paths, SPOOL_DIR } };
  return {
    name: "cronie",
    year: 2024,
    summary: "Local minutes too, with inotify, CRON_TZ and random delays",
    parent: openbsd,
    current: true,
    systems: SYSTEMS,
    onItsSystems: {
      sh: "bash",
      notice: "with Bash as /bin/sh. Older releases gave jobs a shorter PATH, /usr/bin:/bin",
    },
    nearestTo: [
      { names: ["anacron"], title: "anacron" },
      { names: ["fcron"], title: "fcron" },
    ],
    daemon: (os) => main(os, { ...globals(parts), ProgramName: "crond" }, daemon),
    layout: {
      executable: "/usr/sbin/crond",
      userTable: (pw) => `${SPOOL_DIR}/${pw.pw_name}`,
      tableMode: 0o600,
      tableOwner: "user",
      systemTables: [SYSTEM_TABLE, SYSTEM_DIRECTORY],
      ignores,
      directories: [SPOOL_DIR],
      files: { [SYSTEM_TABLE]: "", "/etc/cron.deny": "" },
    },
    crontab: crontab_rules(parts),
    read: reader(parts, timing),
    traps: [],
    extensions,
    guide,
    cost: {
      ...openbsd.cost,
      edits: "It asks inotify once a minute whether any table has changed.",
    },
  };
}

export const cronie: Engine = {
  ...builtWith(CRONIE.paths.SPOOL_DIR),
  variants: { suse: builtWith("/var/spool/cron/tabs") },
};
