/** The report of `check`, as text. */

import { grouped } from "../../grouped.ts";
import { strftime } from "../../libc/strftime.ts";
import type { Report } from "../../lint/check.ts";
import type { Effect } from "../../lint/findings.ts";
import { type Interpretation, lineInterpreter } from "../../lint/interpretations.ts";
import { clip, line, type StyledLine, span } from "../../ui/text.ts";
import { plural } from "../../words.ts";
import { Page } from "./page.ts";

type ReportedFinding = Report["findings"][number];

const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  rejected: "rejected by",
  misread: "misread by",
  affected: "affects",
};

function nameEngines(names: readonly string[], report: Report): string {
  const areAll = names.length === report.engines.length;
  return areAll && names.length > 2 ? "all engines" : names.join(", ");
}

function describeInterpretation({ status, english, never }: Interpretation): StyledLine {
  if (status === "unseen") return line(never ?? "", "bad");
  if (status === "read") return line(english, "good");
  const label = status === "misread" ? "silently misread" : status;
  return [span(`${label}: `, "bad"), span(english)];
}

function addInterpretations(page: Page, report: Report, all: readonly Interpretation[]): void {
  let previousRuns = "";
  for (const interpretation of all) {
    const { engines, next, never } = interpretation;
    if (interpretation.status === "unseen" && !never) continue;
    const names = span(`   ${nameEngines(engines, report)}: `);
    page.paragraph([names, ...describeInterpretation(interpretation)], 7);

    if (never && interpretation.status === "read")
      page.paragraph(`       next: none, as ${never}`, 7);
    const runs = next.join();
    if (next.length > 0 && runs !== previousRuns) {
      const times = next.map((time) => strftime("%a %F %R", report.plan.zone.localtime(time)));
      page.add(line(`       next: ${times.join(", ")}`, "dim"));
    }
    previousRuns = runs;
  }
}

function addLines(page: Page, report: Report): void {
  const interpret = lineInterpreter(report);
  for (const table of report.tables) {
    const prefix = report.tables.length > 1 ? `${table.name}:` : "";
    for (const checked of table.lines) {
      const { origin } = checked;
      const title = [span(`${prefix}${origin.line}  `, "dim"), span(origin.text, "strong")];
      page.blank().add(clip(title, page.width));
      addInterpretations(page, report, interpret(table.name, checked));
    }
  }
}

/** Warnings that differ only in their place are said once. Each error is said by itself. */
function groupingKey(finding: ReportedFinding): string {
  if (finding.severity === "error") return JSON.stringify(finding);
  return JSON.stringify([finding.table, finding.rule, finding.message, finding.effects]);
}

/** `rejected by first, second; affects third`. */
function describeEffects({ effects }: ReportedFinding, report: Report): string {
  const perEngine = Object.entries(effects).map(([engine, effect]) => ({ engine, effect }));
  const parts = grouped(perEngine, ({ effect }) => effect).map((group) => {
    const names = group.map(({ engine }) => engine);
    return `${EFFECT_WORDS[group[0].effect]} ${nameEngines(names, report)}`;
  });
  return parts.join("; ");
}

function placeOf(finding: ReportedFinding): string {
  return `${finding.line}:${finding.column}`;
}

function addFindings(page: Page, report: Report, crontabPath: string | undefined): void {
  if (report.findings.length > 0) page.heading("Findings");
  for (const [finding, ...repeats] of grouped(report.findings, groupingKey)) {
    const { table, severity, message, mend, rule } = finding;
    const headline = [
      span(`${crontabPath ?? table}:${placeOf(finding)}: `, "strong"),
      span(severity, severity === "error" ? "bad" : "keyword"),
      span(`: ${message} `),
      span(`[${rule}]`, "dim"),
    ];
    const elsewhere = repeats.length > 0 ? ` Also at ${repeats.map(placeOf).join(", ")}.` : "";
    page.paragraph(headline, 4);
    page.paragraph(`    ${describeEffects(finding, report)}. Mend: ${mend}.${elsewhere}`, 4);
  }
}

/** Whether each engine's crontab(1) would install the table. Only a user's table goes that way. */
function addInstallations(page: Page, { engines, installations, tables }: Report): void {
  const hasUserTable = tables.some(({ name }) => !name.startsWith("/"));
  const attempts = engines.flatMap(({ name, crontab }, index) =>
    crontab ? [{ name, ...installations[index] }] : [],
  );
  if (!hasUserTable || attempts.length === 0) return;

  page.heading("crontab(1)");
  for (const group of grouped(attempts, ({ message }) => message ?? "")) {
    const [{ installs, message }] = group;
    const names = group.map(({ name }) => name).join(", ");
    const result = installs ? "installs it" : `refuses it: ${message}`;
    page.paragraph(`${names}: ${result}`, 4);
  }
}

function addTotals(page: Page, { findings }: Report): void {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const totals = `${plural(errors, "error")}, ${plural(findings.length - errors, "warning")}`;
  page.blank().add(line(totals, errors > 0 ? "bad" : "strong"));
}

function addReport(page: Page, report: Report, crontabPath: string | undefined): void {
  addLines(page, report);
  addFindings(page, report, crontabPath);
  addInstallations(page, report);
  addTotals(page, report);
}

/** Findings are placed in the file `crontabPath` or, for a scenario, in their tables. */
export function reportPage(
  command: string,
  report: Report,
  crontabPath: string | undefined,
  onceMended: Report | undefined,
): Page {
  const page = new Page().command(command);
  addReport(page, report, crontabPath);
  if (onceMended) addReport(page.heading("Once the file is mended"), onceMended, crontabPath);
  return page;
}
