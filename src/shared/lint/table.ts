/** Checks one table: has every engine read it, and gathers the findings line by line. */
import { type Origin, origins } from "../libc/stdio.ts";
import { isAssignment, isComment } from "../scenario/table-text.ts";
import type { TableVersion } from "../simulation/scenario-tables.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { readVersion, type TableProblem } from "../simulation/tables.ts";
import { checkDuplicates } from "./duplicates.ts";
import type { Finding } from "./findings.ts";
import { checkLine, type EngineQuirks } from "./line.ts";
import { type LineReading, readLine } from "./readings.ts";
import { checkShellCommand } from "./shell/index.ts";
import { soundReadings } from "./sound-readings.ts";
import { checkWholeTable } from "./whole-table.ts";

export interface CheckedReading extends LineReading {
  /** Whether some finding says that the engine took the line to mean something else. */
  readonly misread: boolean;
  /** Why the engine runs no line of this table, if it runs none. */
  readonly problem: TableProblem | undefined;
}

export interface CheckedLine {
  readonly origin: Origin;
  /** One reading for each engine, in the engines' order. */
  readonly readings: readonly CheckedReading[];
}

export interface CheckedTable {
  readonly name: string;
  readonly text: string;
  /** The job lines only. */
  readonly lines: readonly CheckedLine[];
  readonly findings: readonly Finding[];
}

function isMisread({ engine }: LineReading, findings: readonly Finding[]): boolean {
  return findings.some(({ effects }) => effects[engine.name] === "misread");
}

/** `simulations` has one simulation for each engine. */
export function checkTable(
  table: TableVersion,
  simulations: readonly Simulation[],
  quirks: EngineQuirks,
): CheckedTable {
  const tableReadings = simulations.map((simulation) => ({
    simulation,
    parsed: readVersion(simulation, table),
  }));
  const lines: CheckedLine[] = [];
  const findings: Finding[] = [];
  const allOrigins = origins(table.name, table.text);
  for (const origin of allOrigins) {
    if (isComment(origin.text)) continue;
    // The last origin is whatever follows the last newline. In a finished table it is empty.
    const subject = { table, origin, hasNewline: origin !== allOrigins.at(-1) };
    const lineReadings = tableReadings.map((reading) => readLine(reading, subject));
    const lineFindings = checkLine(subject, lineReadings, quirks);
    findings.push(...lineFindings);
    if (isAssignment(origin.text)) continue;
    const checked = lineReadings.map((reading, index) => ({
      ...reading,
      misread: isMisread(reading, lineFindings),
      problem: tableReadings[index]?.parsed.problem,
    }));
    lines.push({ origin, readings: checked });
    findings.push(...checkShellCommand(subject, soundReadings(checked)));
  }
  findings.push(...checkWholeTable(table, tableReadings));
  const duplicates = checkDuplicates(table.name, lines);
  return { name: table.name, text: table.text, lines, findings: [...findings, ...duplicates] };
}
