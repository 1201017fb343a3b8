import { type Guide, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { guide as sysvGuide } from "../../explain/guide.ts";
import { draw } from "./drawing.ts";

const cronFile = sourceFile("sysv/solaris/cron.ts");

export const guide: Guide = {
  ...sysvGuide,
  files: sourcePaths(
    "sysv/solaris/cron.ts",
    "sysv/solaris/globals.ts",
    "sysv/solaris/message.ts",
    "sysv/solaris/spool.ts",
    "sysv/solaris/events.ts",
    "sysv/solaris/queues.ts",
    "sysv/solaris/ex.ts",
    "sysv/solaris/reap.ts",
    "sysv/solaris/main.ts",
    "sysv/solaris/table.ts",
    "sysv/solaris/crontab.ts",
    "sysv/solaris/mail.ts",
    "sysv/solaris/log.ts",
    "sysv/solaris/defaults.ts",
  ),
  drops: sourcePaths("sysv/cron.ts", "sysv/rescan.ts", "sysv/table.ts", "sysv/ex.ts"),
  outline: cronFile.steps(
    "Check the clock",
    "Hold the head",
    "Wait in poll",
    "Obey a message",
    "Collect jobs",
    "Check the queue",
    "Put it back",
  ),
  remarks: [],
  formerStatements: [],
  watch: [],
  draw,
};
