import { join } from "node:path";
import { onTestFinished } from "vitest";
import * as library from "../../../src/index.ts";
import { Search } from "../../../src/shared/analysis/races/explore.ts";
import { loadOwnEngine } from "../../../src/shared/cli/own-engine/load.ts";
import { probe } from "../../../src/shared/debugger/probe.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { printedIn } from "../../../src/shared/simulation/events.ts";
import { folder, scenario } from "../../helpers.js";

const context = { engines: library.engines, modelEngine: "vixie", library: async () => library };

/** A module's text, as the command would load it. */
export function loadProgram(text) {
  // Other tests expect to find only the engines' own source registered.
  const registered = probe.modules.length;
  onTestFinished(() => probe.modules.splice(registered));
  return loadOwnEngine(context, join(folder({ "program.mjs": text }), "program.mjs"));
}

/** What a program prints. It may be given as its text, and be given a schedule. */
export async function printedBy(program, schedule) {
  const engine = typeof program === "string" ? await loadProgram(program) : program;
  const events = schedule ? [{ after: "0s", schedule }] : [];
  return printedIn([...library.simulate(scenario({ duration: "10m", events }), engine)]);
}

export const PROGRAM_PLAN = planScenario(scenario({ duration: "10m" }));

export const outcomesOf = (engine) => finish(new Search(PROGRAM_PLAN, engine).run());
