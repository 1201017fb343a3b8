/** Finds out whether an engine's crontab(1) accepts a table, by making the command's own check. */
import { probe } from "../debugger/probe.ts";
import type { Engine, Refusal } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import { EndlessLoop, FILE } from "../libc/stdio.ts";
import type { Plan } from "../scenario/plan.ts";
import type { TableVersion } from "../simulation/scenario-tables.ts";
import { Simulation } from "../simulation/simulation.ts";

export interface Installation {
  readonly installs: boolean;
  /** The command's first complaint, without the file and line. */
  readonly message: string;
  readonly hangs?: true;
}

const INSTALLS: Installation = { installs: true, message: "" };

function tryTable(simulation: Simulation, pw: Passwd, text: string): Installation {
  const os = simulation.detachedOs();
  const file = new FILE(pw.pw_name, text);
  let refusal: Refusal | undefined;
  try {
    refusal = probe.aside(() => simulation.engine.crontab?.check(os, file, pw));
  } catch (error) {
    if (!(error instanceof EndlessLoop)) throw error;
    return { installs: false, message: `crontab never finishes: ${error.message}`, hangs: true };
  }
  if (!refusal) return INSTALLS;
  return { installs: false, message: refusal.error?.message ?? refusal.summary };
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
  const simulation = new Simulation({ ...plan, crontabs: [], files: [] }, engine, { events: [] });
  // A file that the scenario puts straight into the spool does not go through the command.
  const own = tables.filter(({ path }) => path === undefined);
  const byOwner = new Map(grouped(own, ({ name }) => name).map((group) => [group[0].name, group]));
  for (const pw of plan.accounts) {
    for (const { text } of byOwner.get(pw.pw_name) ?? []) {
      const installation = tryTable(simulation, pw, text);
      if (!installation.installs) return installation;
    }
  }
  return INSTALLS;
}
