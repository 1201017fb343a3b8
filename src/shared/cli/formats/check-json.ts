import { byEngine } from "../../analysis/json.ts";
import type { Report } from "../../lint/check.ts";
import { formatInstant } from "../../words.ts";
import { type Interpretation, lineInterpreter } from "./interpretations.ts";

export function reportJson(report: Report): object {
  const interpret = lineInterpreter(report);
  const interpretationJson = (interpretation: Interpretation): object => ({
    ...interpretation,
    next: interpretation.next.map((time) => formatInstant(report.plan.zone, time)),
  });
  return {
    engines: byEngine(report.engines, report.installations),
    findings: report.findings.map((finding) => ({
      ...finding,
      engines: Object.keys(finding.effects),
    })),
    lines: report.tables.flatMap(({ name, lines }) =>
      lines.map((checked) => ({
        table: name,
        line: checked.origin.line,
        text: checked.origin.text,
        readings: interpret(name, checked).map(interpretationJson),
      })),
    ),
  };
}
