/** The traps that the engines declare: ways in which one misreads a line that others read well. */
import type { Engine, Trap } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import type { Effect } from "./findings.ts";
import { hasUserColumn, type LineInTable, type LineReading } from "./readings.ts";

/** A trap, and all the engines that have it. It gives them one finding between them. */
export interface SharedTrap {
  readonly trap: Trap;
  readonly engines: ReadonlySet<Engine>;
}

export function groupTraps(engines: readonly Engine[]): SharedTrap[] {
  const declared = engines.flatMap((engine) => engine.traps.map((trap) => ({ engine, trap })));
  return grouped(declared, ({ trap }) => trap.rule).map((group) => ({
    trap: group[0].trap,
    engines: new Set(group.map(({ engine }) => engine)),
  }));
}

/** What a trap does to a line under one engine, if the line falls into it. */
export function trapEffect(
  { trap, engines }: SharedTrap,
  { table, origin }: LineInTable,
  { engine, line, rejected, unseen }: LineReading,
): Effect | undefined {
  if (unseen || !engines.has(engine)) return undefined;
  const isTrapped = trap.test(origin.text, line ? [line] : [], hasUserColumn(table));
  if (!isTrapped) return undefined;
  return rejected ? "rejected" : "misread";
}
