/** One time field: a list of ranges of numbers, read a byte at a time. */
import {
  atoi,
  DAY_NAMES,
  EndlessLoop,
  EOF,
  type FILE,
  type FieldName,
  isalnum,
  isblank,
  MONTH_NAMES,
  type Os,
} from "../shared/unix.ts";
import type { Entry } from "./entry.ts";

export interface Field {
  readonly name: FieldName;
  readonly low: number;
  readonly high: number;
  readonly names: readonly string[];
  readonly error: string;
}

export const MINUTE: Field = { name: "minute", low: 0, high: 59, names: [], error: "bad minute" };
export const HOUR: Field = { name: "hour", low: 0, high: 23, names: [], error: "bad hour" };
export const DOM: Field = { name: "dom", low: 1, high: 31, names: [], error: "bad day-of-month" };
export const MONTH: Field = {
  name: "month",
  low: 1,
  high: 12,
  names: MONTH_NAMES,
  error: "bad month",
};
export const DOW: Field = {
  name: "dow",
  low: 0,
  high: 7,
  names: DAY_NAMES,
  error: "bad day-of-week",
};

/** Reads one range, and the byte after it. Returns that byte, or EOF for an error. */
export type GetRange = (bits: Uint8Array, field: Field, file: FILE) => string;

/** Sets a field's bits, and moves to the start of the next field. False if the field is bad. */
export function get_list(_os: Os, e: Entry, field: Field, file: FILE): boolean {
  return get_ranges(e[field.name], field, file, get_range);
}

/** Reads ranges for as long as commas join them. */
export function get_ranges(
  bits: Uint8Array,
  field: Field,
  file: FILE,
  get_range: GetRange,
): boolean {
  let ch = ",";
  while (ch === ",") ch = get_range(bits, field, file);
  if (ch === EOF) return false;
  // BUG: whatever else follows is skipped, not refused. `5/10` means 5, and `3#1` means 3.
  file.ungetc(ch);
  file.until(" \t\n");
  file.span(isblank);
  return file.peek() !== EOF;
}

/** A range is a number, or two with a dash, or a star. The last two kinds may have a step. */
function get_range(bits: Uint8Array, field: Field, file: FILE): string {
  let num1: number | undefined = field.low;
  let num2: number | undefined = field.high;
  if (file.peek() === "*") {
    file.getc();
  } else {
    num1 = get_number(field, file);
    if (num1 === undefined) return EOF;
    if (file.peek() !== "-") return set_range(bits, field, num1, num1, 1, file.getc());
    file.getc();
    num2 = get_number(field, file);
    if (num2 === undefined) return EOF;
  }
  if (file.peek() !== "/") return set_range(bits, field, num1, num2, 1, file.getc());

  // A step picks values from the range. It is not an interval: every 45 minutes gives 0 and 45.
  file.getc();
  const num3 = get_number(MINUTE, file);
  return num3 === undefined ? EOF : set_range(bits, field, num1, num2, num3, file.getc());
}

/** A number, or one of the field's names in any case. BUG: no digits at all is 0. */
export function get_number(field: Field, file: FILE): number | undefined {
  const word = file.span(isalnum).toLowerCase();
  const index = field.names.findIndex((name) => name.toLowerCase() === word);
  if (index >= 0) return index + field.low;
  if (/^\d{0,99}$/.test(word)) return atoi(word);
  // The byte that ended the word has been read too, and is lost with it.
  file.getc();
  return undefined;
}

/** Sets every `step`th bit from `from` to `to`. Returns `ch`, or EOF if one lies outside the field. */
export function set_range(
  bits: Uint8Array,
  field: Field,
  from: number,
  to: number,
  step: number,
  ch: string,
): string {
  // BUG: a range that runs backwards, such as fri-mon, sets nothing and is accepted.
  for (let i = from; i <= to; i = (i + step) | 0) {
    if (i < field.low || i > field.high) return EOF;
    bits[i] = 1;
    // BUG: with a step of 0 the original never leaves this loop. We say so instead of joining it.
    if (step === 0) throw new EndlessLoop("a step of 0 never reaches the end of its range");
  }
  return ch;
}
