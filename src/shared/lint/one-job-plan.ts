/** Makes a plan in which one job runs alone, so that it can be watched. */
import type { Plan } from "../scenario/plan.ts";
import { isAssignment } from "../scenario/table-text.ts";
import { byRoot } from "../simulation/boot.ts";
import { isSystemTable } from "../simulation/scenario-tables.ts";
import type { CheckedTable } from "./table.ts";

/** The job stands in place of line `line` of the table, below the same variables. */
export function planForOneJob(plan: Plan, table: CheckedTable, line: number, job: string): Plan {
  const variables = table.text.split("\n", line - 1).filter(isAssignment);
  const text = `${[...variables, job].join("\n")}\n`;
  const otherFiles = plan.files.filter(({ path }) => !isSystemTable(path));
  const pw = plan.accounts.find(({ pw_name }) => pw_name === table.name);
  if (pw) return { ...plan, events: [], crontabs: [{ pw, text }], files: otherFiles };
  const file = { path: table.name, text, ...byRoot(0o644) };
  return { ...plan, events: [], crontabs: [], files: [...otherFiles, file] };
}
