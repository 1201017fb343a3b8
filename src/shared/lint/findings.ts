import type { Engine } from "../engine/engine.ts";

/** What a finding comes to under one engine. Only the first two can make it an error. */
export type Effect = "rejected" | "misread" | "affected";

export interface Finding {
  readonly rule: string;
  readonly table: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly mend: string;
  readonly effects: Readonly<Record<string, Effect>>;
}

/** The effects on those engines for which `effect` gives one. */
export function effectsOn(
  engines: readonly Engine[],
  effect: (engine: Engine, index: number) => Effect | false | undefined,
): Record<string, Effect> {
  return Object.fromEntries(
    engines
      .map((engine, index) => [engine.name, effect(engine, index)])
      .filter(([, found]) => found),
  );
}

/**
 * Picks out the errors: the findings on a line that is rejected or misread by an engine that the user named or, if
 * none was named, by every engine that is in use today.
 */
export function errorsAmong(
  findings: readonly Finding[],
  engines: readonly Engine[],
  named: boolean,
): Set<Finding> {
  const judges = engines.filter((engine) => named || engine.current).map(({ name }) => name);
  const harmed = (finding: Finding): string[] =>
    judges.filter((name) => ["rejected", "misread"].includes(finding.effects[name] ?? ""));
  const byLine = new Map<string, Set<string>>();
  const keyOf = ({ table, line }: Finding): string => `${line} ${table}`;
  for (const finding of findings)
    byLine.set(
      keyOf(finding),
      new Set([...(byLine.get(keyOf(finding)) ?? []), ...harmed(finding)]),
    );
  return new Set(
    findings.filter(
      (finding) =>
        harmed(finding).length > 0 && (named || byLine.get(keyOf(finding))?.size === judges.length),
    ),
  );
}
