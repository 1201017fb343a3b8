import { basename, dirname, resolve } from "node:path";
import { describeSchedule } from "../engine/english.ts";
import { nextRuns } from "../engine/next-runs.ts";
import { scheduleKey } from "../engine/schedule.ts";
import { grouped } from "../grouped.ts";
import { strftime } from "../libc/strftime.ts";
import { check as checkTables, type Report } from "../lint/check.ts";
import type { Effect } from "../lint/findings.ts";
import type { CheckedLine } from "../lint/table.ts";
import { clip, line, span } from "../ui/text.ts";
import { formatInstant, plural } from "../words.ts";
import type { Command } from "./context.ts";
import { byEngine } from "./formats/json.ts";
import { commandLine, loadInput } from "./input.ts";
import { toJson, withProgress, write } from "./output.ts";
import { Page } from "./page.ts";

const RUNS_SHOWN = 3;
const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  rejected: "rejected by",
  misread: "misread by",
  affected: "affects",
};

interface Reading {
  readonly engines: string[];
  readonly status: "read" | "misread" | "rejected" | "unseen";
  readonly english: string;
  readonly next: readonly number[];
}

/** How the engines read a line, with equal readings together. */
function readingsOf(
  { engines, plan }: Report,
  { origin, readings }: CheckedLine,
  nextByKey: Map<string, number[]>,
): Reading[] {
  const each = readings.map(({ line: job, rejected, unseen, misread }, index) => {
    const status: Reading["status"] = job
      ? misread
        ? "misread"
        : "read"
      : unseen
        ? "unseen"
        : rejected
          ? "rejected"
          : "misread";
    const command = job?.command.trim() ?? "";
    const isMangled =
      misread && (!origin.text.trimEnd().endsWith(command) || /^[\d*?]/.test(command));
    const english = job
      ? describeSchedule(job) + (isMangled ? `, with the command "${command.slice(0, 60)}"` : "")
      : unseen
        ? ""
        : (rejected ?? "it is not taken for a job");
    return { name: engines[index]?.name ?? "", job, status, english };
  });
  return grouped(each, ({ status, english }) => status + english).map((group) => {
    const [{ job, status, english }] = group;
    const key = job ? scheduleKey(job) : "";
    if (!nextByKey.has(key))
      nextByKey.set(key, job ? nextRuns(job, plan.zone, plan.start, RUNS_SHOWN) : []);
    return {
      engines: group.map(({ name }) => name),
      status,
      english,
      next: nextByKey.get(key) ?? [],
    };
  });
}

function addLines(
  page: Page,
  report: Report,
  everyone: (names: readonly string[]) => string,
): void {
  const nextByKey = new Map<string, number[]>();
  for (const table of report.tables) {
    for (const checked of table.lines) {
      page.add([
        [],
        clip(
          [
            span(
              `${report.tables.length > 1 ? `${table.name}:` : ""}${checked.origin.line}  `,
              "dim",
            ),
            span(checked.origin.text, "strong"),
          ],
          page.width,
        ),
      ]);
      const readings = readingsOf(report, checked, nextByKey).filter(
        ({ status }) => status !== "unseen",
      );
      for (const [index, { engines, status, english, next }] of readings.entries()) {
        page.say(
          [
            span(`   ${everyone(engines)}: `),
            span(
              status === "read" ? "" : `${status === "misread" ? "silently misread" : status}: `,
              "bad",
            ),
            span(english, status === "read" ? "good" : "plain"),
          ],
          7,
        );
        const times = next.map((time) => strftime("%a %F %R", report.plan.zone.localtime(time)));
        if (times.length > 0 && next.join() !== readings[index - 1]?.next.join())
          page.add([line(`       next: ${times.join(", ")}`, "dim")]);
      }
    }
  }
}

function addFindings(
  page: Page,
  report: Report,
  fileOf: (table: string) => string,
  everyone: (names: readonly string[]) => string,
): void {
  if (report.findings.length > 0) page.heading("Findings");
  const isSame = ({ rule, message, effects, severity }: Report["findings"][number]): string =>
    JSON.stringify([rule, message, effects, severity]);
  // Warnings that differ only in their line are said once. An error always has its own entry.
  for (const [first, ...others] of grouped(report.findings, (each) =>
    each.severity === "error" ? JSON.stringify(each) : each.table + isSame(each),
  )) {
    const { table, line: number, column, severity, message, mend, rule, effects } = first;
    const byEffect = grouped(Object.entries(effects), ([, effect]) => effect).map(
      (group) => `${EFFECT_WORDS[group[0][1]]} ${everyone(group.map(([name]) => name))}`,
    );
    page.say(
      [
        span(`${fileOf(table)}:${number}:${column}: `, "strong"),
        span(severity, severity === "error" ? "bad" : "keyword"),
        span(`: ${message} `),
        span(`[${rule}]`, "dim"),
      ],
      4,
    );
    page.say(
      `    ${byEffect.join("; ")}. Mend: ${mend}.${others.length > 0 ? ` Also at ${others.map((each) => `${each.line}:${each.column}`).join(", ")}.` : ""}`,
      4,
    );
  }
}

function reportJson(report: Report): object {
  const nextByKey = new Map<string, number[]>();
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
        readings: readingsOf(report, checked, nextByKey).map((reading) => ({
          ...reading,
          next: reading.next.map((time) => formatInstant(report.plan.zone, time)),
        })),
      })),
    ),
  };
}

export const check: Command = async (context, options) => {
  const input = await loadInput(context, options, { everyEngine: true, checks: true });
  const path = resolve(options.input ?? "");
  const dropInName =
    options.system && basename(dirname(path)) === "cron.d" ? basename(path) : undefined;
  const report = withProgress(
    checkTables(input.plan, input.engines, {
      known: context.engines,
      named: options.engine !== undefined,
      mended: input.mended,
      dropInName,
    }),
  );
  const errors = report.findings.filter(({ severity }) => severity === "error").length;
  if (options.format === "json") {
    await write(`${toJson(reportJson(report), 2)}\n`);
    return errors > 0 ? 1 : 0;
  }

  const everyone = (names: readonly string[]): string =>
    names.length === report.engines.length && names.length > 2 ? "all engines" : names.join(", ");
  // Naming the engines changes what counts as an error, so the command is repeated as it was given.
  const page = new Page().add([
    line(
      `# ${options.engine === undefined ? `cronology check ${input.settings}` : commandLine("check", input, options)}`,
      "dim",
    ),
  ]);
  addLines(page, report, everyone);
  addFindings(page, report, (table) => (input.isCrontab ? (options.input ?? "") : table), everyone);
  const verdicts = report.engines.flatMap(({ name, crontab }, index) =>
    crontab ? { name, ...report.installations[index] } : [],
  );
  if (verdicts.length > 0 && report.tables.some(({ name }) => !name.startsWith("/"))) {
    page.heading("crontab(1)");
    for (const group of grouped(verdicts, ({ message }) => message ?? ""))
      page.say(
        `${group.map(({ name }) => name).join(", ")}: ${group[0].installs ? "installs it" : `refuses it: ${group[0].message}`}`,
        4,
      );
  }
  await page
    .add([
      [],
      line(
        `${plural(errors, "error")}, ${plural(report.findings.length - errors, "warning")}`,
        errors > 0 ? "bad" : "strong",
      ),
    ])
    .print();
  return errors > 0 ? 1 : 0;
};
