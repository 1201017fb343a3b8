import {
  type CallStack,
  type Guide,
  having,
  sourceFile,
  sourcePaths,
} from "../../../shared/unix.ts";
import { guide as sysvGuide } from "../../explain/guide.ts";
import type { AtEvent, Cron, LineEvent } from "../globals.ts";
import type { Message } from "../message.ts";
import type { Limits } from "../queues.ts";
import { draw } from "./drawing.ts";
import { remarks } from "./remarks.ts";

const cronFile = sourceFile("sysv/solaris/cron.ts");
const eventsFile = sourceFile("sysv/solaris/events.ts");
const exFile = sourceFile("sysv/solaris/ex.ts");
const queuesFile = sourceFile("sysv/solaris/queues.ts");
const spoolFile = sourceFile("sysv/solaris/spool.ts");

const asCron = having<Cron>("last_time");
const asLineEvent = having<LineEvent>("entry");
const asLimits = having<Limits>("njob");
const asMessage = having<Message>("etype");
const asQueued = having<AtEvent>("queue");

function globalsOf(stack: CallStack): Cron | undefined {
  return stack.innermost(asCron);
}

function summarize(value: object): string | undefined {
  const message = asMessage(value);
  if (message) return `${message.etype} ${message.action} ${message.fname}`;
  const limits = asLimits(value);
  if (limits) return `${limits.njob}j${limits.nice}n${limits.nwait}w`;
  const event = asQueued(value);
  return event?.kind === "at" ? `at job ${event.name}` : undefined;
}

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
    "sysv/solaris/at.ts",
    "sysv/solaris/permit.ts",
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
  remarks,
  landmarks: {
    parse: sourceFile("sysv/solaris/table.ts").step("Keep or drop the line"),
    reload: cronFile.step("Obey a message"),
    match: sourceFile("sysv/next.ts").step("Test the minute"),
    exec: exFile.step("Execute the shell"),
  },
  formerStatements: [],
  watch: [
    { name: "next_event", read: (stack) => globalsOf(stack)?.next_event },
    { name: "last_time", unit: "time", read: (stack) => globalsOf(stack)?.last_time },
    { name: "running", read: (stack) => globalsOf(stack)?.running.size },
    { name: "unhandled", read: (stack) => globalsOf(stack)?.unhandled?.message },
  ],
  units: [
    ...sysvGuide.units,
    cronFile.units("daemon", { t: "time", t_old: "time" }),
    cronFile.units("idle", { now: "time" }),
    cronFile.units("msg_wait", { until: "time", now: "time" }),
    cronFile.units("rebuild", { now: "time" }),
    eventsFile.units("new_list", { now: "time" }),
    eventsFile.units("add_event", { made_at: "time" }),
    eventsFile.units("reschedule_line", { now: "time" }),
    queuesFile.units("quedefs", { mtime: "time" }),
    queuesFile.units("resched", { now: "time", retry: "time" }),
    spoolFile.units("read_dirs", { now: "time" }),
    spoolFile.units("process_msg", { reftime: "time" }),
    spoolFile.units("mod_ctab", { reftime: "time" }),
    spoolFile.units("mod_atjob", { reftime: "time" }),
  ],
  summarize,
  hides: (value) => asCron(value) !== undefined,
  originOf: (value) => asLineEvent(value)?.entry.origin ?? sysvGuide.originOf?.(value),
  draw,
};
