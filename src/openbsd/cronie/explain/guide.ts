import { type Guide, type Remark, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { served } from "../../../vixie/explain/remarks.ts";
import { onKindOfJob, onTimeDiff } from "../../explain/remarks.ts";
import { LOOP_STEPS, successorGuide } from "../../successors/explain/guide.ts";
import { formerStatements } from "./former-statements.ts";

const cronFile = sourceFile("openbsd/cronie/cron.ts");
const databaseFile = sourceFile("openbsd/cronie/database.ts");
const commandFile = sourceFile("openbsd/cronie/do_command.ts");

const remarks: Remark[] = [
  cronFile.remark("Compare clocks", onTimeDiff),
  cronFile.remark("Handle the jump", onTimeDiff),
  cronFile.remark("Check the kind", onKindOfJob),
  cronFile.remark("Read the clock", {
    say({ cron, tm }, clock) {
      const drift = tm.tm_gmtoff - cron.GMToff;
      if (drift === 0) {
        return `GMToff is ${clock.formatDuration(cron.GMToff)}, and is added to the clock`;
      }
      return (
        `the zone has moved by ${clock.formatDuration(drift)} with no change of summer time, ` +
        "so the daemon keeps the old offset (GMToff is out of date)"
      );
    },
    decide({ cron, tm }) {
      const drift = tm.tm_gmtoff - cron.GMToff;
      if (drift === 0) return undefined;
      const believed = tm.tm_minutes - drift / 60;
      const from = Math.min(tm.tm_minutes, believed);
      return { cause: "old-offset", from, to: Math.max(tm.tm_minutes, believed) };
    },
  }),
  cronFile.remark("Check the owner", {
    say: ({ has_owner, e }) =>
      `there is ${has_owner ? "an" : "no"} account called ${e.envp.LOGNAME}`,
    decide({ has_owner, e, tm }) {
      if (has_owner) return undefined;
      return { cause: "refused", from: tm.tm_minutes, to: tm.tm_minutes, origin: e.origin };
    },
  }),
  commandFile.remark("Give up without a home", {
    say: ({ HOME }) => `the job's process cannot enter ${HOME}, and gives up`,
    decide: ({ job }, clock) => ({ cause: "refused", ...served(job, clock) }),
  }),
];

export const guide: Guide = successorGuide({
  files: sourcePaths(
    "openbsd/cronie/cron.ts",
    "openbsd/cronie/main.ts",
    "openbsd/cronie/signals.ts",
    "openbsd/cronie/database.ts",
    "openbsd/cronie/user.ts",
    "openbsd/cronie/entry.ts",
    "openbsd/cronie/field.ts",
    "openbsd/cronie/do_command.ts",
    "openbsd/cronie/owner.ts",
    "openbsd/cronie/mail.ts",
    "openbsd/cronie/log.ts",
    "openbsd/cronie/crontab.ts",
    "openbsd/cronie/link.ts",
  ),
  outline: cronFile.steps(...LOOP_STEPS),
  remarks,
  landmarks: {
    parse: sourceFile("openbsd/cronie/user.ts").step("Keep or drop the line"),
    passOver: databaseFile.step("Pass over the table"),
    reload: databaseFile.step("Has anything changed?"),
  },
  formerStatements,
  units: [
    cronFile.units("set_time", { now: "time" }),
    cronFile.units("cron_sleep", {
      target: "wall",
      t1: "time",
      t2: "time",
      seconds_to_wait: "seconds",
    }),
    cronFile.units("find_jobs", { vtime: "wall", vGMToff: "seconds" }),
    cronFile.units("in_zone", { vGMToff: "seconds" }),
    databaseFile.units("process_crontab", { mtime: "time" }),
  ],
});
