import type { Facts } from "../../facts.ts";
import { line, type StyledLine } from "../../text.ts";

/** What stands in for the code of an engine without source: its latest system calls. */
export function ownCallLines(facts: Facts, height: number): StyledLine[] {
  const own = facts.calls
    .filter(({ process, inDaemon }) => inDaemon || process.pid === facts.snapshot.pid)
    .slice(-height);
  if (own.length === 0) return [line(` ${facts.status}`, "dim")];
  return own.map(({ text }, index) =>
    index === own.length - 1 ? line(`▶${text}`, "accent") : line(` ${text}`),
  );
}
