import type { Engine } from "../../shared/unix.ts";
import { daemon } from "../cron.ts";
import { globals } from "../globals.ts";
import { vixie } from "../index.ts";
import { VIXIE } from "../link.ts";
import { main } from "../main.ts";
import { cron_sleep } from "./cron.ts";
import { guide } from "./explain/guide.ts";

export const freebsd: Engine = {
  ...vixie,
  name: "freebsd",
  year: 2001,
  nearestTo: [{ names: ["macos", "mac", "macosx", "osx", "darwin"], title: "the cron of macOS" }],
  summary: "Resyncs when ten minutes out, and loses or doubles jobs",
  parent: vixie,
  daemon: (os) => main(os, globals({ ...VIXIE, cron_sleep }), daemon),
  guide,
};
