/** Makes a plan in which one job runs alone, so that it can be watched. */
import type { Engine } from "../engine/engine.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import type { Plan } from "../scenario/plan.ts";
import { isSystemAccount } from "../scenario/plan-accounts.ts";
import { isAssignment } from "../scenario/table-text.ts";
import { byRoot } from "../simulation/boot.ts";
import { tablesOf } from "../simulation/scenario-tables.ts";
import type { CheckedTable } from "./table.ts";

/**
 * A job can reach users without naming them: through /etc/passwd, or with `/home/*`. A path in one
 * user's home, such as /home/alice/bin, does not match.
 */
const REACHES_EVERY_USER = /passwd|\/home\b(?!\/\w+(\/|\s|$))/;

/** The accounts that a trial needs. Booting makes a home for each, which is slow for thousands. */
function accountsNeededBy(texts: readonly string[], { accounts }: Plan): readonly Passwd[] {
  const allText = texts.join("\n");
  if (REACHES_EVERY_USER.test(allText)) return accounts;
  return accounts.filter((pw) => isSystemAccount(pw) || allText.includes(pw.pw_name));
}

/** The job stands in place of line `line` of the table, below the same variables. */
export function planForOneJob(
  plan: Plan,
  engine: Engine,
  table: CheckedTable,
  line: number,
  job: string,
): Plan {
  const variables = table.text.split("\n", line - 1).filter(isAssignment);
  const text = `${[...variables, job].join("\n")}\n`;
  const tablePaths = new Set(tablesOf(plan, [engine]).map(({ path }) => path));
  const otherFiles = plan.files.filter(({ path }) => !tablePaths.has(path));
  const fileTexts = otherFiles.flatMap((file) => [file.path, file.text]);
  const accounts = accountsNeededBy([table.name, text, ...fileTexts], plan);
  const alone = { ...plan, accounts, events: [] };
  const pw = accounts.find(({ pw_name }) => pw_name === table.name);
  if (pw) return { ...alone, crontabs: [{ pw, text }], files: otherFiles };
  const file = { path: table.name, text, ...byRoot(0o644) };
  return { ...alone, crontabs: [], files: [...otherFiles, file] };
}
