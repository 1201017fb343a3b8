/** A line's schedule as an engine read it: the values that each field allows. */
import type { FieldName, ParsedLine } from "./engine.ts";

export const FIELD_WORDS: Readonly<Record<FieldName, string>> = {
  minute: "minute",
  hour: "hour",
  dom: "day of the month",
  month: "month",
  dow: "day of the week",
};

/** The lowest and the highest value of each field. */
export const FIELD_RANGES: Readonly<Record<FieldName, readonly [number, number]>> = {
  minute: [0, 59],
  hour: [0, 23],
  dom: [1, 31],
  month: [1, 12],
  dow: [0, 6],
};

export function allowedValues(line: ParsedLine, field: FieldName): number[] {
  const [low, high] = FIELD_RANGES[field];
  const values: number[] = [];
  for (let value = low; value <= high; value++) {
    if (line.accepts(field, value)) values.push(value);
  }
  return values;
}

export function allowsAll(line: ParsedLine, field: FieldName): boolean {
  const [low, high] = FIELD_RANGES[field];
  for (let value = low; value <= high; value++) {
    if (!line.accepts(field, value)) return false;
  }
  return true;
}

/** Ascending values as `0,5-9,30`. Three or more consecutive values become a range. */
export function formatValues(values: readonly number[]): string {
  const sequences: number[][] = [];
  for (const value of values) {
    const current = sequences.at(-1);
    if (current?.at(-1) === value - 1) current.push(value);
    else sequences.push([value]);
  }
  const items = sequences.map((sequence) =>
    sequence.length > 2 ? `${sequence[0]}-${sequence.at(-1)}` : sequence.join(","),
  );
  return items.join(",");
}

/**
 * The plainest text that means exactly a field's values. A step is used only if it is a true
 * interval, which holds from the field's last value round to its first as well.
 */
function formatField(line: ParsedLine, field: FieldName): string {
  if (allowsAll(line, field)) return "*";
  const values = allowedValues(line, field);
  const [, high] = FIELD_RANGES[field];
  const step = values[1] ?? 0;
  const isEvenlySpaced = values.every((value, index) => value === index * step);
  const wrapsEvenly = values.length * step === high + 1;
  const isInterval = values.length > 2 && isEvenlySpaced && wrapsEvenly;
  return isInterval ? `*/${step}` : formatValues(values);
}

/** A schedule in one standard spelling, however its line was written. */
export interface NormalSchedule {
  /** The five time fields. One that allows no value is empty. */
  readonly fields: readonly string[];
  /** Whether one matching day field is enough. It is true only if that makes a difference. */
  readonly eitherDay: boolean;
}

/** The two day fields, rewritten where possible so that both must match. */
function normalDays(line: ParsedLine): { dom: string; dow: string; eitherDay: boolean } {
  const dom = formatField(line, "dom");
  const dow = formatField(line, "dow");
  if (!line.eitherDay) return { dom, dow, eitherDay: false };
  // One field is enough, so a field that allows everything makes every day match.
  if (dom === "*" || dow === "*") return { dom: "*", dow: "*", eitherDay: false };
  // A field that allows nothing leaves the choice to the other one.
  if (dom === "") return { dom: "*", dow, eitherDay: false };
  if (dow === "") return { dom, dow: "*", eitherDay: false };
  return { dom, dow, eitherDay: true };
}

export function normalSchedule(line: ParsedLine): NormalSchedule {
  const minute = formatField(line, "minute");
  const hour = formatField(line, "hour");
  const month = formatField(line, "month");
  const { dom, dow, eitherDay } = normalDays(line);
  return { fields: [minute, hour, dom, month, dow], eitherDay };
}

/** A key for comparing schedules. Two lines that have the same key are due at the same times. */
export function scheduleKey(line: ParsedLine): string {
  if (line.reboot) return "@reboot";
  const { fields, eitherDay } = normalSchedule(line);
  return [...fields, eitherDay ? "either" : "both", line.zone ?? "", line.delay ?? 0].join(" ");
}
