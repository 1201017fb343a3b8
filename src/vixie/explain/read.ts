import type { Engine, ParsedLine } from "../../shared/unix.ts";
import { DOM_STAR, DOW_STAR, type Entry, matches, WHEN_REBOOT } from "../entry.ts";
import { globals, type Parts } from "../globals.ts";

/** Reads tables with the `load_user` of these parts, and keeps its log quiet. */
export function reader(
  parts: Parts,
  more: (e: Entry) => Partial<ParsedLine> = () => ({}),
): Engine["read"] {
  const cron = globals({ ...parts, log_it: (): void => {} });
  return (os, file, pw) =>
    parts
      .load_user(os, cron, file, pw)
      .toReversed()
      .map((e) => {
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
          ...more(e),
        };
      });
}
