/** A table as one engine reads it. The reading is done by the engine's own parser. */
import { posix } from "node:path";
import { probe } from "../debugger/probe.ts";
import { type Engine, type ParsedLine, SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../engine/engine.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import type { Notes } from "../libc/os.ts";
import { EndlessLoop, FILE, type Origin } from "../libc/stdio.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Simulation } from "./simulation.ts";

/** Why no line of a table runs. */
export interface TableProblem {
  readonly kind: "unread" | "ignored" | "discarded" | "hangs";
  readonly reason: string;
  /** The line to blame. */
  readonly origin?: Origin;
}

export interface ParsedTable {
  readonly problem: TableProblem | undefined;
  /** By `lineKey`. A line can be in both: Vixie refuses some, and then runs what is left of them. */
  readonly lines: ReadonlyMap<string, ParsedLine>;
  readonly rejected: ReadonlyMap<string, string>;
}

/** A table that a scenario provides. Its name is its owner's, or its path if it has a user column. */
export interface TableVersion {
  readonly name: string;
  readonly text: string;
  /** The elapsed second from which it holds. */
  readonly after: number;
}

/** What makes a line the same line in another engine, or after an edit. */
export const lineKey = ({ text, copy }: Origin): string => `${copy} ${text}`;

export const isSystemTable = (path: string): boolean =>
  path === SYSTEM_TABLE || posix.dirname(path) === SYSTEM_DIRECTORY;

/** Every version of every table that the scenario itself puts in place, oldest first. */
export function tablesOf({ crontabs, files, events }: Plan): TableVersion[] {
  const changes = events.flatMap((event): TableVersion[] => {
    if (!("text" in event) || event.text === null) return [];
    const name = event.kind === "write" ? event.path : event.pw.pw_name;
    return event.kind !== "write" || isSystemTable(name)
      ? [{ name, text: event.text, after: event.after }]
      : [];
  });
  return [
    ...crontabs.map(({ pw, text }) => ({ name: pw.pw_name, text, after: 0 })),
    ...files
      .filter(({ path }) => isSystemTable(path))
      .map(({ path, text }) => ({ name: path, text, after: 0 })),
    ...changes,
  ];
}

export const countLines = (plan: Plan): number =>
  tablesOf(plan).reduce((count, { text }) => count + text.split("\n").length, 0);

/** Why an engine has no use for a table of this name, or else where it keeps it. */
export function tablePath(
  { layout }: Engine,
  name: string,
  pw: Passwd | undefined,
): string | TableProblem {
  if (!name.startsWith("/")) {
    return (
      (pw && layout.userTable(pw)) ?? {
        kind: "unread",
        reason: `it has one table, root's, and never sees another user's`,
      }
    );
  }
  const place = name === SYSTEM_TABLE ? SYSTEM_TABLE : SYSTEM_DIRECTORY;
  if (layout.systemTables.includes(place)) return name;
  return {
    kind: "unread",
    reason:
      layout.systemTables.length === 0
        ? "it reads no table with a user column"
        : `it does not read ${place}`,
  };
}

const nothingRead = (problem?: TableProblem): ParsedTable => ({
  problem,
  lines: new Map(),
  rejected: new Map(),
});

/** Parses text in a process that is not in the process table, so that the run is not disturbed. */
function readText(
  simulation: Simulation,
  path: string,
  text: string,
  pw: Passwd | undefined,
): ParsedTable {
  const rejections: Notes["rejected"][] = [];
  const os = simulation.detachedOs((rejection) => rejections.push(rejection));
  const file = new FILE(path, text);
  try {
    const lines = probe.aside(() => simulation.engine.read(os, file, pw));
    const fatal = rejections.find(({ wholeTable }) => wholeTable);
    return {
      problem: fatal && { kind: "discarded", reason: fatal.reason, origin: fatal.origin },
      lines: new Map(lines.map((line) => [lineKey(line.origin), line])),
      rejected: new Map(
        rejections.toReversed().map(({ origin, reason }) => [lineKey(origin), reason]),
      ),
    };
  } catch (error) {
    if (!(error instanceof EndlessLoop)) throw error;
    file.fseek(file.ftell() - 1);
    return nothingRead({ kind: "hangs", reason: error.message, origin: file.origin() });
  }
}

/** The table as it is on the machine's disk now, or as it would be if it held `text`. */
export function readTable(
  simulation: Simulation,
  name: string,
  text?: string,
): ParsedTable & { readonly text: string } {
  const { machine, engine } = simulation;
  const pw = machine.accounts.byName(name);
  const path = tablePath(engine, name, pw);
  if (typeof path !== "string") return { ...nothingRead(path), text: "" };
  const inode = machine.disk.find(path);
  const contents = text ?? (inode?.kind === "file" ? machine.disk.read(inode) : "");
  const reason = inode && engine.layout.ignores?.(path, inode.stat, pw);
  return {
    ...(reason
      ? nothingRead({ kind: "ignored", reason })
      : readText(simulation, path, contents, pw)),
    text: contents,
  };
}
