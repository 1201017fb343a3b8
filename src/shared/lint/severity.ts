/** Decides which findings are errors, and so make `check` fail. */
import type { Engine } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import { enginesBrokenBy, type Finding } from "./findings.ts";

/** If the user named the engines, whatever one of them rejects or misreads is an error. */
export function errorsForAny(findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => enginesBrokenBy(finding).length > 0);
}

/**
 * If the user named no engine, a line is in error only when every engine in use today rejects or
 * misreads it. They may do so for different reasons, and then each of those findings is an error.
 */
export function errorsForAllCurrent(
  findings: readonly Finding[],
  engines: readonly Engine[],
): Finding[] {
  const current = engines.filter((engine) => engine.current).map(({ name }) => name);
  const breakingCurrent = findings.filter((finding) =>
    enginesBrokenBy(finding).some((name) => current.includes(name)),
  );
  const byLine = grouped(breakingCurrent, ({ table, line }) => `${line} ${table}`);
  return byLine.flatMap((onOneLine) => {
    const broken = new Set(onOneLine.flatMap(enginesBrokenBy));
    return current.every((name) => broken.has(name)) ? onOneLine : [];
  });
}
