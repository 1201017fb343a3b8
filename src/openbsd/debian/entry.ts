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
import {
  accept,
  type Field,
  get_number,
  get_ranges,
  MINUTE,
  type Range,
} from "../../vixie/field.ts";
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
  // 3.0pl1 also sets USER, for the sake of BSD. Debian does not.
  set_owner(e, owner, envp, "/usr/bin:/bin");

  // A command that does not fit is refused, not cut short.
  e.cmd = file.until("\n");
  if (file.getc() === EOF) return "bad command";
  if (strlen(e.cmd) >= 999) return "command too long";
  return e;
}

/** Sets a field's bits. Junk after a range is still skipped, so `3#1` still means 3. */
export function get_list(_os: Os, e: Entry, field: Field, file: FILE): boolean {
  note_star(e, field, file);
  return get_ranges(e[field.name], field, file, get_range);
}

/** Vixie's grammar. Now a number needs digits, and a step needs a range and must not be 0. */
function get_range(field: Field, file: FILE): Range | undefined {
  if (accept(file, "*")) return get_step(field.low, field.high, file);

  const from = get_value(field, file);
  if (from === undefined) return undefined;
  if (!accept(file, "-")) {
    // `5/10` used to mean 5.
    return accept(file, "/") ? undefined : { from, to: from, step: 1 };
  }
  // Both ends are checked, but not their order. A range that runs backwards is still empty.
  const to = get_value(field, file);
  if (to === undefined) return undefined;
  return get_step(from, to, file);
}

/** Reads the step of a range, if it has one. */
function get_step(from: number, to: number, file: FILE): Range | undefined {
  if (!accept(file, "/")) return { from, to, step: 1 };
  // A step is read as a minute is, since that field has no names.
  const step = get_number(MINUTE, file);
  if (step === undefined || step <= 0) return undefined;
  return { from, to, step };
}

/** A number or a name, which must be there and must lie within the field. */
function get_value(field: Field, file: FILE): number | undefined {
  if (!isalnum(file.peek())) return undefined;
  const value = get_number(field, file);
  if (value === undefined || value < field.low || value > field.high) return undefined;
  return value;
}
