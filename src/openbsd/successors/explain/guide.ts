/** The part of their guides that OpenBSD's successors share. */
import { type Guide, having, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { watchedQueue } from "../../../vixie/explain/guide.ts";
import { watchedTime } from "../../explain/clocks.ts";
import { virtualTimeGuide } from "../../explain/guide.ts";
import type { Local } from "../orphans.ts";
import { draw } from "./drawing.ts";
import { formerStatements } from "./former-statements.ts";

const asLocal = having<Local>("GMToff");

const inherited = virtualTimeGuide("wall");

const skipsRebootJobs = sourceFile("openbsd/successors/reboot.ts").remark("Skip the reboot jobs", {
  say: ({ marker }) =>
    `the daemon was restarted, and the machine was not: ${marker} shows that the @reboot jobs ` +
    "have run since it booted",
  decide(_scope, clock) {
    const minute = clock.minuteOf(clock.now);
    return { cause: "not-a-boot", from: minute, to: minute };
  },
});

export const successorGuide: Guide = {
  ...inherited,
  remarks: [...inherited.remarks, skipsRebootJobs],
  files: sourcePaths(
    "openbsd/successors/env.ts",
    "openbsd/successors/words.ts",
    "openbsd/successors/orphans.ts",
    "openbsd/successors/reboot.ts",
    "openbsd/successors/mail.ts",
    "openbsd/successors/log.ts",
  ),
  drops: [],
  formerStatements,
  watch: [
    watchedTime("virtualTime", "wall"),
    watchedTime("timeRunning", "wall"),
    { name: "GMToff", unit: "seconds", read: (stack) => stack.innermost(asLocal)?.GMToff },
    watchedQueue,
  ],
  draw,
};
