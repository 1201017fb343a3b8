/** The part of their guides that OpenBSD's successors share. */
import { type Guide, having, sourcePaths } from "../../../shared/unix.ts";
import { watchedQueue } from "../../../vixie/explain/guide.ts";
import { watchedTime } from "../../explain/clocks.ts";
import { virtualTimeGuide } from "../../explain/guide.ts";
import type { Local } from "../orphans.ts";
import { formerStatements } from "./former-statements.ts";

const asLocal = having<Local>("GMToff");

export const successorGuide: Guide = {
  ...virtualTimeGuide("wall"),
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
};
