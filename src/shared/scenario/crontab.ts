/** From a bare crontab to a scenario. */
import { SYSTEM_TABLE } from "../engine/engine.ts";
import { jobLines, wordsAfterSchedule } from "./table-text.ts";
import type { Scenario } from "./types.ts";
import { mayNameUser } from "./user-column.ts";

/** What a scenario needs and a crontab does not say. */
export interface CrontabSettings {
  readonly zone: string;
  readonly start: string;
  readonly duration: string;
  /** Whether the table has a user column. */
  readonly system: boolean;
  /** For such a table: where its file is, if not in /etc/crontab, and its mode, if not 0644. */
  readonly path?: string | undefined;
  readonly mode?: string | undefined;
}

function usersNamedIn(systemTable: string): string[] {
  const users = new Set<string>();
  for (const { text } of jobLines("", systemTable)) {
    const [user] = wordsAfterSchedule(text);
    if (user !== undefined && mayNameUser(text)) users.add(user);
  }
  return [...users];
}

/** A scenario in which the text is root's table, or a system table if it has a user column. */
export function crontabScenario(text: string, given: CrontabSettings): Scenario {
  const { system, path = SYSTEM_TABLE, mode, ...settings } = given;
  if (!system) return { ...settings, assume: true, crontabs: { root: text } };
  const files = { [path]: mode === undefined ? text : { text, mode } };
  return { ...settings, assume: true, users: usersNamedIn(text), files };
}
