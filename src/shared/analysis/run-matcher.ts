import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import { DAY, HOUR } from "../kernel/calendar.ts";
import type { Origin } from "../libc/stdio.ts";
import { LIMITS } from "../limits.ts";
import { jobLines } from "../scenario/crontab.ts";
import type { Plan } from "../scenario/plan.ts";
import { lineKey, tablesOf } from "../simulation/tables.ts";
import type { DueMinute, MinuteHistory, TableLine } from "./due-minute.ts";
import { calmOf, settleWindowOf } from "./settle-window.ts";
import { type Books, WatchedEngine } from "./watched-engine.ts";

export type Listener = Pick<Books, "ran" | "passed" | "woke" | "traceable" | "wants">;

const NONE: readonly never[] = [];
/** With a large table, `advance` goes on for about this many lines times minutes. */
const STRIDE = 100_000;

/**
 * Runs several engines in step, and matches their runs by table, line text and local minute.
 *
 * A row is handed over, and forgotten, once nothing more can happen to it. So memory does not grow with the run.
 */
export class RunMatcher {
  readonly watched: readonly WatchedEngine[];
  readonly settleWindow: number;
  /** Every second before this one has been lived through. */
  elapsed = 0;
  private readonly catalogued = new Map<string, Map<string, TableLine>>();
  private readonly open = new Map<number, Map<TableLine, DueMinute>>();

  private readonly isCalm: (elapsed: number) => boolean;
  private readonly stride: number;
  private rowsOpen = 0;

  constructor(
    readonly plan: Plan,
    readonly engines: readonly Engine[],
    private readonly listener: Listener = {},
    stride: number = STRIDE,
  ) {
    this.settleWindow = settleWindowOf(plan);
    this.isCalm = calmOf(plan, this.settleWindow);
    for (const { name, text } of tablesOf(plan))
      for (const origin of jobLines(name, text)) this.line(name, origin);
    // Settling looks at every open row, so it is done less often when they stay open for longer.
    const usual = Math.max(HOUR, Math.min(DAY, Math.ceil(this.settleWindow / 2)));
    this.stride = Math.min(usual, 60 * Math.ceil(stride / (this.lines.length || 1)));
    const books: Books = {
      ...listener,
      catalogue: (table, origin) => this.line(table, origin),
      cell: (engine, line, minute, elapsed) =>
        this.row(line, minute, elapsed).histories[engine] as MinuteHistory,
    };
    this.watched = engines.map((engine, index) => new WatchedEngine(plan, engine, index, books));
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

  row(line: TableLine, minute: number, elapsed: number): DueMinute {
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
        histories: this.engines.map(() => ({ passes: NONE, runs: NONE, unloaded: false })),
      };
      rows.set(line, row);
      if (++this.rowsOpen * this.engines.length > LIMITS.openRuns) {
        throw new InputError(
          `this is past the limit of ${LIMITS.openRuns} runs to be matched at once: use fewer lines or engines, or "cronology run"`,
        );
      }
    }
    if (elapsed > row.touched) row.touched = elapsed;
    return row;
  }

  /** Goes on for a while, and returns the rows that have settled, in order of minute. They can be explained until the next call. */
  advance(): DueMinute[] {
    const { watched, settleWindow, plan } = this;
    for (const { decisions } of watched) decisions.forget(this.elapsed - 2 * settleWindow);
    this.elapsed = Math.min(plan.duration, this.elapsed + this.stride);
    for (const auditor of watched) auditor.runUntil(this.elapsed);
    const settled: DueMinute[] = [];
    for (const [minute, rows] of this.open) {
      const { opened } = rows.values().next().value as DueMinute;
      const calm = opened + 60 < this.elapsed && this.isCalm(opened);
      if (!calm && !this.done && opened + settleWindow >= this.elapsed) continue;
      for (const row of rows.values()) {
        if (
          !this.done &&
          row.touched + settleWindow >= this.elapsed &&
          !(calm && this.isServed(row))
        )
          continue;
        rows.delete(row.line);
        this.rowsOpen--;
        if (!this.isCutShort(row)) settled.push(row);
      }
      if (rows.size === 0) this.open.delete(minute);
    }
    return settled.sort((a, b) => a.minute - b.minute || a.line.origin.line - b.line.origin.line);
  }

  /** Whether every engine has run what it owed. Whoever picks out a line also wants to know how its job ended. */
  private isServed({ histories }: DueMinute): boolean {
    return histories.every(
      ({ passes, runs }) =>
        passes.length === runs.length &&
        !(this.listener.wants && runs.some(({ status }) => status === undefined)),
    );
  }

  /** A minute that begins in the run's last second is left out: a daemon that wakes at second 1 has not lost it. */
  private isCutShort({ histories }: DueMinute): boolean {
    return (
      this.done &&
      histories.some(
        ({ passes, runs }) =>
          passes.length > runs.length && passes.at(-1)?.elapsed === this.plan.duration - 1,
      )
    );
  }
}
