/** What there is to say at the steps of the virtual-time loop. */
import {
  type Remark,
  type RemarkOn,
  type SchedulingDecision,
  sourceFile,
  type Tm,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import type { Virtual } from "../cron.ts";
import { is_chosen, type JobKinds, WILD } from "../entry.ts";
import type { WakeupKind } from "../time_jump.ts";
import { type ClockUnit, wallMinute } from "./clocks.ts";

const cronFile = sourceFile("openbsd/cron.ts");
const jumpFile = sourceFile("openbsd/time_jump.ts");

const MEANINGS: Readonly<Record<WakeupKind, string>> = {
  small: "a late wake-up, so every job runs for each minute missed",
  medium:
    "a medium jump, so fixed jobs run for each minute jumped over, and wildcard jobs only for now",
  negative: "a step back, so only wildcard jobs run until the clock is back where it was",
  large: "a large jump, so the minutes between are forgotten",
};

/** For any step at which timeDiff is known. */
export const onTimeDiff: RemarkOn<{ cron: Virtual; timeDiff: number }> = {
  say({ cron, timeDiff }) {
    const meaning = timeDiff === 1 ? "an ordinary minute" : MEANINGS[cron.wakeup_kind(timeDiff)];
    return `the daemon sees ${meaning} (timeDiff is ${timeDiff})`;
  },
};

/** For the step that asks whether a line that matches is of a kind that is wanted. */
export const onKindOfJob: RemarkOn<{ cron: Virtual; e: Entry; jobs: JobKinds; tm: Tm }> = {
  say({ e, jobs }) {
    if (is_chosen(e, jobs)) return `line ${e.origin.line} matches, and is queued`;
    if (jobs === WILD) {
      return "the line is a fixed-time job, and is held back until the clock is back where it was";
    }
    return "the line is a wildcard job, and none is made up after a jump of over five minutes";
  },
  decide({ cron, e, jobs, tm }) {
    if (is_chosen(e, jobs)) return undefined;
    const minute = { from: tm.tm_minutes, to: tm.tm_minutes, origin: e.origin };
    if (jobs !== WILD) return { cause: "skipped", ...minute };
    // After a jump forward, a fixed job is left out here only because its own turn comes next.
    if (cron.virtualTime < cron.timeRunning) return undefined;
    return { cause: "held-back", ...minute };
  },
};

function decideJump(kind: WakeupKind, virtual: number, running: number): SchedulingDecision {
  if (kind === "negative") return { cause: "repeated", from: running, to: running };
  if (kind !== "large") return { cause: "behind", from: virtual + 1, to: running };
  const from = Math.min(virtual + 1, running);
  return { cause: "resynced", from, to: Math.max(virtual, running - 1) };
}

/** The remarks for a daemon whose three times count in this unit. */
export function clockRemarks(unit: ClockUnit): Remark[] {
  return [
    cronFile.remark("Compare clocks", onTimeDiff),
    cronFile.remark("Handle the jump", onTimeDiff),
    cronFile.remark("Check the kind", onKindOfJob),
    jumpFile.remark("Classify the jump", {
      ...onTimeDiff,
      decide({ cron, timeDiff }, clock) {
        const virtual = wallMinute(cron.virtualTime, unit, clock);
        const running = wallMinute(cron.timeRunning, unit, clock);
        return decideJump(cron.wakeup_kind(timeDiff), virtual, running);
      },
    }),
  ];
}
