/** How each engine reads a scenario's tables, and what is wrong with them. */
import { type Forecast, forecast } from "../analysis/forecast/forecast.ts";
import type { Engine } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import { between, inTurn, type ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { type TableVersion, tablesOf } from "../simulation/scenario-tables.ts";
import { Simulation } from "../simulation/simulation.ts";
import { checkClockChanges } from "./clock-changes.ts";
import { enginesBrokenBy, type Finding } from "./findings.ts";
import { type Installation, tryInstalling } from "./install.ts";
import { type EngineQuirks, groupTraps } from "./line.ts";
import { checkOverlaps } from "./overlaps.ts";
import { checkRunParts } from "./run-parts.ts";
import { type CheckedTable, checkTable } from "./table.ts";

/** If the user named the engines, whatever one of them rejects or misreads is an error. */
function errorsForAny(findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => enginesBrokenBy(finding).length > 0);
}

/**
 * If the user named no engine, a line is in error only when every engine in use today rejects or
 * misreads it. They may do so for different reasons, and then each of those findings is an error.
 * An engine that has no use for the table has no say, and what works on Red Hat is no error.
 */
function errorsForAllCurrent(findings: readonly Finding[], engines: readonly Engine[]): Finding[] {
  const current = engines.filter((engine) => engine.current).map(({ name }) => name);
  const breakingCurrent = findings.filter(
    (finding) =>
      !finding.worksOnRedHat && enginesBrokenBy(finding).some((name) => current.includes(name)),
  );
  const unread = findings.filter(({ rule }) => rule === "table-unread");
  const byLine = grouped(breakingCurrent, ({ table, line }) => `${line} ${table}`);
  return byLine.flatMap((onOneLine) => {
    const ofTable = unread.filter(({ table }) => table === onOneLine[0].table);
    const absent = ofTable.flatMap(({ effects }) => Object.keys(effects));
    const broken = new Set([...onOneLine.flatMap(enginesBrokenBy), ...absent]);
    return current.every((name) => broken.has(name)) ? onOneLine : [];
  });
}

export interface GradedFinding extends Finding {
  readonly severity: "error" | "warning";
}

/** What would become of the tables under one engine. */
export interface Prospect {
  readonly engine: Engine;
  /** What its crontab(1) says. */
  readonly installation: Installation;
  /** The next runs that it would make. */
  readonly forecast: Forecast;
}

export interface Report {
  readonly plan: Plan;
  readonly engines: readonly Engine[];
  readonly tables: readonly CheckedTable[];
  /** In order of line and column. */
  readonly findings: readonly GradedFinding[];
  /** For each of the engines that are described in full, in the engines' order. */
  readonly prospects: readonly Prospect[];
}

export interface CheckOptions {
  /** Whether the user chose the engines. */
  readonly named: boolean;
  /**
   * Every engine there is, since a table may use the extensions of one that was not chosen. The
   * default is the engines that are being checked.
   */
  readonly known?: readonly Engine[];
  /** Whether only the speakers need be described in full. The others still get their findings. */
  readonly brief?: boolean;
}

/** The engines whose opinion comes first: those that the user named, or else those in use today. */
export function speakersAmong(engines: readonly Engine[], named: boolean): readonly Engine[] {
  const current = engines.filter((engine) => engine.current);
  return named || current.length === 0 ? engines : current;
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

/** Checks a table's text, and then runs the jobs that may overlap. */
function* checkVersion(
  plan: Plan,
  version: TableVersion,
  simulations: readonly Simulation[],
  quirks: EngineQuirks,
): ProgressTask<CheckedTable> {
  const table = yield* between(0, 1 / 2, checkTable(version, simulations, quirks));
  const overlaps = yield* between(1 / 2, 1, checkOverlaps(plan, table));
  return { ...table, findings: [...table.findings, ...overlaps] };
}

export function* checkTables(
  plan: Plan,
  versions: readonly TableVersion[],
  engines: readonly Engine[],
  known: readonly Engine[],
): ProgressTask<CheckedTable[]> {
  const simulations = engines.map((engine) => new Simulation(plan, engine, { events: [] }));
  const quirks = { traps: groupTraps(engines), known };
  return yield* inTurn(versions, (version) => checkVersion(plan, version, simulations, quirks));
}

function* prospectOf(
  engine: Engine,
  plan: Plan,
  versions: readonly TableVersion[],
): ProgressTask<Prospect> {
  const nextRuns = yield* forecast(plan, engine);
  const installation = tryInstalling(plan, engine, versions);
  return { engine, installation, forecast: nextRuns };
}

export function* check(
  plan: Plan,
  engines: readonly Engine[],
  { named, known = engines, brief }: CheckOptions,
): ProgressTask<Report> {
  const versions = tablesOf(plan, engines);
  const tables = yield* between(0, 1 / 3, checkTables(plan, versions, engines, known));
  const clockFindings = yield* between(1 / 3, 2 / 3, checkClockChanges(plan, engines, tables));
  const described = brief ? speakersAmong(engines, named) : engines;
  const findProspects = inTurn(described, (engine) => prospectOf(engine, plan, versions));
  const prospects = yield* between(2 / 3, 1, findProspects);

  const findings = [
    ...tables.flatMap((table) => table.findings),
    ...checkRunParts(plan, engines),
    ...clockFindings,
  ];
  const graded = grade(findings, engines, named);
  graded.sort((a, b) => a.line - b.line || a.column - b.column);
  return { plan, engines, tables, findings: graded, prospects };
}

/** A file that an editor has damaged is checked as it is, and then as it would be once mended. */
export function* checkWithMending(
  { plan, mending }: { readonly plan: Plan; readonly mending: { readonly plan: Plan } | undefined },
  engines: readonly Engine[],
  options: CheckOptions,
): ProgressTask<{ report: Report; onceMended: Report | undefined }> {
  const share = mending ? 1 / 2 : 1;
  const report = yield* between(0, share, check(plan, engines, options));
  const onceMended = mending && (yield* between(share, 1, check(mending.plan, engines, options)));
  return { report, onceMended };
}
