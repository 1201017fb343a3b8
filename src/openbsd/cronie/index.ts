import {
  type Engine,
  type Remark,
  type SchedulingDecision,
  type Scope,
  SYSTEM_DIRECTORY,
  SYSTEM_TABLE,
  type Tm,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { reader } from "../../vixie/explain/read.ts";
import { globals } from "../../vixie/globals.ts";
import type { Job } from "../../vixie/job.ts";
import { main } from "../../vixie/main.ts";
import { COMMON_FILES, choosing, localGuide } from "../explain/guide.ts";
import { openbsd } from "../index.ts";
import { type Cronie, daemon } from "./cron.ts";
import { crontab_rules } from "./crontab.ts";
import { check_open, not_a_crontab } from "./database.ts";
import type { CronieEntry } from "./entry.ts";
import { extensions } from "./explain/extensions.ts";
import { CRONIE } from "./link.ts";

const FILES = "cron database user entry field do_command crontab link".split(" ");

function refused(tm: Tm | undefined, e: Entry | undefined): SchedulingDecision {
  return {
    cause: "refused",
    from: tm?.tm_minutes ?? 0,
    to: tm?.tm_minutes ?? 0,
    origin: e?.origin,
  };
}

/** How far the offset that the daemon remembers is from the true one. */
const drift = (v: Scope): number => v.localtime(v.now).tm_gmtoff - v.number("GMToff");

const remarks: Remark[] = [
  {
    at: ["set_time", "cron.clockTime ="],
    say: (v) =>
      drift(v) === 0
        ? `GMToff is ${v.duration(v.number("GMToff"))}, and is added to the clock`
        : `the zone has moved by ${v.duration(drift(v))} with no change of summer time, so GMToff is out of date`,
    turn(v) {
      if (drift(v) === 0) return undefined;
      const minute = v.localtime(v.now).tm_minutes;
      const believed = minute - drift(v) / 60;
      return {
        cause: "old-offset",
        from: Math.min(minute, believed),
        to: Math.max(minute, believed),
      };
    },
  },
  { at: ["find_jobs", "if (is_chosen"], ...choosing },
  {
    at: ["find_jobs", "if (known)"],
    say: (v) =>
      `there is ${v.get("known") ? "an" : "no"} account called ${v.get<Entry>("e")?.envp.LOGNAME}`,
    turn: (v) => (v.get("known") ? undefined : refused(v.get("tm"), v.get("e"))),
  },
  {
    at: ["run_job", "return 1"],
    say: (v) => `the job's process cannot enter ${v.get("HOME")}, and gives up`,
    turn: (v) => refused(v.get<Job>("job")?.due[0], v.get<Job>("job")?.e),
  },
];

function built(SPOOL_DIR: string): Engine {
  const parts = { ...CRONIE, paths: { ...CRONIE.paths, SPOOL_DIR } };
  return {
    name: "cronie",
    year: 2024,
    summary: "Local minutes too, with inotify, CRON_TZ and random delays",
    parent: openbsd,
    current: true,
    daemon: (os) => main<Cronie>(os, { ...globals(parts), ProgramName: "crond" }, daemon),
    layout: {
      executable: "/usr/sbin/crond",
      userTable: (pw) => `${SPOOL_DIR}/${pw.pw_name}`,
      tableMode: 0o600,
      tableOwner: "user",
      systemTables: [SYSTEM_TABLE, SYSTEM_DIRECTORY],
      ignores: (path, stat, pw) =>
        not_a_crontab(path.slice(path.lastIndexOf("/") + 1))
          ? "its name is that of a hidden file or a backup"
          : check_open(stat, pw),
      directories: [SPOOL_DIR],
      files: { [SYSTEM_TABLE]: "", "/etc/cron.deny": "" },
    },
    crontab: crontab_rules(parts),
    read: reader(parts, (e) => ({
      zone: (e as CronieEntry).tz || undefined,
      delay: (e as CronieEntry).delay,
    })),
    traps: [],
    extensions,
    guide: {
      ...localGuide,
      files: [...FILES.map((name) => `openbsd/cronie/${name}.ts`), ...COMMON_FILES],
      remarks: [...remarks, ...localGuide.remarks],
      places: { ...localGuide.places, reload: ["check_inotify_database", "if (os.select"] },
    },
  };
}

export const cronie: Engine = {
  ...built(CRONIE.paths.SPOOL_DIR),
  variants: { suse: built("/var/spool/cron/tabs") },
};
