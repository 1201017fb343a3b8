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

/** The values from `from` to `to`, taking every `step`th. */
export interface Range {
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

/** Reads one range. Returns undefined if it is malformed. */
export type GetRange = (field: Field, file: FILE) => Range | undefined;

/** Up to 99 digits, which is all that the original's buffer holds. */
const DIGITS = /^\d{0,99}$/;

/** Sets a field's bits, and moves to the start of the next field. False if the field is bad. */
export function get_list(_os: Os, e: Entry, field: Field, file: FILE): boolean {
  return get_ranges(e[field.name], field, file, get_range);
}

/** Reads ranges for as long as commas join them, and sets the bits of each. */
export function get_ranges(
  bits: Uint8Array,
  field: Field,
  file: FILE,
  get_range: GetRange,
): boolean {
  let ch: string;
  do {
    const range = get_range(field, file);
    if (!range) return false;
    ch = file.getc();
    const is_inside = set_range(bits, field, range);
    if (!is_inside || ch === EOF) return false;
  } while (ch === ",");

  // BUG: whatever else follows is skipped, not refused. `5/10` means 5, and `3#1` means 3.
  file.ungetc(ch);
  file.until(" \t\n");
  file.span(isblank);
  return file.peek() !== EOF;
}

/** A range is a number, or two with a dash, or a star. The last two kinds may have a step. */
function get_range(field: Field, file: FILE): Range | undefined {
  if (accept(file, "*")) return get_step(field.low, field.high, file);

  const from = get_number(field, file);
  if (from === undefined) return undefined;
  if (!accept(file, "-")) return { from, to: from, step: 1 };

  const to = get_number(field, file);
  if (to === undefined) return undefined;
  return get_step(from, to, file);
}

/** A step picks values from a range. It is not an interval: every 45 minutes gives 0 and 45. */
function get_step(from: number, to: number, file: FILE): Range | undefined {
  if (!accept(file, "/")) return { from, to, step: 1 };
  // A step is read as a minute is, since that field has no names.
  const step = get_number(MINUTE, file);
  if (step === undefined) return undefined;
  return { from, to, step };
}

/** Reads the next byte if it is this one, and says whether it was. */
export function accept(file: FILE, ch: string): boolean {
  if (file.peek() !== ch) return false;
  file.getc();
  return true;
}

/** A number, or one of the field's names. BUG: no digits at all is 0. */
export function get_number(field: Field, file: FILE): number | undefined {
  const word = file.span(isalnum);
  if (DIGITS.test(word)) return atoi(word);
  const value = value_of_name(field, word);
  // The original has read the byte that ended a bad word too, so that byte is lost with it.
  if (value === undefined) file.getc();
  return value;
}

/** The value of a name such as `jan` or `MON`, in any case, if the field has that name. */
export function value_of_name(field: Field, word: string): number | undefined {
  const index = field.names.findIndex((name) => name.toLowerCase() === word.toLowerCase());
  return index < 0 ? undefined : field.low + index;
}

/** Sets the bits of a range. False if one of them lies outside the field. */
export function set_range(bits: Uint8Array, field: Field, { from, to, step }: Range): boolean {
  // BUG: a range that runs backwards, such as fri-mon, sets nothing and is accepted. `| 0` makes
  // the sum overflow as a C int does.
  for (let i = from; i <= to; i = (i + step) | 0) {
    if (i < field.low || i > field.high) return false;
    bits[i] = 1;
    if (step === 0) {
      // [Loop for ever] BUG: with a step of 0 the original never leaves this loop. The simulation
      // is told so, and goes on without this process.
      throw new EndlessLoop("a step of 0 never reaches the end of its range");
    }
  }
  return true;
}
