/** An edit can move a line. It is still the same line, and goes by the number that it has then. */
import type { Origin } from "../libc/stdio.ts";
import { jobLines } from "../scenario/table-text.ts";
import type { TableVersion } from "../simulation/scenario-tables.ts";
import { lineKey } from "../simulation/tables.ts";
import type { TableLine } from "./due-minute.ts";

const jobsByVersion = new WeakMap<TableVersion, Map<string, Origin>>();

/** The job lines of one version of a table, by `lineKey`. */
export function jobsOf(version: TableVersion): ReadonlyMap<string, Origin> {
  let jobs = jobsByVersion.get(version);
  if (!jobs) {
    jobs = new Map(jobLines(version.name, version.text).map((job) => [lineKey(job), job]));
    jobsByVersion.set(version, jobs);
  }
  return jobs;
}

/**
 * The versions of one table, nearest first: the one in force, the older ones, and then the newer.
 */
export function versionsNear(
  tables: readonly TableVersion[],
  name: string,
  elapsed: number,
): TableVersion[] {
  const versions = tables.filter((table) => table.name === name);
  const past = versions.filter(({ after }) => after <= elapsed);
  return [...past.toReversed(), ...versions.slice(past.length)];
}

/** A line under the number that it had at that time, or had last. For showing, not comparing. */
export function numberedAt(
  tables: readonly TableVersion[],
  line: TableLine,
  elapsed: number,
): TableLine {
  for (const version of versionsNear(tables, line.table, elapsed)) {
    const origin = jobsOf(version).get(line.key);
    if (origin) return { ...line, origin };
  }
  return line;
}
