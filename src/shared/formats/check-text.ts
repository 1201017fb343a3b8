/** The report of `check`, as text. The verdict comes first, and then what is to be mended. */

import { RUNS_FORECAST } from "../analysis/forecast/lead-in.ts";
import { grouped } from "../grouped.ts";
import { strftime } from "../libc/strftime.ts";
import type { Report } from "../lint/check.ts";
import { type Interpretation, interpretLine } from "../lint/interpretations.ts";
import { runPartsScripts } from "../lint/run-parts.ts";
import { between, type ProgressTask } from "../progress.ts";
import { clip, line, type StyledLine, span } from "../text/styled-line.ts";
import type { Zone } from "../time/zone.ts";
import { plural } from "../words.ts";
import { addEnvironments } from "./check-environment.ts";
import { addFindings } from "./check-findings.ts";
import { listLabels, Speakers } from "./check-speakers.ts";
import { Page } from "./page.ts";

function describeMeaning({ status, english, never }: Interpretation): StyledLine {
  if (status === "unseen") return [span(never ?? "it does not read this table", "bad")];
  if (status === "read") return [span(english, "good")];
  const label = status === "misread" ? "silently misread" : status;
  return [span(`${label}: `, "bad"), span(english)];
}

function describeNext({ status, next, never }: Interpretation, count: number, zone: Zone): string {
  if (never && status === "read") return `. Next: none, as ${never}`;
  const times = next.slice(0, count).map((time) => strftime("%a %F %R", zone.localtime(time)));
  return times.length > 0 ? `. Next: ${times.join(", ")}` : "";
}

function* addLines(page: Page, report: Report, speakers: Speakers): ProgressTask<void> {
  // Someone who names engines is comparing them, and one run may not show how they differ.
  const runsShown = speakers.areNamed ? RUNS_FORECAST : 1;
  const total = report.tables.reduce((sum, { lines }) => sum + lines.length, 0);
  if (total > 0) page.blank();
  let added = 0;
  for (const table of report.tables) {
    const prefix = report.tables.length > 1 ? `${table.name}:` : "";
    for (const checked of table.lines) {
      const { line, text } = checked.origin;
      const number = `${prefix}${line}`.padEnd(2);
      page.add(clip([span(`${number}  `, "dim"), span(text, "strong")], page.width));

      const opinions = interpretLine(report, table.name, checked).flatMap((interpretation) => {
        const nextWords = describeNext(interpretation, runsShown, report.plan.zone);
        const words = [...describeMeaning(interpretation), span(nextWords, "dim")];
        const key = JSON.stringify(words);
        return speakers.among(interpretation.engines).map((engine) => ({ engine, words, key }));
      });
      for (const group of grouped(opinions, ({ key }) => key)) {
        const who = speakers.prefix(group.map(({ engine }) => engine));
        page.paragraph([span(`    ${who}`), ...group[0].words], 6);
      }
      added++;
      yield added / total;
    }
  }
}

/** One input, checked. */
export interface CheckedInput {
  readonly name: string;
  readonly isCrontab: boolean;
  /** The command that checks it again, where there is a shell to take it. */
  readonly command: string | undefined;
  readonly areEnginesNamed: boolean;
  readonly report: Report;
  readonly onceMended: Report | undefined;
}

/** What crontab(1) says, for each group of speakers that agree. Only a user's table goes there. */
function installationsOf(
  { prospects, tables }: Report,
  speakers: Speakers,
): { installs: boolean; sentence: string }[] {
  if (tables.every(({ name }) => name.startsWith("/"))) return [];
  const attempts = prospects.filter(({ engine }) => engine.crontab && speakers.includes(engine));
  return grouped(attempts, ({ installation }) => installation.message).map((group) => {
    const { installs, message } = group[0].installation;
    const who = listLabels(group.map(({ engine }) => engine));
    const result = installs ? "installs it" : `refuses it: ${message}`;
    return { installs, sentence: `crontab(1) of ${who}: ${result}` };
  });
}

/** `is fine`, or `has 1 error and 2 warnings`. */
function verdictOf(report: Report, speakers: Speakers): StyledLine {
  const shown = report.findings.filter((finding) => speakers.touchedBy(finding).length > 0);
  const errors = shown.filter(({ severity }) => severity === "error").length;
  const warnings = plural(shown.length - errors, "warning");
  if (errors > 0) {
    const andWarnings = shown.length > errors ? ` and ${warnings}` : "";
    return line(`has ${plural(errors, "error")}${andWarnings}`, "bad");
  }
  if (shown.length > 0) return line(`has ${warnings}`, "keyword");
  const isRefused = installationsOf(report, speakers).some(({ installs }) => !installs);
  if (isRefused) return line("cannot be installed", "bad");
  const hasJobs = report.tables.some(({ lines }) => lines.length > 0);
  return hasJobs ? line("is fine", "good") : line("has no jobs", "keyword");
}

/** All that the engines which do not speak have found, in one line. */
function addHistory(page: Page, { findings }: Report, speakers: Speakers): void {
  const unshown = findings.filter((finding) => speakers.touchedBy(finding).length === 0);
  if (unshown.length === 0) return;
  const notes = plural(unshown.length, "note");
  page.add(line(`Not shown: ${notes} on historical crons (-e all shows them).`, "dim"));
}

function addOnceMended(page: Page, mended: Report, speakers: Speakers): void {
  const verdict = [span("Once the file is mended, it "), ...verdictOf(mended, speakers), span(".")];
  page.blank().add(verdict);
  for (const { sentence } of installationsOf(mended, speakers)) page.paragraph(sentence, 4);
}

export function* reportPage(input: CheckedInput, width: number): ProgressTask<Page> {
  const { name, report, onceMended } = input;
  const speakers = new Speakers(report, input.areEnginesNamed);
  const crontabPath = input.isCrontab ? name : undefined;
  const under = span(` under ${listLabels(speakers.engines)}.`);
  const page = new Page(width).add([
    span(`${name} `, "strong"),
    ...verdictOf(report, speakers),
    under,
  ]);

  addFindings(page, report, speakers, crontabPath);
  const refusals = installationsOf(report, speakers).filter(({ installs }) => !installs);
  if (refusals.length > 0) page.blank();
  for (const { sentence } of refusals) page.paragraph(sentence, 4);

  // What the lines of a damaged file mean is of less use than what they will mean.
  const usable = onceMended ?? report;
  if (onceMended) {
    addOnceMended(page, onceMended, speakers);
    const said = new Set(report.findings.map(({ line, rule }) => `${line} ${rule}`));
    const findings = onceMended.findings.filter(({ line, rule }) => !said.has(`${line} ${rule}`));
    addFindings(page, { ...onceMended, findings }, speakers, crontabPath);
  }
  yield* between(0, 1 / 2, addLines(page, usable, speakers));
  // A script for run-parts is given the variables of the machine's own table, which are not known.
  const isScript = input.isCrontab && runPartsScripts(report.plan).length > 0;
  if (!isScript) yield* between(1 / 2, 1, addEnvironments(page, usable, speakers));
  addHistory(page.blank(), usable, speakers);
  return page.command(input.command);
}
