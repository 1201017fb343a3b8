/** How each engine reads a scenario's tables, and what is wrong with them. */
import { type Forecast, forecast } from "../analysis/forecast/forecast.ts";
import type { Engine } from "../engine/engine.ts";
import { asPart, type ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { type TableVersion, tablesOf } from "../simulation/scenario-tables.ts";
import { Simulation } from "../simulation/simulation.ts";
import { checkClockChanges } from "./clock-changes.ts";
import type { Finding } from "./findings.ts";
import { type Installation, tryInstalling } from "./install.ts";
import { checkOverlaps } from "./overlaps.ts";
import { errorsForAllCurrent, errorsForAny } from "./severity.ts";
import { checkRunParts } from "./skipped-files.ts";
import { type CheckedTable, checkTable } from "./table.ts";
import { groupTraps } from "./traps.ts";

export interface GradedFinding extends Finding {
  readonly severity: "error" | "warning";
}

export interface Report {
  readonly plan: Plan;
  readonly engines: readonly Engine[];
  readonly tables: readonly CheckedTable[];
  /** In order of line and column. */
  readonly findings: readonly GradedFinding[];
  /** What each engine's crontab(1) says, in the engines' order. */
  readonly installations: readonly Installation[];
  /** The next runs that each engine would make, in the same order. */
  readonly forecasts: readonly Forecast[];
}

export interface CheckOptions {
  /** Whether the user chose the engines. */
  readonly named: boolean;
  /**
   * Every engine there is, since a table may use the extensions of one that was not chosen. The
   * default is the engines that are being checked.
   */
  readonly known?: readonly Engine[];
}

function grade(
  findings: readonly Finding[],
  engines: readonly Engine[],
  named: boolean,
): GradedFinding[] {
  const errors = new Set(named ? errorsForAny(findings) : errorsForAllCurrent(findings, engines));
  return findings.map((finding) => ({
    ...finding,
    severity: errors.has(finding) ? "error" : "warning",
  }));
}

function* checkTables(
  plan: Plan,
  versions: readonly TableVersion[],
  engines: readonly Engine[],
  known: readonly Engine[],
): ProgressTask<CheckedTable[]> {
  const simulations = engines.map((engine) => new Simulation(plan, engine, { events: [] }));
  const quirks = { traps: groupTraps(engines), known };
  const tables: CheckedTable[] = [];
  for (const [index, version] of versions.entries()) {
    const table = yield* asPart(checkTable(version, simulations, quirks), index, versions.length);
    tables.push({ ...table, findings: [...table.findings, ...checkOverlaps(plan, table)] });
  }
  return tables;
}

function* forecastAll(plan: Plan, engines: readonly Engine[]): ProgressTask<Forecast[]> {
  const forecasts: Forecast[] = [];
  for (const [index, engine] of engines.entries()) {
    forecasts.push(yield* asPart(forecast(plan, engine), index, engines.length));
    yield forecasts.length / engines.length;
  }
  return forecasts;
}

export function* check(
  plan: Plan,
  engines: readonly Engine[],
  { named, known = engines }: CheckOptions,
): ProgressTask<Report> {
  const versions = tablesOf(plan, engines);
  const tables = yield* asPart(checkTables(plan, versions, engines, known), 0, 3);
  const clockFindings = yield* asPart(checkClockChanges(plan, engines, tables), 1, 3);
  const forecasts = yield* asPart(forecastAll(plan, engines), 2, 3);

  const findings = [
    ...tables.flatMap((table) => table.findings),
    ...checkRunParts(plan, engines),
    ...clockFindings,
  ];
  const graded = grade(findings, engines, named);
  graded.sort((a, b) => a.line - b.line || a.column - b.column);
  const installations = engines.map((engine) => tryInstalling(plan, engine, versions));
  return { plan, engines, tables, findings: graded, installations, forecasts };
}
