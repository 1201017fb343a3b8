/** A table as one engine reads it. The reading is done by the engine's own parser. */
import { probe } from "../debugger/probe.ts";
import { type Engine, type ParsedLine, SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../engine/engine.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import type { Notes } from "../libc/os.ts";
import { EndlessLoop, FILE, type Origin } from "../libc/stdio.ts";
import type { TableVersion } from "./scenario-tables.ts";
import type { Simulation } from "./simulation.ts";

/** Why no line of a table runs. */
export interface TableProblem {
  readonly kind: "unread" | "ignored" | "discarded" | "hangs";
  readonly reason: string;
  /** The line to blame. */
  readonly origin?: Origin;
}

/** A line can be in both maps: a parser may refuse it, and then run what is left of it. */
export interface ParsedTable {
  readonly problem: TableProblem | undefined;
  /** The lines that the parser accepted, by `lineKey`. */
  readonly lines: ReadonlyMap<string, ParsedLine>;
  /** Its first reason for each line that it refused, by `lineKey`. */
  readonly rejected: ReadonlyMap<string, string>;
}

/** What makes a line the same line in another engine, or after an edit. */
export function lineKey({ text, copy }: Origin): string {
  // No line's text holds a newline, so a copy's key cannot be another line's.
  return copy === 0 ? text : `${text}\n${copy}`;
}

/** Where an engine keeps the table of this name, or else why it has no use for it. */
export function tablePath(
  { layout }: Engine,
  name: string,
  pw: Passwd | undefined,
): string | TableProblem {
  const isUserTable = !name.startsWith("/");
  if (isUserTable) {
    const path = pw && layout.userTable(pw);
    return path ?? unread("it has one table, root's, and never sees another user's");
  }
  if (layout.controlFiles?.includes(name)) {
    return unread("it takes the file for one of its own control files, and not for a table");
  }
  if (layout.systemTables.length === 0) return unread("it reads no table with a user column");
  const place = name === SYSTEM_TABLE ? SYSTEM_TABLE : SYSTEM_DIRECTORY;
  return layout.systemTables.includes(place) ? name : unread(`it does not read ${place}`);
}

/** The table as it is on the machine's disk now, or as it would be if it held `draft`. */
export function readTable(
  simulation: Simulation,
  name: string,
  draft?: string,
): ParsedTable & { readonly text: string } {
  const { machine, engine } = simulation;
  const pw = machine.accounts.byName(name);
  const path = tablePath(engine, name, pw);
  if (typeof path !== "string") return { ...nothingRead(path), text: "" };

  const inode = machine.disk.find(path);
  const text = draft ?? (inode ? machine.disk.read(inode) : "");
  const reason = inode && engine.layout.ignores?.(path, inode.stat, pw);
  if (reason) return { ...nothingRead({ kind: "ignored", reason }), text };
  return { ...parseTable(simulation, new FILE(path, text), pw), text };
}

/** A version of a table, as the engine would read it from the file that the scenario gives it. */
export function readVersion(simulation: Simulation, version: TableVersion): ParsedTable {
  const { machine, engine } = simulation;
  const path = tablePath(engine, version.name, machine.accounts.byName(version.name));
  if (typeof path === "string" && version.path !== undefined && version.path !== path) {
    return nothingRead(unread(`it does not read ${version.path}`));
  }
  return readTable(simulation, version.name, version.text);
}

/** Parses a table in a process that is not in the process table, so the run is not disturbed. */
function parseTable(simulation: Simulation, file: FILE, pw: Passwd | undefined): ParsedTable {
  const rejections: Notes["rejected"][] = [];
  const os = simulation.detachedOs((rejection) => rejections.push(rejection));
  let lines: ParsedLine[];
  try {
    lines = probe.aside(() => simulation.engine.read(os, file, pw));
  } catch (error) {
    if (!(error instanceof EndlessLoop)) throw error;
    // The line to blame holds the last byte that the parser read.
    file.fseek(file.ftell() - 1);
    return nothingRead({ kind: "hangs", reason: error.message, origin: file.origin() });
  }

  const accepted = new Map<string, ParsedLine>();
  for (const line of lines) accepted.set(lineKey(line.origin), line);
  const rejected = new Map<string, string>();
  for (const { origin, reason } of rejections.toReversed()) rejected.set(lineKey(origin), reason);
  const fatal = rejections.find(({ wholeTable }) => wholeTable);
  return {
    problem: fatal && { kind: "discarded", reason: fatal.reason, origin: fatal.origin },
    lines: accepted,
    rejected,
  };
}

function unread(reason: string): TableProblem {
  return { kind: "unread", reason };
}

function nothingRead(problem: TableProblem): ParsedTable {
  return { problem, lines: new Map(), rejected: new Map() };
}
