/** What changed, and why: nothing in a field is skipped or guessed, and ~ picks at random. */
import { atoi, type FILE, isblank, type Os } from "../../shared/unix.ts";
import { type Field, type Range, set_range, value_of_name } from "../../vixie/field.ts";
import { note_star } from "../entry.ts";
import type { CronieEntry } from "./entry.ts";

// The C is a machine of ten states. It accepts the same ranges as these three expressions.

/** `5`, or `mon`. */
const SINGLE = /^[a-z\d]+$/i;
/** A star or `1-5`, with a step or without. */
const STEPPED = /^(?:\*|(?<first>[a-z\d]+)-(?<last>[a-z\d]+))(?:\/(?<step>\d+))?$/i;
/** `10~20`. Either end may be left out. */
const RANDOM = /^(?<first>[a-z\d]+)?~(?<last>[a-z\d]+)?$/i;

/**
 * Sets a field's bits, and moves to the start of the next field. False if any part of it is bad.
 */
export function get_list(os: Os, e: CronieEntry, field: Field, file: FILE): boolean {
  note_star(e, field, file);
  const items = file.until(" \t\n").split(",");
  file.span(isblank);

  for (const text of items) {
    const range = text.includes("~") ? draw_value(os, e, field, text) : get_range(field, text);
    // A range that runs backwards is still accepted, and still empty.
    if (!range || !set_range(e[field.name], field, range)) return false;
  }
  return true;
}

/** Parses one value, or one range with its step. */
function get_range(field: Field, text: string): Range | undefined {
  if (SINGLE.test(text)) return between(field, text, text);

  const parts = STEPPED.exec(text)?.groups;
  if (!parts) return undefined;
  const range = between(field, parts.first, parts.last);
  const step = atoi(parts.step ?? "1");
  if (!range || step === 0) return undefined;
  return { ...range, step };
}

/** Parses a range with a ~, and picks one of its values. */
function draw_value(os: Os, e: CronieEntry, field: Field, text: string): Range | undefined {
  const parts = RANDOM.exec(text)?.groups;
  const range = parts && between(field, parts.first, parts.last);
  if (!range || range.from > range.to) return undefined;
  if (range.from < range.to) e.is_random = true;

  // Each reading of the table draws afresh. So an edit to any line, or a restart, moves the job,
  // and it may then run twice in one hour or not at all. The time is in the key for that reason.
  const fraction = os.random(`${os.time()} ${e.origin.text} ${e.origin.copy} ${field.name}`);
  const value = range.from + Math.floor(fraction * (range.to - range.from + 1));
  return { from: value, to: value, step: 1 };
}

/** The values between two words. An end that is left out is the end of the field. */
function between(field: Field, first?: string, last?: string): Range | undefined {
  const from = first === undefined ? field.low : get_number(field, first);
  const to = last === undefined ? field.high : get_number(field, last);
  if (from === undefined || to === undefined) return undefined;
  return { from, to, step: 1 };
}

/** A number, or one of the field's names. */
function get_number(field: Field, word: string): number | undefined {
  return /^\d+$/.test(word) ? atoi(word) : value_of_name(field, word);
}
