import { type Guide, sourceFile, sourcePaths } from "../../shared/unix.ts";
import { guide as vixieGuide, watchedQueue } from "../../vixie/explain/guide.ts";
import { jobRemarks } from "../../vixie/explain/remarks.ts";
import { type ClockUnit, watchedTime } from "./clocks.ts";
import { drawClocks } from "./drawing.ts";
import { formerStatements } from "./former-statements.ts";
import { clockRemarks } from "./remarks.ts";

const cronFile = sourceFile("openbsd/cron.ts");

/** The guide to the virtual-time loop, given what its three times count. */
export function virtualTimeGuide(unit: ClockUnit): Guide {
  return {
    ...vixieGuide,
    files: sourcePaths(
      "openbsd/cron.ts",
      "openbsd/time_jump.ts",
      "openbsd/entry.ts",
      "openbsd/link.ts",
    ),
    drops: sourcePaths("vixie/cron.ts"),
    outline: cronFile.steps(
      "Reload",
      "Sleep a minute",
      "Compare clocks",
      "Queue matches",
      "Handle the jump",
      "Start the queue",
    ),
    remarks: [...jobRemarks, ...clockRemarks(unit)],
    formerStatements,
    watch: [
      watchedTime("virtualTime", unit),
      watchedTime("timeRunning", unit),
      watchedTime("clockTime", unit),
      watchedQueue,
    ],
    units: [
      ...vixieGuide.units,
      cronFile.units("cron_sleep", { target: "minutes", seconds_to_wait: "seconds" }),
      cronFile.units("find_jobs", { vtime: "minutes" }),
    ],
    draw: (stack) => drawClocks(stack, unit),
  };
}
