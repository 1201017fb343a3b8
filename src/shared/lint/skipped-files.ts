/** Scripts that are passed over in silence, because of their names or their modes. */
import { posix } from "node:path";
import type { Engine } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";
import { STOCK_PERIODS } from "../scenario/plan-files.ts";
import { isPartName } from "../userland/commands/run-parts.ts";
import { type Finding, sameEffectOn } from "./findings.ts";

const RUN_PARTS_DIRECTORIES = STOCK_PERIODS.map((period) => `/etc/cron.${period}`);
const EXECUTE_BITS = 0o111;

/** Finds the scripts in /etc/cron.daily and its like that run-parts will pass over. */
export function checkRunParts(plan: Plan, engines: readonly Engine[]): Finding[] {
  const findings: Finding[] = [];
  for (const { path, mode } of plan.files) {
    if (!RUN_PARTS_DIRECTORIES.includes(posix.dirname(path))) continue;
    const isExecutable = (mode & EXECUTE_BITS) !== 0;
    if (isExecutable && isPartName(posix.basename(path))) continue;
    const fault = isExecutable ? "with a dot in its name" : "that is not executable";
    findings.push({
      rule: "run-parts-skips",
      table: path,
      line: 1,
      column: 1,
      message: `run-parts passes over a file ${fault}`,
      mend: isExecutable ? "use only letters, digits, _ and -" : "make it executable",
      effects: sameEffectOn(engines, "affected"),
    });
  }
  return findings;
}
