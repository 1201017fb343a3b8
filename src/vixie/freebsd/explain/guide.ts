import { type Guide, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { guide as vixieGuide } from "../../explain/guide.ts";
import { formerStatements } from "./former-statements.ts";

const cronFile = sourceFile("vixie/freebsd/cron.ts");

const resync = cronFile.remark("Resync", {
  say: ({ cron }, clock) =>
    `TargetTime is ${clock.formatTime(cron.TargetTime)} and the clock says ` +
    `${clock.formatTime(clock.now)}, over ten minutes apart: ` +
    "cron_sync starts again from the next minute",
  decide({ cron }, clock) {
    const target = clock.minuteOf(cron.TargetTime);
    const now = clock.minuteOf(clock.now);
    return { cause: "resynced", from: Math.min(target, now), to: Math.max(target - 1, now) };
  },
});

export const guide: Guide = {
  ...vixieGuide,
  files: sourcePaths("vixie/freebsd/cron.ts"),
  remarks: [...vixieGuide.remarks, resync],
  formerStatements,
  units: [...vixieGuide.units, cronFile.units("cron_sleep", { seconds_to_wait: "seconds" })],
};
