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
}

function usersNamedIn(systemTable: string): string[] {
  const users = new Set<string>();
  for (const { text } of jobLines("", systemTable)) {
    const [user] = wordsAfterSchedule(text);
    if (user !== undefined && mayNameUser(text)) users.add(user);
  }
  return [...users];
}

/** A scenario in which the text is root's table, or /etc/crontab if it has a user column. */
export function crontabScenario(text: string, { system, ...settings }: CrontabSettings): Scenario {
  if (!system) return { ...settings, assume: true, crontabs: { root: text } };
  return { ...settings, assume: true, users: usersNamedIn(text), files: { [SYSTEM_TABLE]: text } };
}
