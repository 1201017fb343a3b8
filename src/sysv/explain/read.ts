import type { Engine, FILE, Os, ParsedLine, Passwd } from "../../shared/unix.ts";
import { minutes_to_skip } from "../next.ts";
import type { Entry } from "../table.ts";

type Parser = (os: Os, file: FILE, pw: Passwd) => { readonly entries: readonly Entry[] };

function describe(entry: Entry): ParsedLine {
  return {
    origin: entry.origin,
    user: entry.pw.pw_name,
    command: entry.command,
    stdin: entry.input,
    env: {},
    reboot: false,
    eitherDay: entry.either_day,
    accepts: (field, value) => entry[field][value] === 1,
    matches: (tm) => minutes_to_skip(entry, tm) === 0,
  };
}

/** Reads a table as the daemon's own parser does. There are no tables with a user column. */
export function reader(parse: Parser): Engine["read"] {
  return (os, file, pw) => (pw ? parse(os, file, pw).entries.map(describe) : []);
}
