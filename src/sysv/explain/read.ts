import type { FILE, Os, ParsedLine, Passwd } from "../../shared/unix.ts";
import { minutes_to_skip } from "../next.ts";
import { read_table } from "../table.ts";

/** A table as the daemon's own parser understands it. It has no tables with a user column. */
export function read(os: Os, file: FILE, pw: Passwd | undefined): ParsedLine[] {
  if (!pw) return [];
  return read_table(os, file, pw).entries.map((entry) => ({
    origin: entry.origin,
    user: entry.pw.pw_name,
    command: entry.command,
    stdin: entry.input,
    env: {},
    reboot: false,
    eitherDay: entry.either_day,
    accepts: (field, value) => entry[field][value] === 1,
    matches: (tm) => minutes_to_skip(entry, tm) === 0,
  }));
}
