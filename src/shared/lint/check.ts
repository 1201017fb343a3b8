/** How each engine reads a scenario's tables, and what is wrong with them. */
import { posix } from "node:path";
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import type { Blemish } from "../scenario/crontab.ts";
import { type Plan, STOCK_PERIODS } from "../scenario/plan.ts";
import { Simulation } from "../simulation/simulation.ts";
import { tablesOf } from "../simulation/tables.ts";
import { isPartName } from "../userland/commands/processes.ts";
import { type CheckedTable, checkClockChanges } from "./clock-changes.ts";
import { effectsOn, errorsAmong, type Finding } from "./findings.ts";
import { type Installation, tryInstalling } from "./install.ts";
import { checkTable } from "./table.ts";

export interface Report {
  readonly plan: Plan;
  readonly engines: readonly Engine[];
  readonly tables: readonly CheckedTable[];
  readonly findings: readonly (Finding & { readonly severity: "error" | "warning" })[];
  readonly installations: readonly Installation[];
}

export interface CheckOptions {
  /** Whether the user chose the engines. */
  readonly named: boolean;
  /** Every engine there is. A table may use the extensions of one that was not chosen. */
  readonly known?: readonly Engine[];
  /** What was put right in a crontab before it was read. */
  readonly mended: readonly Blemish[];
  /** The file's own name, if it came from a directory called cron.d. */
  readonly dropInName?: string | undefined;
}

/** Scripts that run-parts will pass over. */
function checkParts(plan: Plan, engines: readonly Engine[]): Finding[] {
  const directories = STOCK_PERIODS.map((period) => `/etc/cron.${period}`);
  return plan.files
    .filter(
      ({ path, mode }) =>
        directories.includes(posix.dirname(path)) &&
        !(isPartName(posix.basename(path)) && mode & 0o111),
    )
    .map(({ path, mode }) => ({
      rule: "run-parts-skips",
      table: path,
      line: 1,
      column: 1,
      message: `run-parts passes over a file ${mode & 0o111 ? "with a dot in its name" : "that is not executable"}`,
      mend: mode & 0o111 ? "use only letters, digits, _ and -" : "make it executable",
      effects: effectsOn(engines, () => "affected"),
    }));
}

/** Whether each engine would open a file of this name in /etc/cron.d. */
function checkDropIn(name: string, table: string, engines: readonly Engine[]): Finding[] {
  const stat = { kind: "file", mode: 0o644, uid: 0, gid: 0, size: 0, mtime: 0 } as const;
  const reasons = engines.map(({ layout }) =>
    layout.ignores?.(`/etc/cron.d/${name}`, stat, undefined),
  );
  const reason = reasons.find(Boolean);
  const effects = effectsOn(engines, (_, index) => reasons[index] !== undefined && "rejected");
  return reason
    ? [
        {
          rule: "table-ignored",
          table,
          line: 1,
          column: 1,
          message: `the file is passed over: ${reason}`,
          mend: "rename the file",
          effects,
        },
      ]
    : [];
}

export function* check(
  plan: Plan,
  engines: readonly Engine[],
  { named, mended, dropInName }: CheckOptions,
): ProgressTask<Report> {
  const benches = engines.map((engine) => new Simulation(plan, engine, { events: [] }));
  const tables = tablesOf(plan);
  const checked = [];
  for (const [index, table] of tables.entries()) {
    checked.push({ name: table.name, ...checkTable(benches, table) });
    yield index / tables.length / 2;
  }
  const first = tables[0]?.name ?? "";
  const found: Finding[] = [
    ...mended.map(({ what, effect, ...blemish }) => ({
      ...blemish,
      table: first,
      message: `the file has ${what}: ${effect}`,
      effects: effectsOn(engines, () => "affected"),
    })),
    ...checked.flatMap(({ findings }) => findings),
    ...(dropInName ? checkDropIn(dropInName, first, engines) : []),
    ...checkParts(plan, engines),
    ...(yield* checkClockChanges(plan, engines, checked)),
  ];
  const errors = errorsAmong(found, engines, named);
  return {
    plan,
    engines,
    tables: checked,
    findings: found
      .map((finding) => ({
        ...finding,
        severity: errors.has(finding) ? ("error" as const) : ("warning" as const),
      }))
      .sort((a, b) => a.line - b.line || a.column - b.column),
    installations: engines.map((engine) => tryInstalling(plan, engine, tables)),
  };
}
