/** What changed, and why: what 3.0pl1 silently misread is now, for the most part, an error. */
import {
  type Environment,
  EOF,
  type FILE,
  isalnum,
  isblank,
  type Os,
  type Passwd,
  strlen,
} from "../../shared/unix.ts";
import {
  type Entry,
  get_fields,
  get_user,
  get_word,
  new_entry,
  set_owner,
  skip_line,
} from "../../vixie/entry.ts";
import { type Field, get_number, get_ranges, MINUTE, set_range } from "../../vixie/field.ts";
import type { Cron } from "../../vixie/globals.ts";
import { note_star } from "../entry.ts";

/** Parses a job line, or says what is wrong with it. */
export function load_entry(
  os: Os,
  cron: Cron,
  file: FILE,
  pw: Passwd | undefined,
  envp: Environment,
): Entry | string {
  const e = new_entry(file.origin());
  const error = file.peek() === "@" ? get_word(cron, e, file) : get_fields(os, cron, e, file);
  if (error) return error;
  // With this blank skipped, @ words work in the system table.
  file.span(isblank);
  // A star here is a sixth time field, from some other cron.
  if (pw && file.peek() === "*") return skip_line(file, "bad command");

  const owner = pw ?? get_user(os, file);
  if (typeof owner === "string") return owner;
  // USER is a BSD name, and is not set.
  set_owner(e, owner, envp, "/usr/bin:/bin");

  // A command that does not fit is refused, not cut short.
  e.cmd = file.until("\n");
  if (file.getc() === EOF) return "bad command";
  return strlen(e.cmd) >= 999 ? "command too long" : e;
}

/** Sets a field's bits. Junk after a range is still skipped, so `3#1` still means 3. */
export function get_list(_os: Os, e: Entry, field: Field, file: FILE): boolean {
  note_star(e, field, file);
  return get_ranges(e[field.name], field, file, get_range);
}

/** Vixie's grammar. Now a number needs digits, and a step needs a range and must not be 0. */
function get_range(bits: Uint8Array, field: Field, file: FILE): string {
  const after = (ch: string): boolean => file.peek() === ch && file.getc() === ch;
  const number = (kind: Field): number =>
    isalnum(file.peek()) ? (get_number(kind, file) ?? -1) : -1;

  const star = after("*");
  const num1 = star ? field.low : number(field);
  const range = star || after("-");
  const num2 = star ? field.high : range ? number(field) : num1;
  // `5/10` used to mean 5.
  const num3 = !after("/") ? 1 : range ? number(MINUTE) : -1;

  // Both ends are checked, but not their order. A range that runs backwards is still empty.
  if (num3 <= 0 || Math.min(num1, num2) < field.low || Math.max(num1, num2) > field.high)
    return EOF;
  return set_range(bits, field, num1, num2, num3, file.getc());
}
