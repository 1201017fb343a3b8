import type { Engine } from "../../shared/unix.ts";
import { crontab_rules } from "../../vixie/crontab.ts";
import { globals } from "../../vixie/globals.ts";
import { main } from "../../vixie/main.ts";
import { vixie } from "../../vixie/record/index.ts";
import { reader } from "../../vixie/record/read.ts";
import { parserTraps } from "../../vixie/record/traps.ts";
import { daemon } from "../cron.ts";
import { OPENBSD } from "../link.ts";
import { virtualGuide } from "./guide.ts";

export const openbsd: Engine = {
  name: "openbsd",
  year: 1997,
  summary: "Keeps a virtual clock, so a clock step loses no fixed job",
  parent: vixie,
  daemon: (os) => main(os, globals(OPENBSD), daemon),
  layout: vixie.layout,
  crontab: crontab_rules(OPENBSD),
  read: reader(OPENBSD),
  traps: parserTraps,
  guide: virtualGuide("minutes"),
};
