import type { Guide, Remark, SchedulingDecision, Scope, Tm } from "../../shared/unix.ts";
import { type CronEvent, RESCAN } from "../cron.ts";
import type { Entry } from "../table.ts";
import { draw } from "./drawing.ts";

/** The stretch of the wall clock that a sleep until `time` passes over, if the clock has gone back. */
export function sleepsThrough(v: Scope, time: number): SchedulingDecision {
  return {
    cause: "asleep",
    from: v.localtime(v.now).tm_minutes,
    to: v.localtime(time).tm_minutes - 1,
  };
}

const nameOf = (event: CronEvent | undefined): string =>
  event === RESCAN ? "the rescan" : `\`${event?.command}\``;

/** The minutes for which `ex` is starting a run. */
function served(v: Scope): Omit<SchedulingDecision, "cause"> & { readonly count: number } {
  const due = (v.get<Tm[]>("due") ?? []).map((tm) => tm.tm_minutes);
  const { origin } = v.get<Entry>("entry") as Entry;
  return { from: due[0] ?? 0, to: due.at(-1) ?? 0, origin, count: due.length };
}

/** Remarks on the files that a descendant keeps. */
export const remarks: Remark[] = [
  {
    at: ["ex", "const pid = os.fork"],
    say(v) {
      const { from, count } = served(v);
      if (count === 1) return `the run for ${v.minute(from)} starts at ${v.clock(v.now)}`;
      return `the line had been due since ${v.minute(from)}: one run serves ${count} missed minutes`;
    },
    turn: (v) => (served(v).count > 1 ? { cause: "merged", ...served(v) } : undefined),
  },
  {
    at: ["ex", "return pid"],
    say: (v) =>
      v.number("pid") < 0
        ? `fork failed, so the run for ${v.minute(served(v).from)} is lost`
        : `process ${v.number("pid")} looks after the job`,
    turn: (v) => (v.number("pid") < 0 ? { cause: "fork-failed", ...served(v) } : undefined),
  },
  {
    at: ["next_time", "return time"],
    say: (v) => `the next run is at ${v.clock(v.number("time"))}`,
  },
  {
    at: ["rescan", "if (mtime === tables"],
    say: (v) =>
      `${v.get<{ pw_name: string }>("pw")?.pw_name} has ${v.get("mtime") ? `a table from ${v.clock(v.number("mtime"))}` : "no table"}`,
  },
];

const own: Remark[] = [
  {
    at: ["daemon", "if (time <= now)"],
    say(v) {
      const wait = v.number("time") - v.now;
      const head = `the head is ${nameOf(v.get("event"))}, due at ${v.clock(v.number("time"))}`;
      if (wait > 0) return `${head}, in ${v.duration(wait)}`;
      return wait > -60
        ? `${head}: now`
        : `${head}, and the daemon wakes to find it ${v.duration(-wait)} overdue`;
    },
    turn(v) {
      const event = v.get<CronEvent>("event");
      const minute = v.localtime(v.number("time")).tm_minutes;
      if (event === RESCAN || v.now - v.number("time") < 60) return undefined;
      return { cause: "behind", from: minute, to: minute, origin: event?.origin };
    },
  },
  {
    at: ["daemon", "yield* os.sleep"],
    say(v) {
      const wait = v.number("time") - v.now;
      const head = `nothing on the list is due before ${v.clock(v.number("time"))}`;
      return `${head}: the daemon sleeps ${v.duration(Math.min(wait, 1800))}, and will not notice if the clock is set`;
    },
    turn: (v) => sleepsThrough(v, v.number("time")),
  },
];

export const guide: Guide = {
  files: [
    "sysv/cron.ts",
    "sysv/next.ts",
    "sysv/elm.ts",
    "sysv/ring.ts",
    "sysv/rescan.ts",
    "sysv/table.ts",
    "sysv/ex.ts",
  ],
  watch: ["time", "now", "stale"],
  units: { time: "time", now: "time", mtime: "time", LB: "time", DT: "seconds" },
  remarks: [...remarks, ...own],
  places: {
    parse: ["read_table", "if (typeof entry"],
    reload: ["rescan", "if (mtime === tables"],
    match: ["next_time", "if (minutes === 0)"],
    exec: ["supervise", "return os.exec"],
  },
  draw,
};
