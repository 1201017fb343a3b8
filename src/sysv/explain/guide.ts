import { type Guide, having, sourceFile, sourcePaths } from "../../shared/unix.ts";
import type { Entry } from "../table.ts";
import { draw } from "./drawing.ts";
import { formerStatements } from "./former-statements.ts";
import { jobRemarks, loopRemarks } from "./remarks.ts";

const cronFile = sourceFile("sysv/cron.ts");
const elmFile = sourceFile("sysv/elm.ts");
const exFile = sourceFile("sysv/ex.ts");
const nextFile = sourceFile("sysv/next.ts");
const rescanFile = sourceFile("sysv/rescan.ts");
const tableFile = sourceFile("sysv/table.ts");

const asEntry = having<Entry>("either_day");

export const guide: Guide = {
  files: sourcePaths(
    "sysv/cron.ts",
    "sysv/next.ts",
    "sysv/elm.ts",
    "sysv/ring.ts",
    "sysv/rescan.ts",
    "sysv/table.ts",
    "sysv/ex.ts",
  ),
  outline: cronFile.steps(
    "Collect zombies",
    "Look at the head",
    "Run the head",
    "Put it back",
    "Rescan if stale",
    "Sleep, 30m max",
  ),
  remarks: [...jobRemarks, ...loopRemarks],
  landmarks: {
    parse: tableFile.step("Keep or drop the line"),
    reload: rescanFile.step("Compare the mtime"),
    match: nextFile.step("Test the minute"),
    exec: exFile.step("Execute the shell"),
  },
  formerStatements,
  watch: [
    { name: "time", unit: "time", read: (stack) => cronFile.variables(stack, "daemon").time },
    { name: "now", unit: "time", read: (stack) => cronFile.variables(stack, "daemon").now },
    { name: "stale", read: (stack) => cronFile.variables(stack, "daemon").stale },
  ],
  units: [
    cronFile.units("daemon", { time: "time", now: "time" }),
    cronFile.units("next_half_hour", { now: "time", since_the_last: "seconds" }),
    elmFile.units("el_init", { LB: "time", DT: "seconds", time: "time" }),
    elmFile.units("el_add", { time: "time" }),
    elmFile.units("add_fence_post", { time: "time" }),
    elmFile.units("new_notice", { time: "time" }),
    elmFile.units("new_dummy", { time: "time" }),
    exFile.units("ex", { time: "time", now: "time" }),
    nextFile.units("next_time", { time: "time", now: "time" }),
    rescanFile.units("rescan", { now: "time", mtime: "time" }),
  ],
  originOf: (value) => asEntry(value)?.origin,
  draw,
};
