/** Finds out whether an engine's crontab(1) accepts a table, by running the command. */
import type { Engine } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";
import type { PlannedEvent } from "../scenario/plan-events.ts";
import type { PlannedFile } from "../scenario/plan-files.ts";
import { byRoot } from "../simulation/boot.ts";
import type { TableVersion } from "../simulation/scenario-tables.ts";
import { Simulation } from "../simulation/simulation.ts";

export interface Installation {
  readonly installs: boolean;
  /** The command's complaint, without the file and line. */
  readonly message: string;
  readonly hangs?: true;
}

const INSTALLS: Installation = { installs: true, message: "" };

/** The start of a complaint from crontab(1), such as `"/tmp/table0":3: `. */
const FILE_AND_LINE = /^"[^"]*":\d+: /;

/** A plan of one second, in which each user gives each of their tables to crontab(1). */
function installingPlan(plan: Plan, tables: readonly TableVersion[]): Plan {
  const files: PlannedFile[] = [];
  // The reboot keeps the daemon down. One that hung on a table would only be in the way.
  const events: PlannedEvent[] = [{ after: 0, kind: "reboot", seconds: 1 }];
  // A file that the scenario puts straight into the spool does not go through the command.
  const own = tables.filter(({ path }) => path === undefined);
  for (const pw of plan.accounts) {
    for (const { text } of own.filter(({ name }) => name === pw.pw_name)) {
      const path = `/tmp/table${files.length}`;
      files.push({ path, text, ...byRoot(0o644) });
      events.push({ after: 0, kind: "run", pw, command: `crontab ${path}`, stdin: "" });
    }
  }
  return { ...plan, duration: 1, crontabs: [], files, events };
}

/**
 * What crontab(1) says of the first table that it refuses. Nothing can refuse a system table, or
 * any table of an engine that lacks the command: such a file is simply put in place.
 */
export function tryInstalling(
  plan: Plan,
  engine: Engine,
  tables: readonly TableVersion[],
): Installation {
  if (!engine.crontab) return INSTALLS;
  const trial = installingPlan(plan, tables);
  if (trial.files.length === 0) return INSTALLS;

  const simulation = new Simulation(trial, engine, { events: ["output", "hang"] });
  simulation.step();
  for (const event of simulation.takeEvents()) {
    if (event.type === "hang") {
      return { installs: false, message: `crontab never finishes: ${event.reason}`, hangs: true };
    }
    if (event.type === "output") {
      const [complaint] = event.stderr.split("\n");
      if (complaint) return { installs: false, message: complaint.replace(FILE_AND_LINE, "") };
    }
  }
  return INSTALLS;
}
