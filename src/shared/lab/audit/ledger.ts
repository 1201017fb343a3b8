import type { Engine } from "../../engine.ts";
import { DAY, HOUR } from "../../kernel/calendar.ts";
import type { Origin } from "../../kernel/stdio.ts";
import { jobLines } from "../scenario/crontab.ts";
import type { Plan } from "../scenario/plan.ts";
import { lineKey, tablesOf } from "../tables.ts";
import { Auditor, type Books } from "./auditor.ts";
import type { Cell, Row, TableLine } from "./rows.ts";

export type Listener = Pick<Books, "ran" | "passed" | "woke" | "traceable">;

const NONE: readonly never[] = [];

/**
 * How long after a minute was last heard of it can still get a run, or another: three hours, and all that the clock is
 * moved or the daemon held up. A job can set the clock too, so one that runs `date` on more than a format adds a day.
 */
function horizonOf(plan: Plan): number {
  const { zone, start, duration, events, scenario } = plan;
  const moved = events.map((event) =>
    event.kind === "zone" ? DAY + 2 * HOUR : "seconds" in event ? Math.abs(event.seconds) : 0,
  );
  const shifts = [...zone.changes(start - DAY, start + duration + DAY)].map((at) =>
    Math.abs(zone.spanAt(at).offset - zone.spanAt(at - 1).offset),
  );
  const byJobs = /\bdate (-s|--set|\d)|RANDOM_DELAY/.test(JSON.stringify(scenario)) ? DAY : 0;
  return 3 * HOUR + Math.max(0, ...shifts) + byJobs + moved.reduce((sum, seconds) => sum + seconds, 0);
}

/**
 * Runs several engines in step, and matches their runs by table, line text and local minute.
 *
 * A row is handed over, and forgotten, once nothing more can happen to it. So memory does not grow with the run.
 */
export class Ledger {
  readonly auditors: readonly Auditor[];
  readonly horizon: number;
  /** Every second before this one has been lived through. */
  elapsed = 0;
  private readonly catalogued = new Map<string, Map<string, TableLine>>();
  private readonly open = new Map<number, Map<TableLine, Row>>();

  constructor(
    readonly plan: Plan,
    readonly engines: readonly Engine[],
    listener: Listener = {},
  ) {
    this.horizon = horizonOf(plan);
    for (const { name, text } of tablesOf(plan)) for (const origin of jobLines(name, text)) this.line(name, origin);
    const books: Books = {
      ...listener,
      catalogue: (table, origin) => this.line(table, origin),
      cell: (engine, line, minute, elapsed) => this.row(line, minute, elapsed).cells[engine] as Cell,
    };
    this.auditors = engines.map((engine, index) => new Auditor(plan, engine, index, books));
  }

  get done(): boolean {
    return this.elapsed >= this.plan.duration;
  }

  /** Every line met so far, by table. */
  get lines(): TableLine[] {
    return [...this.catalogued.values()].flatMap((lines) => [...lines.values()]);
  }

  line(table: string, origin: Origin): TableLine {
    const lines = this.catalogued.get(table) ?? new Map<string, TableLine>();
    const key = lineKey(origin);
    if (!lines.has(key)) this.catalogued.set(table, lines.set(key, { table, key, origin }));
    return lines.get(key) as TableLine;
  }

  row(line: TableLine, minute: number, elapsed: number): Row {
    let rows = this.open.get(minute);
    if (!rows) {
      rows = new Map();
      this.open.set(minute, rows);
    }
    let row = rows.get(line);
    if (!row) {
      row = {
        line,
        minute,
        opened: elapsed,
        touched: elapsed,
        cells: this.engines.map(() => ({ passes: NONE, runs: NONE, unloaded: false })),
      };
      rows.set(line, row);
    }
    if (elapsed > row.touched) row.touched = elapsed;
    return row;
  }

  /** Goes on for an hour or so, and returns the rows that have settled, in order of minute. They can be explained until the next call. */
  advance(): Row[] {
    const { auditors, horizon, plan } = this;
    for (const { decisions } of auditors) decisions.forget(this.elapsed - 2 * horizon);
    // Settling looks at every open row, so it is done less often when they stay open for longer.
    this.elapsed = Math.min(plan.duration, this.elapsed + Math.max(HOUR, Math.min(DAY, Math.ceil(horizon / 2))));
    for (const auditor of auditors) auditor.runUntil(this.elapsed);
    const settled: Row[] = [];
    for (const [minute, rows] of this.open) {
      for (const row of rows.values()) {
        if (!this.done && row.touched + horizon >= this.elapsed) continue;
        rows.delete(row.line);
        if (!this.isCutShort(row)) settled.push(row);
      }
      if (rows.size === 0) this.open.delete(minute);
    }
    return settled.sort((a, b) => a.minute - b.minute || a.line.origin.line - b.line.origin.line);
  }

  /** A minute that begins in the run's last second is left out: a daemon that wakes at second 1 has not lost it. */
  private isCutShort({ cells }: Row): boolean {
    return (
      this.done &&
      cells.some(({ passes, runs }) => passes.length > runs.length && passes.at(-1)?.elapsed === this.plan.duration - 1)
    );
  }
}
