import type { Guide, Remark, Scope, Tm } from "../../shared/unix.ts";
import type { Database } from "../database.ts";
import type { Entry } from "../entry.ts";
import type { Job } from "../job.ts";
import { draw } from "./drawing.ts";

const wall = (v: Scope, time: number): number => v.localtime(time).tm_minutes;
const queued = (v: Scope): number => v.get<Map<Entry, Job>>("queue")?.size ?? 0;

/** Remarks on the files that every descendant keeps. */
export const remarks: Remark[] = [
  {
    at: ["job_add", "job.due.push"],
    say(v) {
      const first = v.get<Job>("job")?.due[0]?.tm_minutes ?? 0;
      return `the entry was already in the queue for ${v.minute(first)} when ${v.minute(v.get<Tm>("tm")?.tm_minutes ?? 0)} matched, so one run serves both`;
    },
    turn(v) {
      const { e, due } = v.get<Job>("job") as Job;
      const [from, to] = [due.length === 1 ? due[0] : v.get<Tm>("tm"), v.get<Tm>("tm")].map(
        (tm) => tm?.tm_minutes ?? 0,
      ) as [number, number];
      return { cause: "merged", from, to, origin: e.origin };
    },
  },
  {
    at: ["do_command", 'cron.log_it(os, cron, "CRON", "error"'],
    say: () => "fork returned -1, and there is no second try",
    turn(v) {
      const { e, due } = v.get<Job>("job") as Job;
      return {
        cause: "fork-failed",
        from: due[0]?.tm_minutes ?? 0,
        to: due.at(-1)?.tm_minutes ?? 0,
        origin: e.origin,
      };
    },
  },
  {
    at: ["load_database", "if (mtime === cron.db.mtime)"],
    say: (v) =>
      `the later mtime is ${v.clock(v.number("mtime"))}, ${v.number("mtime") === v.get<Database>("db")?.mtime ? "as before: nothing is read" : "which is new: the tables are looked at"}`,
  },
  {
    at: ["job_runqueue", "if (run === 0)"],
    say: (v) => `the queue holds ${v.number("run")} ${v.number("run") === 1 ? "job" : "jobs"}`,
  },
  {
    at: ["matches", "if (!e.minute"],
    say: (v) =>
      `line ${v.get<Entry>("e")?.origin.line} is tested against ${v.minute(v.get<Tm>("tm")?.tm_minutes ?? 0)}`,
  },
];

/** Remarks on the main loop. */
export const loopRemarks: Remark[] = [
  {
    at: ["daemon", "cron_tick"],
    say(v) {
      const behind = v.now - v.number("TargetTime");
      const target = `TargetTime is ${v.clock(v.number("TargetTime"))}`;
      if (behind >= 60)
        return `${target} and the clock says ${v.clock(v.now)}: the daemon is ${v.duration(behind)} behind, and examines every missed minute`;
      return behind < 0
        ? `${target}, but the clock says only ${v.clock(v.now)}: cron_sleep did not read it on waking`
        : `${target}, the present minute`;
    },
    turn(v) {
      const behind = v.now - v.number("TargetTime");
      if (behind > -60 && behind < 60) return undefined;
      const minute = wall(v, v.number("TargetTime"));
      return { cause: behind < 0 ? "early" : "behind", from: minute, to: minute };
    },
  },
  {
    at: ["daemon", "yield* cron.cron_sleep"],
    say(v) {
      const wait = v.number("TargetTime") - v.now;
      const target = `TargetTime is ${v.clock(v.number("TargetTime"))}`;
      if (wait <= 0)
        return `${target}, which has passed: no sleep, and ${queued(v)} left in the queue`;
      return wait > 60
        ? `${target}, ${v.duration(wait)} ahead of the clock: nothing is examined until then`
        : `${target}: ${queued(v)} to start, then ${wait} s to sleep`;
    },
    turn: (v) =>
      v.number("TargetTime") - v.now > 60
        ? { cause: "asleep", from: wall(v, v.now), to: wall(v, v.number("TargetTime")) - 1 }
        : undefined,
  },
];

const FILES =
  "cron main database user env entry field job do_command command mail log crontab globals link";

export const guide: Guide = {
  files: FILES.split(" ").map((name) => `vixie/${name}.ts`),
  watch: ["TargetTime", "queue", "db"],
  units: { TargetTime: "time", now: "time", mtime: "time", seconds_to_wait: "seconds" },
  remarks: [...remarks, ...loopRemarks],
  places: {
    parse: ["load_user", 'if (typeof e === "string")'],
    reload: ["load_database", "if (mtime === cron.db.mtime)"],
    match: ["matches", "if (!e.minute"],
    exec: ["exec_shell", "yield* os.exec"],
  },
  draw,
};
