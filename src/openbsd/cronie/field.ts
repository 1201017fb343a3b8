/** What changed, and why: nothing in a field is skipped or guessed any more, and ~ picks at random. */
import { atoi, EOF, type FILE, isblank, type Os } from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { type Field, set_range } from "../../vixie/field.ts";
import { note_star } from "../entry.ts";

/** The C is a machine of ten states. It accepts the same ranges as these three expressions. */
const STEPPED = /^(?:\*|([a-z\d]+)-([a-z\d]+))(?:\/(\d+))?$/i;
const SINGLE = /^[a-z\d]+$/i;
const RANDOM = /^([a-z\d]*)~([a-z\d]*)$/i;

/** Sets a field's bits, and moves to the start of the next field. False if any part of it is bad. */
export function get_list(os: Os, e: Entry, field: Field, file: FILE): boolean {
  note_star(e, field, file);
  const ranges = file.until(" \t\n").split(",");
  file.span(isblank);
  // The draw is made once, when the table is read. The job then keeps that minute.
  const draw = (): number => os.random(`${e.origin.text} ${e.origin.copy} ${field.name}`);
  return ranges.every((text) => get_range(e[field.name], field, text, draw));
}

/** Sets the bits of one range. */
function get_range(bits: Uint8Array, field: Field, text: string, draw: () => number): boolean {
  const [, first, last, step = "1"] = STEPPED.exec(text) ?? RANDOM.exec(text) ?? ["", text, text];
  let low = first ? get_number(field, first) : field.low;
  let high = last ? get_number(field, last) : field.high;
  if (![STEPPED, SINGLE, RANDOM].some((form) => form.test(text))) return false;
  if (Number.isNaN(low + high) || atoi(step) === 0) return false;

  if (text.includes("~")) {
    if (low > high) return false;
    low = high = low + Math.floor(draw() * (high - low + 1));
  }
  // A range that runs backwards is still accepted, and still empty.
  return set_range(bits, field, low, high, atoi(step), ",") !== EOF;
}

/** A number, or one of the field's names in any case. Anything else is NaN. */
function get_number(field: Field, word: string): number {
  if (/^\d+$/.test(word)) return atoi(word);
  const index = field.names.findIndex((name) => name.toLowerCase() === word.toLowerCase());
  return index < 0 ? Number.NaN : index + field.low;
}
