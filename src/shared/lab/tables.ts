/** A table as one engine reads it. The reading is done by the engine's own parser. */
import { posix } from "node:path";
import { type Engine, type Line, SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../engine.ts";
import type { Machine } from "../kernel/machine.ts";
import { probe } from "../kernel/probe.ts";
import { EndlessLoop, FILE, type Origin } from "../kernel/stdio.ts";
import type { Notes, Passwd } from "../kernel/syscalls.ts";
import { SystemCalls } from "../kernel/system-calls.ts";
import type { Plan } from "./scenario/plan.ts";

/** Why no line of a table runs. */
export interface TableProblem {
  readonly kind: "unread" | "ignored" | "discarded" | "hangs";
  readonly reason: string;
  /** The line to blame. */
  readonly origin?: Origin;
}

export interface Reading {
  readonly problem: TableProblem | undefined;
  /** By `lineKey`. A line can be in both: Vixie refuses some, and then runs what is left of them. */
  readonly lines: ReadonlyMap<string, Line>;
  readonly rejected: ReadonlyMap<string, string>;
}

/** A table that a scenario provides. Its name is its owner's, or its path if it has a user column. */
export interface Table {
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
export function tablesOf({ crontabs, files, events }: Plan): Table[] {
  const changes = events.flatMap((event): Table[] => {
    if (!("text" in event) || event.text === null) return [];
    const name = event.kind === "write" ? event.path : event.pw.pw_name;
    return event.kind !== "write" || isSystemTable(name) ? [{ name, text: event.text, after: event.after }] : [];
  });
  return [
    ...crontabs.map(({ pw, text }) => ({ name: pw.pw_name, text, after: 0 })),
    ...files.filter(({ path }) => isSystemTable(path)).map(({ path, text }) => ({ name: path, text, after: 0 })),
    ...changes,
  ];
}

export const countLines = (plan: Plan): number =>
  tablesOf(plan).reduce((count, { text }) => count + text.split("\n").length, 0);

/** Why an engine has no use for a table of this name, or else where it keeps it. */
export function tablePath({ layout }: Engine, name: string, pw: Passwd | undefined): string | TableProblem {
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
    reason: layout.systemTables.length === 0 ? "it reads no table with a user column" : `it does not read ${place}`,
  };
}

const nothingRead = (problem?: TableProblem): Reading => ({ problem, lines: new Map(), rejected: new Map() });

/** Parses text in a process that is not in the process table, so that the run is not disturbed. */
export function readText(
  machine: Machine,
  engine: Engine,
  path: string,
  text: string,
  pw: Passwd | undefined,
): Reading {
  const { observer, tracer } = machine;
  const rejections: Notes["rejected"][] = [];
  const file = new FILE(path, text);
  Object.assign(machine, {
    observer: { rejected: (rejection: Notes["rejected"]) => rejections.push(rejection) },
    tracer: undefined,
  });
  try {
    const lines = probe.aside(() => engine.read(new SystemCalls(machine, 0, undefined), file, pw));
    const fatal = rejections.find(({ wholeTable }) => wholeTable);
    return {
      problem: fatal && { kind: "discarded", reason: fatal.reason, origin: fatal.origin },
      lines: new Map(lines.map((line) => [lineKey(line.origin), line])),
      rejected: new Map(rejections.toReversed().map(({ origin, reason }) => [lineKey(origin), reason])),
    };
  } catch (error) {
    if (!(error instanceof EndlessLoop)) throw error;
    file.fseek(file.ftell() - 1);
    return nothingRead({ kind: "hangs", reason: error.message, origin: file.origin() });
  } finally {
    Object.assign(machine, { observer, tracer });
  }
}

/** The table as it is on the machine's disk now, or as it would be if it held `text`. */
export function readTable(
  machine: Machine,
  engine: Engine,
  name: string,
  text?: string,
): Reading & { readonly text: string } {
  const pw = machine.accounts.byName(name);
  const path = tablePath(engine, name, pw);
  if (typeof path !== "string") return { ...nothingRead(path), text: "" };
  const inode = machine.disk.find(path);
  const contents = text ?? (inode?.kind === "file" ? machine.disk.read(inode) : "");
  const reason = inode && engine.layout.ignores?.(path, inode.stat, pw);
  return {
    ...(reason ? nothingRead({ kind: "ignored", reason }) : readText(machine, engine, path, contents, pw)),
    text: contents,
  };
}
