/** Not every engine reads every table: some have no system table, and some no users' tables. */
import type { Engine } from "../engine/engine.ts";
import { labelOf } from "../engine/label.ts";
import { grouped } from "../grouped.ts";
import type { Plan } from "../scenario/plan.ts";
import { tablesOf } from "../simulation/scenario-tables.ts";
import { tablePath } from "../simulation/tables.ts";
import { listed } from "../words.ts";

export interface UnreadTables {
  /** One for each reason, with the engines that it holds for. */
  readonly messages: readonly string[];
  /** No engine can read any table. */
  readonly nothingIsRead: boolean;
}

interface EngineLimitation {
  readonly engine: Engine;
  readonly reason: string;
  readonly readsNoTable: boolean;
}

function limitationsOf(plan: Plan, engines: readonly Engine[]): EngineLimitation[] {
  const tables = [...new Set(tablesOf(plan, engines).map(({ name }) => name))];
  const accounts = new Map(plan.accounts.map((account) => [account.pw_name, account]));
  return engines.flatMap((engine) => {
    const reasons = tables.flatMap((table) => {
      const path = tablePath(engine, table, accounts.get(table));
      return typeof path === "string" ? [] : [path.reason];
    });
    const readsNoTable = reasons.length === tables.length;
    return [...new Set(reasons)].map((reason) => ({ engine, reason, readsNoTable }));
  });
}

export function findUnreadTables(plan: Plan, engines: readonly Engine[]): UnreadTables {
  const limitations = limitationsOf(plan, engines);
  const messages = grouped(limitations, ({ reason }) => reason).map((group) => {
    const [{ reason, readsNoTable }] = group;
    const names = listed(group.map(({ engine }) => labelOf(engine)));
    return `${names} cannot read ${readsNoTable ? "this kind of table" : "every table"}: ${reason}`;
  });
  const nothingIsRead = engines.every((each) =>
    limitations.some(({ engine, readsNoTable }) => engine === each && readsNoTable),
  );
  return { messages, nothingIsRead };
}
