/** Asks an engine's own parser what it makes of a table, and of each line in it. */
import type { Engine, ParsedLine } from "../engine/engine.ts";
import type { Origin } from "../libc/stdio.ts";
import { isAssignment } from "../scenario/table-text.ts";
import type { TableVersion } from "../simulation/scenario-tables.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { lineKey, type ParsedTable, readTable } from "../simulation/tables.ts";

/** What one engine makes of a whole table. */
export interface TableReading {
  /** The simulation is never advanced. It gives the parser a machine, with accounts and files. */
  readonly simulation: Simulation;
  readonly parsed: ParsedTable;
}

/**
 * What one engine makes of one line. There may be both a job and a rejection, if the engine runs
 * what is left of a bad line. There may be neither, if it takes a job line for a variable.
 */
export interface LineReading {
  readonly engine: Engine;
  /** The job that the parser made. For a variable line, it is a job that stands below it. */
  readonly line: ParsedLine | undefined;
  /** The parser's reason for rejecting the line. */
  readonly rejected: string | undefined;
  /** Whether the engine never opens the table. */
  readonly unseen: boolean;
}

type ParserResult = Pick<LineReading, "line" | "rejected">;

/** A line to check, with what the rules need to know of its surroundings. */
export interface LineInTable {
  readonly table: TableVersion;
  readonly origin: Origin;
  /** False only for a last line that was left unfinished. */
  readonly hasNewline: boolean;
}

/** A system table is named by its path, and a user's table by its owner. */
export function hasUserColumn(table: TableVersion): boolean {
  return table.name.startsWith("/");
}

function resultFor(origin: Origin, { lines, rejected, problem }: ParsedTable): ParserResult {
  const key = lineKey(origin);
  const hang = problem?.kind === "hangs" ? "the parser never finishes" : undefined;
  return { line: lines.get(key), rejected: rejected.get(key) ?? hang };
}

/** Parses a job line as if it were the only one in its table. */
function parseJobAlone(simulation: Simulation, { table, origin }: LineInTable): ParserResult {
  const parsed = readTable(simulation, table.name, `${origin.text}\n`);
  return resultFor({ ...origin, copy: 0 }, parsed);
}

/** Parses a variable line with a job below it, whose environment shows what the variable became. */
function parseVariableAlone(simulation: Simulation, { table, origin }: LineInTable): ParserResult {
  const sampleJob = hasUserColumn(table) ? "0 0 * * * root true" : "0 0 * * * true";
  const parsed = readTable(simulation, table.name, `${origin.text}\n${sampleJob}\n`);
  const { rejected } = resultFor({ ...origin, copy: 0 }, parsed);
  const lastJob = [...parsed.lines.values()].at(-1);
  return { line: rejected ? undefined : lastJob, rejected };
}

function parseLine({ simulation, parsed }: TableReading, subject: LineInTable): ParserResult {
  const { origin, hasNewline } = subject;
  if (!hasNewline) {
    const isInParsedTable = !parsed.problem && parsed.lines.has(lineKey(origin));
    if (!isInParsedTable) return { line: undefined, rejected: "no newline at the end" };
  }
  if (isAssignment(origin.text)) return parseVariableAlone(simulation, subject);
  // A bad line that spoils the whole table would hide what the engine makes of the others.
  if (parsed.problem) return parseJobAlone(simulation, subject);
  return resultFor(origin, parsed);
}

export function readLine(reading: TableReading, subject: LineInTable): LineReading {
  const { engine } = reading.simulation;
  const problem = reading.parsed.problem?.kind;
  if (problem === "unread" || problem === "ignored") {
    return { engine, line: undefined, rejected: undefined, unseen: true };
  }
  const { line, rejected } = parseLine(reading, subject);
  return { engine, line, rejected, unseen: false };
}
