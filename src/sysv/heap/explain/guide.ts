import { type Guide, having, type Remark, sourceFile, sourcePaths } from "../../../shared/unix.ts";
import { guide as sysvGuide } from "../../explain/guide.ts";
import { jobRemarks, sleepsUntil } from "../../explain/remarks.ts";
import type { Assignment } from "../pool.ts";
import { draw } from "./drawing.ts";
import { formerStatements } from "./former-statements.ts";

const cronFile = sourceFile("sysv/heap/cron.ts");
const heapFile = sourceFile("sysv/heap/heap.ts");
const poolFile = sourceFile("sysv/heap/pool.ts");

/** An assignment, or an item of the heap. */
const asRun = having<Assignment>("entry");

const remarks: Remark[] = [
  cronFile.remark("Is it due?", {
    say({ time, now }, clock) {
      if (time === Infinity) return "the heap is empty";
      const top = `the top is due at ${clock.formatTime(time)}`;
      if (now - time < 60) return top;
      const overdue = clock.formatDuration(now - time);
      return `${top}, and the consumer wakes to find it ${overdue} overdue`;
    },
    decide({ time, now }, clock) {
      if (now - time < 60) return undefined;
      const minute = clock.minuteOf(time);
      return { cause: "behind", from: minute, to: minute };
    },
  }),
  cronFile.remark("Sleep till then", {
    say({ time, now }, clock) {
      if (time === Infinity) {
        return "with nothing to run, the consumer parks until it is interrupted";
      }
      return (
        `nothing in the heap is due before ${clock.formatTime(time)}: ` +
        `the consumer parks for ${clock.formatDuration(time - now)}`
      );
    },
    decide: ({ time }, clock) => (time === Infinity ? undefined : sleepsUntil(time, clock)),
  }),
  poolFile.remark("Wake a worker", {
    say({ thread }) {
      if (thread === undefined) return "all four workers are busy, so the job waits its turn";
      return `thread ${thread} is idle, and is woken`;
    },
    decide({ thread, work }, clock) {
      if (thread !== undefined) return undefined;
      const minute = clock.minuteOf(work.time);
      return { cause: "busy", from: minute, to: minute, origin: work.entry.origin };
    },
  }),
];

export const guide: Guide = {
  ...sysvGuide,
  files: sourcePaths("sysv/heap/cron.ts", "sysv/heap/heap.ts", "sysv/heap/pool.ts"),
  drops: sourcePaths("sysv/cron.ts", "sysv/elm.ts", "sysv/ring.ts"),
  outline: cronFile.steps("Look at the top", "Give to a worker", "Put it back", "Sleep till then"),
  remarks: [...jobRemarks, ...remarks],
  formerStatements,
  watch: [
    { name: "time", unit: "time", read: (stack) => cronFile.variables(stack, "daemon").time },
    { name: "now", unit: "time", read: (stack) => cronFile.variables(stack, "daemon").now },
  ],
  units: [
    ...sysvGuide.units,
    cronFile.units("daemon", { time: "time", now: "time" }),
    cronFile.units("producer", { before: "time", now: "time" }),
    heapFile.units("heap_push", { time: "time" }),
  ],
  originOf: (value) => sysvGuide.originOf?.(asRun(value)?.entry ?? value),
  draw,
};
