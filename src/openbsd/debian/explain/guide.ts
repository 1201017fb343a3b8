import { type Guide, type Remark, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { onTimeDiff } from "../../explain/remarks.ts";
import { LOOP_STEPS, successorGuide } from "../../successors/explain/guide.ts";
import { formerStatements } from "./former-statements.ts";

const cronFile = sourceFile("openbsd/debian/cron.ts");
const databaseFile = sourceFile("openbsd/debian/database.ts");

const remarks: Remark[] = [
  cronFile.remark("Compare clocks", onTimeDiff),
  cronFile.remark("Handle the jump", onTimeDiff),
];

export const guide: Guide = successorGuide({
  files: sourcePaths(
    "openbsd/debian/cron.ts",
    "openbsd/debian/main.ts",
    "openbsd/debian/database.ts",
    "openbsd/debian/user.ts",
    "openbsd/debian/entry.ts",
    "openbsd/debian/do_command.ts",
    "openbsd/debian/mail.ts",
    "openbsd/debian/crontab.ts",
    "openbsd/debian/link.ts",
  ),
  outline: cronFile.steps(...LOOP_STEPS),
  remarks,
  landmarks: {
    parse: sourceFile("openbsd/debian/user.ts").step("Keep or drop the line"),
    passOver: databaseFile.step("Pass over the table"),
    reload: databaseFile.step("Has anything changed?"),
  },
  formerStatements,
  units: [
    cronFile.units("set_time", { now: "time" }),
    cronFile.units("find_jobs", { vtime: "wall" }),
    databaseFile.units("load_database", {
      user_mtime: "time",
      sys_mtime: "time",
      sysd_mtime: "time",
    }),
  ],
});
