import type { Engine } from "../shared/unix.ts";
import { crontab_rules } from "../vixie/crontab.ts";
import { reader } from "../vixie/explain/read.ts";
import { parserTraps } from "../vixie/explain/traps.ts";
import { globals } from "../vixie/globals.ts";
import { vixie } from "../vixie/index.ts";
import { main } from "../vixie/main.ts";
import { daemon } from "./cron.ts";
import { virtualTimeGuide } from "./explain/guide.ts";
import { OPENBSD } from "./link.ts";

export const openbsd: Engine = {
  name: "openbsd",
  year: 1997,
  summary: "Keeps a virtual clock, so a clock step loses no fixed job",
  parent: vixie,
  daemon: (os) => main(os, globals(OPENBSD), daemon),
  keepsIgnoredChildren: true,
  layout: vixie.layout,
  crontab: crontab_rules(OPENBSD),
  read: reader(OPENBSD),
  traps: parserTraps,
  guide: virtualTimeGuide("minutes"),
  cost: {
    ...vixie.cost,
    edits: "It looks as Vixie's cron does, but before it sleeps. So an edit waits a minute more.",
  },
};
