/** Reading the byte list back into lines and fields, to draw them. */
import { cstring, type Tm } from "../../shared/unix.ts";
import { cmp } from "../cmp.ts";
import { ANY, EOS, EXACT, LIST, RANGE, type Table } from "../init.ts";

export const OPCODE_NAMES: Readonly<Record<number, string>> = {
  [EXACT]: "EXACT",
  [ANY]: "ANY",
  [LIST]: "LIST",
  [RANGE]: "RANGE",
  [EOS]: "EOS",
};

export const FIELD_TITLES = ["minute", "hour", "day", "month", "weekday"];

export interface ListField {
  /** Where its opcode is in the list. */
  readonly start: number;
  readonly opcode: number;
  readonly numbers: readonly number[];
  /** The part of the time that it is tested against. */
  readonly value: number;
  readonly matches: boolean;
}

export interface ListLine {
  /** Its number in the file. */
  readonly number: number;
  readonly fields: readonly ListField[];
  readonly command: string;
  readonly commandStart: number;
}

/** The five numbers that a line is tested against. */
export function testedValues(tm: Tm): number[] {
  return [tm.tm_min, tm.tm_hour, tm.tm_mday, tm.tm_mon + 1, tm.tm_wday];
}

/** Reads the line that begins at `start`. The daemon's own `cmp` finds and tests each field. */
function readLine({ list, origins }: Table, start: number, tm: Tm): ListLine {
  const scan = { list, cp: start, flag: 0 };
  const fields = testedValues(tm).map((value): ListField => {
    const { cp, flag } = scan;
    cmp(scan, value);
    const numbers = [...list.subarray(cp, scan.cp)].filter((byte) => byte < EXACT);
    return { start: cp, opcode: list[cp] as number, numbers, value, matches: scan.flag === flag };
  });
  const number = origins.get(scan.cp)?.line ?? 0;
  return { number, fields, command: cstring(list, scan.cp), commandStart: scan.cp };
}

/** How many lines lie wholly before the cursor. */
export function linesBefore(table: Table, cp: number): number {
  return [...table.origins.keys()].filter((commandStart) => commandStart < cp).length;
}

/** At most `count` lines, after the first `skipped`. */
export function readLines(table: Table, skipped: number, count: number, tm: Tm): ListLine[] {
  const commandStarts = [...table.origins.keys()];
  return commandStarts.slice(skipped, skipped + count).map((_, index) => {
    // A line starts after the zero byte that ends the command before it.
    const previous = commandStarts[skipped + index - 1];
    const start = previous === undefined ? 0 : table.list.indexOf(0, previous) + 1;
    return readLine(table, start, tm);
  });
}

/** The first `most` numbers of a list, and a count of the others. */
function someNumbers(numbers: readonly number[], most: number): string[] {
  if (numbers.length <= most + 1) return numbers.map(String);
  return [...numbers.slice(0, most).map(String), `+${numbers.length - most}`];
}

/** A field's bytes, with opcodes by name: `LIST 0 30 LIST`. */
export function formatBytes({ opcode, numbers }: ListField, most: number): string {
  const words = [OPCODE_NAMES[opcode], ...someNumbers(numbers, most)];
  if (opcode === LIST) words.push(OPCODE_NAMES[LIST]);
  return words.join(" ");
}

/** What a field's bytes ask of the time: `0 or 30`. */
export function formatMeaning({ opcode, numbers }: ListField, most: number): string {
  if (opcode === ANY) return "any";
  if (opcode === EXACT) return `is ${numbers[0]}`;
  if (opcode === RANGE) return numbers.join(" to ");
  return numbers.length === 2 ? numbers.join(" or ") : someNumbers(numbers, most).join(",");
}
