/** The daemon's own kinds of object: how to know each among the variables, and how to show it. */
import { type CallStack, type Guide, having, type Origin, plural } from "../../shared/unix.ts";
import type { Database, TableFile } from "../database.ts";
import type { Entry } from "../entry.ts";
import type { Field } from "../field.ts";
import type { Cron } from "../globals.ts";
import type { Job } from "../job.ts";

export const asEntry = having<Entry>("envp");
export const asJob = having<Job>("e");
const asField = having<Field>("names");
const asGlobals = having<Cron>("ProgramName");
const asDatabase = having<Database>("users");
/** A table's file, or the table that was read from it. */
const asTable = having<TableFile>("tabname");

/** The program's global variables. */
export function globalsOf(stack: CallStack): Cron | undefined {
  return stack.innermost(asGlobals);
}

function originOf(value: object): Origin | undefined {
  return (asEntry(value) ?? asJob(value)?.e)?.origin;
}

function summarize(value: object): string | undefined {
  const tables = asDatabase(value)?.users.length;
  if (tables === undefined) return asTable(value)?.tabname ?? asField(value)?.name;
  return plural(tables, "table");
}

export const objects: Pick<Guide, "originOf" | "summarize" | "hides"> = {
  originOf,
  summarize,
  hides: (value) => asGlobals(value) !== undefined,
};
