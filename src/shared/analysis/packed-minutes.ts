/**
 * Open minutes in little memory. When the clock is set a year ahead, half a million minutes are
 * open at once, and nearly every one has gone just as the one before it. In a large table, most
 * lines go just as the line above. Here such minutes share a record.
 */
import type { DueMinute, MinuteHistory, TableLine } from "./due-minute.ts";

/** What has happened so far to one minute, or to many alike. */
interface SharedRecord extends Omit<DueMinute, "line" | "minute"> {
  /** How many minutes share it. */
  minutes: number;
}

/** One line's records for an hour, by the minute of that hour. */
type HourOfRecords = (SharedRecord | undefined)[];

/** Whether two passes, or two runs, have the same value in every field. */
function haveSameFields<Item extends object>(a: Item, b: Item | undefined): boolean {
  for (const key in a) {
    if (a[key] !== b?.[key]) return false;
  }
  return true;
}

function isSameHistory(a: MinuteHistory, b: MinuteHistory | undefined): boolean {
  if (a.passes.length !== b?.passes.length || a.runs.length !== b.runs.length) return false;
  // A run's status is filled in when its job ends, so until then it is the same only as itself.
  const haveSameRuns = a.runs.every((run, index) =>
    run.status === undefined ? run === b.runs[index] : haveSameFields(run, b.runs[index]),
  );
  const haveSamePasses = a.passes.every((pass, index) => haveSameFields(pass, b.passes[index]));
  return haveSameRuns && haveSamePasses && a.upcoming === b.upcoming;
}

function describes(record: SharedRecord, due: DueMinute): boolean {
  if (record.opened !== due.opened || record.touched !== due.touched) return false;
  return due.histories.every((history, engine) => isSameHistory(history, record.histories[engine]));
}

export class PackedMinutes {
  /** A measure of the memory that is in use: one for each minute, and one for each history. */
  weight = 0;
  private readonly byHour = new Map<number, Map<TableLine, HourOfRecords>>();
  /** The record that was used last for each line, and last of all. */
  private readonly lastByLine = new Map<TableLine, SharedRecord>();
  private last: SharedRecord | undefined = undefined;

  add(due: DueMinute): void {
    const { line, minute, opened, touched, histories } = due;
    const neighbours = [this.lastByLine.get(line), this.last];
    const alike = neighbours.find((each) => each && describes(each, due));
    const record = alike ?? { opened, touched, histories, minutes: 0 };
    this.lastByLine.set(line, record);
    this.last = record;
    this.weight += record.minutes === 0 ? 1 + histories.length : 1;
    record.minutes++;

    const hour = Math.floor(minute / 60);
    const byLine = this.byHour.get(hour) ?? new Map<TableLine, HourOfRecords>();
    const records = byLine.get(line) ?? new Array(60);
    records[minute - hour * 60] = record;
    this.byHour.set(hour, byLine.set(line, records));
  }

  /** Takes a minute out, with histories of its own, which may be changed. */
  unpack(line: TableLine, minute: number): DueMinute | undefined {
    const hour = Math.floor(minute / 60);
    const records = this.byHour.get(hour)?.get(line);
    const record = records?.[minute - hour * 60];
    if (!records || !record) return undefined;
    this.remove(records, minute - hour * 60, record);
    const histories = record.histories.map((history) => ({ ...history }));
    return { line, minute, opened: record.opened, touched: record.touched, histories };
  }

  /**
   * Takes out the minutes that were last touched before a second, an hour at a time and earliest
   * first. They are only to be read.
   */
  *takeUntouchedSince(elapsed: number): Generator<DueMinute[]> {
    for (const [hour, byLine] of [...this.byHour].sort(([a], [b]) => a - b)) {
      const taken: DueMinute[] = [];
      for (const [line, records] of byLine) {
        for (const [index, record] of records.entries()) {
          if (!record || record.touched >= elapsed) continue;
          const { opened, touched, histories } = record;
          taken.push({ line, minute: hour * 60 + index, opened, touched, histories });
          this.remove(records, index, record);
        }
        if (!records.some(Boolean)) byLine.delete(line);
      }
      if (byLine.size === 0) this.byHour.delete(hour);
      yield taken;
    }
  }

  /** Whether the histories of any minute pass a test. */
  some(test: (histories: readonly MinuteHistory[]) => boolean): boolean {
    const hours = [...this.byHour.values()].flatMap((byLine) => [...byLine.values()]);
    return hours.some((records) => records.some((record) => record && test(record.histories)));
  }

  private remove(records: HourOfRecords, index: number, record: SharedRecord): void {
    records[index] = undefined;
    record.minutes--;
    this.weight -= record.minutes === 0 ? 1 + record.histories.length : 1;
  }
}
