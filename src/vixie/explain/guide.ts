import {
  type Guide,
  type Landmarks,
  sourceFile,
  sourcePaths,
  type WatchedValue,
} from "../../shared/unix.ts";
import { draw } from "./drawing.ts";
import { formerStatements } from "./former-statements.ts";
import { globalsOf, objects } from "./objects.ts";
import { jobRemarks, loopRemarks } from "./remarks.ts";

const cronFile = sourceFile("vixie/cron.ts");
const databaseFile = sourceFile("vixie/database.ts");

export const landmarks: Landmarks = {
  parse: sourceFile("vixie/user.ts").step("Keep or drop the line"),
  reload: databaseFile.step("Has anything changed?"),
  match: sourceFile("vixie/entry.ts").step("Test the time"),
  exec: sourceFile("vixie/do_command.ts").step("Execute the shell"),
};

export const watchedQueue: WatchedValue = {
  name: "queue",
  read: (stack) => globalsOf(stack)?.queue,
};

export const guide: Guide = {
  files: sourcePaths(
    "vixie/cron.ts",
    "vixie/main.ts",
    "vixie/database.ts",
    "vixie/user.ts",
    "vixie/env.ts",
    "vixie/entry.ts",
    "vixie/field.ts",
    "vixie/job.ts",
    "vixie/do_command.ts",
    "vixie/command.ts",
    "vixie/mail.ts",
    "vixie/log.ts",
    "vixie/crontab.ts",
    "vixie/globals.ts",
    "vixie/link.ts",
  ),
  outline: cronFile.steps(
    "Start the queue",
    "Sleep to target",
    "Reload",
    "Queue matches",
    "Count a minute",
  ),
  remarks: [...jobRemarks, ...loopRemarks],
  landmarks,
  formerStatements,
  watch: [
    {
      name: "TargetTime",
      unit: "time",
      read: (stack) => cronFile.variables(stack, "daemon").cron?.TargetTime,
    },
    watchedQueue,
    { name: "db", read: (stack) => globalsOf(stack)?.db },
  ],
  units: [
    cronFile.units("cron_sync", { now: "time" }),
    cronFile.units("cron_sleep", { seconds_to_wait: "seconds" }),
    databaseFile.units("load_database", { mtime: "time" }),
    databaseFile.units("process_crontab", { mtime: "time" }),
    databaseFile.units("link_user", { mtime: "time" }),
  ],
  ...objects,
  draw,
};
