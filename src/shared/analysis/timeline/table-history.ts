import type { ParsedTable } from "../../simulation/tables.ts";
import type { TableOnDisk } from "../table-tracker.ts";
import { lastLeading } from "./search.ts";

/** One text of a table on one engine's disk, and what that engine's parser makes of it. */
export interface TableState {
  readonly text: string;
  readonly parsed: ParsedTable;
  /** The elapsed seconds in which it was written, and in which the daemon first read it. */
  readonly written: number;
  loaded: number;
}

/** Every state that one machine's tables have been in. */
export class TableHistory {
  private readonly states = new Map<string, TableState[]>();

  get names(): Iterable<string> {
    return this.states.keys();
  }

  /** False if the table is as it was. */
  noteVersion(name: string, version: TableOnDisk, written: number): boolean {
    const all = this.states.get(name) ?? [];
    const last = all.at(-1);
    const { text, problem } = version;
    if (last?.text === text && last.parsed.problem?.reason === problem?.reason) return false;
    all.push({ text, parsed: version, written, loaded: Infinity });
    this.states.set(name, all);
    return true;
  }

  noteLoad(name: string, elapsed: number): void {
    const last = this.states.get(name)?.at(-1);
    if (last) last.loaded = Math.min(last.loaded, elapsed);
  }

  /** Undefined if the engine has no such table at that time, or has no use for it. */
  at(name: string, elapsed: number): TableState | undefined {
    const state = lastLeading(this.states.get(name) ?? [], ({ written }) => written <= elapsed);
    return state?.parsed.problem?.kind === "unread" ? undefined : state;
  }
}

/** Why the engine will not run a line of this table, as far as it has found out before `until`. */
export function refusalOf(state: TableState, key: string, until: number): string | undefined {
  const { problem, lines, rejected } = state.parsed;
  if (problem?.kind === "ignored") return `passed over: ${problem.reason}`;
  if (state.loaded >= until || lines.has(key)) return undefined;
  if (problem?.kind === "hangs") return "hangs the parser";
  if (problem?.kind === "discarded") return `table dropped: ${problem.reason}`;
  return `dropped: ${rejected.get(key) ?? "not taken for a job"}`;
}
