/** Whether crontab(1) takes a table, found by running it. */
import type { Engine } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";
import { byRoot } from "../simulation/boot.ts";
import { Simulation } from "../simulation/simulation.ts";
import type { TableVersion } from "../simulation/tables.ts";

export interface Installation {
  readonly installs: boolean;
  /** Its complaint, without the file and line. */
  readonly message: string;
  readonly hangs?: true;
}

const DRAFT = "/tmp/table";
const INSTALLS: Installation = { installs: true, message: "" };

/** The verdict on the first table that is refused. A system table, or any on an engine without the command, is simply put in place. */
export function tryInstalling(
  plan: Plan,
  engine: Engine,
  tables: readonly TableVersion[],
): Installation {
  const own = plan.accounts.flatMap((pw) =>
    tables.filter(({ name }) => name === pw.pw_name).map(({ text }) => ({ pw, text })),
  );
  if (!engine.crontab || own.length === 0) return INSTALLS;
  const files = own.map(({ text }, index) => ({ path: DRAFT + index, text, ...byRoot(0o644) }));
  // No daemon is wanted: one that hung on the table would only be in the way.
  const events = [
    { after: 0, kind: "reboot" as const, seconds: 1 },
    ...own.map(({ pw }, index) => ({
      after: 0,
      kind: "run" as const,
      pw,
      command: `crontab ${DRAFT}${index}`,
      stdin: "",
    })),
  ];
  const simulation = new Simulation({ ...plan, duration: 1, crontabs: [], files, events }, engine, {
    events: ["output", "hang"],
  });
  simulation.step();
  for (const event of simulation.takeEvents()) {
    if (event.type === "hang")
      return { installs: false, message: `crontab never finishes: ${event.reason}`, hangs: true };
    const [complaint] = event.type === "output" ? event.stderr.split("\n") : [];
    if (complaint) return { installs: false, message: complaint.replace(/^"[^"]*":\d+: /, "") };
  }
  return INSTALLS;
}
