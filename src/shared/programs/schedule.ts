/**
 * A schedule says which process takes each turn, as a short word.
 *
 * The letter `a` is pid 100, `b` is 101, and so on. A number repeats a letter: in `a3ba2`, process
 * 100 takes three turns, 101 takes one, and 100 takes two more. After `z` come `Ba`, `Bb` and so
 * on.
 */
import { InputError } from "../errors.ts";
import { FIRST_PID } from "../kernel/process-table.ts";

/** Some turns that one process takes in a row. */
export interface Turns {
  readonly pid: number;
  count: number;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const PART = /([A-Z]{0,3}[a-z])([1-9]\d{0,8})?/g;

function lettersOf(number: number): string {
  const higher = Math.floor(number / LETTERS.length);
  const last = LETTERS.charAt(number % LETTERS.length);
  return higher === 0 ? last : lettersOf(higher).toUpperCase() + last;
}

function numberOf(letters: string): number {
  const digits = [...letters.toLowerCase()].map((letter) => LETTERS.indexOf(letter));
  return digits.reduce((number, digit) => number * LETTERS.length + digit, 0);
}

export function addTurn(schedule: Turns[], pid: number): void {
  const last = schedule.at(-1);
  if (last?.pid === pid) last.count++;
  else schedule.push({ pid, count: 1 });
}

/** The turns of a schedule with the numbers `from <= number < until`. */
export function turnsBetween(schedule: readonly Turns[], from: number, until: number): Turns[] {
  const found: Turns[] = [];
  let start = 0;
  for (const { pid, count } of schedule) {
    const inside = Math.min(start + count, until) - Math.max(start, from);
    if (inside > 0) found.push({ pid, count: inside });
    start += count;
  }
  return found;
}

export function formatSchedule(schedule: readonly Turns[]): string {
  const parts = schedule.map(
    ({ pid, count }) => lettersOf(pid - FIRST_PID) + (count > 1 ? count : ""),
  );
  return parts.join("");
}

export function parseSchedule(word: string): Turns[] {
  if (word.replace(PART, "") !== "") {
    throw new InputError(
      `"${word}" is not a schedule: give a word such as a3ba, as explore prints`,
    );
  }
  return [...word.matchAll(PART)].map(([, letters = "", count = "1"]) => ({
    pid: FIRST_PID + numberOf(letters),
    count: Number(count),
  }));
}

/** The pid for each turn, in order. */
export function* pidsIn(schedule: readonly Turns[]): Generator<number, undefined> {
  for (const { pid, count } of schedule) {
    for (let turn = 0; turn < count; turn++) yield pid;
  }
}
