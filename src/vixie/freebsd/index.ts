import type { Engine, Remark } from "../../shared/unix.ts";
import { daemon } from "../cron.ts";
import { globals } from "../globals.ts";
import { vixie } from "../index.ts";
import { VIXIE } from "../link.ts";
import { main } from "../main.ts";
import { cron_sleep } from "./cron.ts";

const remarks: Remark[] = [
  {
    at: ["cron_sleep", "cron_sync"],
    say: (v) =>
      `TargetTime is ${v.clock(v.number("TargetTime"))} and the clock says ${v.clock(v.now)}, over ten minutes apart: cron_sync starts again from the next minute`,
    turn(v) {
      const [target, now] = [v.number("TargetTime"), v.now].map(
        (time) => v.localtime(time).tm_minutes,
      ) as [number, number];
      return { cause: "resynced", from: Math.min(target, now), to: Math.max(target - 1, now) };
    },
  },
];

export const freebsd: Engine = {
  ...vixie,
  name: "freebsd",
  year: 2001,
  summary: "Resyncs when ten minutes out, and loses or doubles jobs",
  parent: vixie,
  daemon: (os) => main(os, globals({ ...VIXIE, cron_sleep }), daemon),
  guide: {
    ...vixie.guide,
    files: ["vixie/freebsd/cron.ts"],
    remarks: [...remarks, ...vixie.guide.remarks],
  },
};
