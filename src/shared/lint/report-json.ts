/** A report as plain data: what `check --format json` prints, and what the library returns. */
import { formatInstant } from "../words.ts";
import type { GradedFinding, Report } from "./check.ts";
import type { Installation } from "./install.ts";
import { type Interpretation, interpretLine } from "./interpretations.ts";

export interface CheckFinding extends GradedFinding {
  /** The names of the engines that it touches, which are the keys of `effects`. */
  readonly engines: readonly string[];
}

/** What one or more engines make of a line. */
export interface CheckReading extends Omit<Interpretation, "next"> {
  /** The times of its next runs, as `2025-03-30T03:00:00+02:00`. */
  readonly next: readonly string[];
}

export interface CheckLine {
  /** The name of the table's owner, or the table's path if it has a user column. */
  readonly table: string;
  readonly line: number;
  readonly text: string;
  readonly readings: readonly CheckReading[];
}

export interface CheckResult {
  /** What each engine's crontab(1) says, by the engine's name. */
  readonly engines: Readonly<Record<string, Installation | undefined>>;
  readonly findings: readonly CheckFinding[];
  /** The job lines only. */
  readonly lines: readonly CheckLine[];
  /** For a file that an editor has damaged: the result once that is mended. */
  readonly mended?: CheckResult;
}

function linesJson(report: Report): CheckLine[] {
  const readingJson = (interpretation: Interpretation): CheckReading => ({
    ...interpretation,
    next: interpretation.next.map((time) => formatInstant(report.plan.zone, time)),
  });
  return report.tables.flatMap(({ name, lines }) =>
    lines.map((checked) => ({
      table: name,
      line: checked.origin.line,
      text: checked.origin.text,
      readings: interpretLine(report, name, checked).map(readingJson),
    })),
  );
}

export function reportJson(report: Report, onceMended?: Report): CheckResult {
  const { prospects, findings } = report;
  const result = {
    engines: Object.fromEntries(prospects.map((each) => [each.engine.name, each.installation])),
    findings: findings.map((finding) => ({ ...finding, engines: Object.keys(finding.effects) })),
    lines: linesJson(report),
  };
  return onceMended ? { ...result, mended: reportJson(onceMended) } : result;
}
