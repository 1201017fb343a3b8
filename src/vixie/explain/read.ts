/** A table as the daemon's own parser understands it. */
import type { Engine, ParsedLine } from "../../shared/unix.ts";
import { DOM_STAR, DOW_STAR, type Entry, matches, WHEN_REBOOT } from "../entry.ts";
import { globals, type Parts } from "../globals.ts";

function describe(parts: Parts, e: Entry): ParsedLine {
  const { cmd, input } = parts.split_command(e.cmd);
  return {
    origin: e.origin,
    user: e.envp.LOGNAME ?? "",
    command: cmd,
    stdin: input,
    env: e.envp,
    reboot: (e.flags & WHEN_REBOOT) !== 0,
    eitherDay: (e.flags & (DOM_STAR | DOW_STAR)) === 0,
    accepts: (field, value) => e[field][value] === 1,
    matches: (tm) => matches(e, tm),
  };
}

/**
 * Reads tables with the `load_user` of these parts. `more` adds what their entries have besides.
 */
export function reader(parts: Parts, more?: (e: Entry) => Partial<ParsedLine>): Engine["read"] {
  const quiet = globals({ ...parts, log_it: (): void => {} });
  return (os, file, pw) => {
    // The daemon keeps a table's entries from the bottom up.
    const entries = parts.load_user(os, quiet, file, pw).toReversed();
    return entries.map((e) => Object.assign(describe(parts, e), more?.(e)));
  };
}
