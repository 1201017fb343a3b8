/** The library. docs/library.md is its manual. */

import { engines } from "./engines.ts";
import * as library from "./index.ts";
import { compare as compareEngines } from "./shared/analysis/compare.ts";
import {
  type CompareResult,
  comparisonJson,
  explanationJson,
  type WhyResult,
} from "./shared/analysis/json.ts";
import type { ExploreResult } from "./shared/analysis/races/explore.ts";
import { questionOf } from "./shared/analysis/why.ts";
import { defaultEngines, findEngine } from "./shared/engine/choose.ts";
import type { Engine } from "./shared/engine/engine.ts";
import { completeEngine, type OwnEngine } from "./shared/engine/own-engine.ts";
import { InputError, unknown } from "./shared/errors.ts";
import { check as checkTables } from "./shared/lint/check.ts";
import { diagnose } from "./shared/lint/diagnose.ts";
import { type CheckResult, reportJson } from "./shared/lint/report-json.ts";
import { finish } from "./shared/progress.ts";
import { planScenario } from "./shared/scenario/plan.ts";
import type { Scenario } from "./shared/scenario/types.ts";
import { EVENT_TYPES, type Event, type EventType } from "./shared/simulation/events.ts";
import { eventsOf } from "./shared/simulation/simulation.ts";
import { vixie } from "./vixie/index.ts";

export type * from "./shared/analysis/json.ts";
export type { ExploreResult, ProgramOutcome } from "./shared/analysis/races/explore.ts";
export type * from "./shared/lint/report-json.ts";
export type * from "./shared/scenario/types.ts";
export type * from "./shared/simulation/events.ts";
export * from "./shared/unix.ts";
export { engines, InputError, type OwnEngine };

/** An engine's name, one of `engines`, or one of your own. */
export type EngineChoice = string | Engine | OwnEngine;

export interface AnalysisOptions {
  /** The default is the scenario's own `engines`, or else those that the command would take. */
  readonly engines?: readonly EngineChoice[];
}

export interface WhyOptions extends AnalysisOptions {
  readonly line: number;
  /** A local time, as `02:30` or `2025-03-30T02:30`. */
  readonly at: string;
  /** A user's name or a system table's path. The default is the scenario's first table. */
  readonly table?: string;
}

export interface SimulateOptions {
  /** The types of event wanted. Asking for fewer makes a long run faster. The default is all. */
  readonly events?: readonly EventType[];
}

function engineOf(choice: EngineChoice): Engine {
  return typeof choice === "string" ? findEngine(engines, choice) : completeEngine(engines, choice);
}

function enginesOf(
  choices: readonly EngineChoice[] | undefined,
  usual: readonly Engine[],
): readonly Engine[] {
  if (choices === undefined) return usual;
  if (choices.length === 0) throw new InputError("name at least one engine, or all");
  return [...new Set(choices.flatMap((choice) => (choice === "all" ? engines : engineOf(choice))))];
}

/**
 * Runs a scenario on one engine. A bad scenario throws at once; the run itself is lazy, synchronous
 * and deterministic.
 */
export function simulate(
  scenario: Scenario,
  engine: EngineChoice,
  options: SimulateOptions = {},
): Generator<Event, void, void> {
  const strange = options.events?.find((type) => !EVENT_TYPES.includes(type));
  if (strange !== undefined) throw new InputError(unknown("event", String(strange), EVENT_TYPES));
  return eventsOf(planScenario(scenario), engineOf(engine), options.events);
}

/** Where the engines disagree about a scenario, and why. */
export function compare(scenario: Scenario, options: AnalysisOptions = {}): CompareResult {
  const plan = planScenario(scenario);
  const chosen = enginesOf(options.engines ?? plan.scenario.engines, defaultEngines(engines));
  return comparisonJson(finish(compareEngines(plan, chosen)));
}

/** How each engine reads a scenario's tables, and what is wrong with them. */
export function check(scenario: Scenario, options: AnalysisOptions = {}): CheckResult {
  const plan = planScenario(scenario);
  const chosen = enginesOf(options.engines ?? plan.scenario.engines, engines);
  const named = options.engines !== undefined;
  return reportJson(finish(checkTables(plan, chosen, { named, known: engines })));
}

/** Whether a line ran at a time, how its job ended, and why. */
export function why(scenario: Scenario, options: WhyOptions): WhyResult {
  const plan = planScenario(scenario);
  const chosen = enginesOf(options.engines ?? plan.scenario.engines, engines);
  return explanationJson(plan, finish(diagnose(plan, chosen, questionOf(plan, options), engines)));
}

/** Every outcome of the program in a module's file, in any order of its processes. */
export async function explore(
  file: string | URL,
  options: { readonly for?: string } = {},
): Promise<ExploreResult> {
  const { exploreFile } = await import("./shared/cli/own-engine/explore-file.ts");
  const context = { engines, modelEngine: vixie.name, library: async () => library };
  return exploreFile(context, file, options.for);
}
