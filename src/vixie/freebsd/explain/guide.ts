import { type Guide, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { guide as vixieGuide } from "../../explain/guide.ts";
import { describeLongSleep, sleepsToTarget } from "../../explain/remarks.ts";
import { formerStatements } from "./former-statements.ts";

const cronFile = sourceFile("vixie/freebsd/cron.ts");

const resync = cronFile.remark("Resync", {
  say: ({ cron }, clock) =>
    `the daemon is over ten minutes from the clock, which says ${clock.formatTime(clock.now)}, ` +
    "so it starts again from the next minute " +
    `(TargetTime is ${clock.formatTime(cron.TargetTime)})`,
  decide({ cron }, clock) {
    const target = clock.minuteOf(cron.TargetTime);
    const now = clock.minuteOf(clock.now);
    return { cause: "resynced", from: Math.min(target, now), to: Math.max(target - 1, now) };
  },
});

const sleep = cronFile.remark("Sleep to target", {
  say({ cron, seconds_to_wait }, clock) {
    if (seconds_to_wait > 60) return describeLongSleep(seconds_to_wait, cron.TargetTime, clock);
    return `TargetTime is ${clock.formatTime(cron.TargetTime)}: ${seconds_to_wait} s to sleep`;
  },
  decide: ({ cron, seconds_to_wait }, clock) =>
    seconds_to_wait > 60 ? sleepsToTarget(cron.TargetTime, clock) : undefined,
});

export const guide: Guide = {
  ...vixieGuide,
  files: sourcePaths("vixie/freebsd/cron.ts"),
  outline: [
    ...cronFile.steps("Resync", "Start the queue", "Sleep to target"),
    ...sourceFile("vixie/cron.ts").steps("Reload", "Queue matches", "Count a minute"),
  ],
  remarks: [...vixieGuide.remarks, resync, sleep],
  formerStatements,
  units: [...vixieGuide.units, cronFile.units("cron_sleep", { seconds_to_wait: "seconds" })],
};
