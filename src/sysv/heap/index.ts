import {
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  type Engine,
  type Remark,
  type Scope,
  strftime,
} from "../../shared/unix.ts";
import { remarks, sleepsThrough } from "../explain/guide.ts";
import { sysv } from "../index.ts";
import { main } from "./cron.ts";
import type { Heap, HeapItem } from "./heap.ts";
import type { Assignment, Pool } from "./pool.ts";

const LEVELS = 3;

function draw(scope: Scope): Drawing {
  const all = scope.get<Heap>("heap")?.runs ?? [];
  const [runs, size] = [all.slice(0, 2 ** LEVELS - 1), all.length];
  const pool = scope.get<Pool>("pool");
  const [busy, waiting] = [pool?.busy.slice() ?? [], pool?.waiting.length ?? 0];
  const name = ({ entry }: HeapItem | Assignment): string =>
    entry.command.replace(/[^!-~].*/s, "").slice(-8);
  const when = (time: number): string =>
    strftime(
      time - scope.now < 12 * 3600 ? "%R" : time - scope.now < 6 * 86_400 ? "%a %R" : "%-d %b",
      scope.localtime(time),
    );
  return (width) => {
    const levels = Array.from({ length: LEVELS }, (_, level): DrawingRow => {
      const slot = Math.floor(Math.min(width, 64) / 2 ** level);
      const cells = runs.slice(2 ** level - 1, 2 ** (level + 1) - 1).map((run): DrawingCell => {
        const text = `${when(run.time)} ${name(run)}`.slice(0, Math.max(5, slot - 1));
        return {
          text: text.padStart((slot + text.length) >> 1).padEnd(slot),
          tone: level === 0 ? "strong" : "plain",
        };
      });
      return { label: level === 0 ? `heap ${size}` : "", cells };
    });
    const workers = busy.map(
      (work): DrawingCell => ({
        text: `[${work ? name(work) : "idle"}] `,
        tone: work ? "good" : "dim",
      }),
    );
    return [...levels, { label: "pool", cells: [...workers, { text: `${waiting} waiting` }] }];
  };
}

const own: Remark[] = [
  {
    at: ["daemon", "if (time <= now)"],
    say(v) {
      const wait = v.number("time") - v.now;
      if (wait === Infinity) return "the heap is empty";
      const top = `the top is due at ${v.clock(v.number("time"))}`;
      return wait > -60
        ? top
        : `${top}, and the consumer wakes to find it ${v.duration(-wait)} overdue`;
    },
    turn(v) {
      if (v.now - v.number("time") < 60) return undefined;
      const minute = v.localtime(v.number("time")).tm_minutes;
      return { cause: "behind", from: minute, to: minute };
    },
  },
  {
    at: ["daemon", "yield* os.park"],
    say: (v) =>
      v.number("time") === Infinity
        ? "with nothing to run, the consumer parks until it is interrupted"
        : `nothing in the heap is due before ${v.clock(v.number("time"))}: the consumer parks for ${v.duration(v.number("time") - v.now)}`,
    turn: (v) => (v.number("time") === Infinity ? undefined : sleepsThrough(v, v.number("time"))),
  },
  {
    at: ["submit", "if (thread !== undefined)"],
    say: (v) =>
      v.get("thread")
        ? `thread ${v.number("thread")} is idle, and is woken`
        : "all four workers are busy, so the job waits its turn",
    turn(v) {
      if (v.get("thread")) return undefined;
      const { time, entry } = v.get<Assignment>("work") as Assignment;
      const minute = v.localtime(time).tm_minutes;
      return { cause: "busy", from: minute, to: minute, origin: entry.origin };
    },
  },
];

export const heap: Engine = {
  ...sysv,
  name: "heap",
  year: undefined,
  summary: "A heap, a worker pool and an interrupt: nothing polls",
  parent: sysv,
  daemon: main,
  guide: {
    ...sysv.guide,
    files: ["sysv/heap/cron.ts", "sysv/heap/heap.ts", "sysv/heap/pool.ts"],
    drops: ["sysv/cron.ts", "sysv/elm.ts", "sysv/ring.ts"],
    watch: ["time", "now"],
    units: { ...sysv.guide.units, before: "time" },
    remarks: [...remarks, ...own],
    draw,
  },
};
