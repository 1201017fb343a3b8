/** The tables that a scenario provides, whatever engine is to read them. */
import { posix } from "node:path";
import { SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";

export interface TableVersion {
  /** Its owner's name, or its path if it has a user column. */
  readonly name: string;
  readonly text: string;
  /** The elapsed second from which it holds. */
  readonly after: number;
}

/** Whether the table at this path has a user column. */
export function isSystemTable(path: string): boolean {
  return path === SYSTEM_TABLE || posix.dirname(path) === SYSTEM_DIRECTORY;
}

/** Every version of every table that the scenario itself puts in place, oldest first. */
export function tablesOf({ crontabs, files, events }: Plan): TableVersion[] {
  const versions: TableVersion[] = [];
  for (const { pw, text } of crontabs) versions.push({ name: pw.pw_name, text, after: 0 });
  for (const { path, text } of files) {
    if (isSystemTable(path)) versions.push({ name: path, text, after: 0 });
  }
  for (const event of events) {
    if (!("text" in event) || event.text === null) continue;
    const { text, after } = event;
    if (event.kind !== "write") versions.push({ name: event.pw.pw_name, text, after });
    else if (isSystemTable(event.path)) versions.push({ name: event.path, text, after });
  }
  return versions;
}

/** How many lines all those versions have. */
export function countLines(plan: Plan): number {
  return tablesOf(plan).reduce((count, { text }) => count + text.split("\n").length, 0);
}
