/** Puts the lints, the engines' traps and the engines' own readings of one table together. */

import { describeProblem } from "../analysis/table-problem.ts";
import type { Engine, ParsedLine } from "../engine/engine.ts";
import { type Origin, origins } from "../libc/stdio.ts";
import {
  blemishes,
  isAssignment,
  isComment,
  userColumnLine,
  wordsAfterSchedule,
} from "../scenario/crontab.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { lineKey, type ParsedTable, readTable, type TableVersion } from "../simulation/tables.ts";
import { grouped } from "../words.ts";
import { type Effect, effectsOn, type Finding } from "./findings.ts";
import type { Hit } from "./rules/hit.ts";
import { lintJob } from "./rules/job.ts";
import { lintVariable } from "./rules/variable.ts";

/** What one engine makes of one line. With neither, it does not see the line, or takes it for a variable. */
export interface Take {
  readonly line: ParsedLine | undefined;
  readonly rejected: string | undefined;
  readonly unseen: boolean;
}

export interface CheckedLine {
  readonly origin: Origin;
  readonly takes: readonly (Take & { readonly misread: boolean })[];
}

/** A job to put below a variable line, to see what the variable has become. */
const witness = (system: boolean): string => `0 0 * * * ${system ? "root " : ""}true`;

function takeOf(
  bench: Simulation,
  table: TableVersion,
  whole: ParsedTable,
  origin: Origin,
  finished: boolean,
): Take {
  if (whole.problem?.kind === "unread" || whole.problem?.kind === "ignored")
    return { line: undefined, rejected: undefined, unseen: true };
  const variable = isAssignment(origin.text);
  // One bad line can hide the rest of a table, so each is then read alone.
  const text = variable
    ? `${origin.text}\n${witness(table.name.startsWith("/"))}\n`
    : `${origin.text}\n`;
  const { lines, rejected, problem } =
    variable || whole.problem ? readTable(bench, table.name, text) : whole;
  const key = variable || whole.problem ? lineKey({ ...origin, copy: 0 }) : lineKey(origin);
  const refusal =
    rejected.get(key) ?? (problem?.kind === "hangs" ? "the parser never finishes" : undefined);
  const line = variable ? (refusal ? undefined : [...lines.values()].at(-1)) : lines.get(key);
  const lacksNewline =
    !finished && (whole.problem !== undefined || !whole.lines.has(lineKey(origin)));
  return lacksNewline
    ? { line: undefined, rejected: "no newline at the end", unseen: false }
    : { line, rejected: refusal, unseen: false };
}

function effectOf(hit: Hit, { line, rejected }: Take): Effect | undefined {
  if (line && (rejected ? hit.explainsRejection : hit.misread?.(line))) return "misread";
  if (line) return hit.surprises?.(line) ? "affected" : undefined;
  return rejected && hit.explainsRejection ? "rejected" : undefined;
}

/** What an editor has done to this line. `finished` says that it has its newline. */
function blemishHits({ text }: Origin, finished: boolean): Hit[] {
  return blemishes(finished ? `${text}\n` : text).map(({ rule, column, what, effect, mend }) => ({
    rule,
    column,
    message: `the file has ${what}: ${effect}`,
    mend,
    explainsRejection: true,
    misread: (line) =>
      rule === "crlf" ? JSON.stringify([line.command, line.env]).includes("\\r") : rule === "bom",
  }));
}

function checkLine(
  benches: readonly Simulation[],
  table: TableVersion,
  origin: Origin,
  finished: boolean,
  takes: readonly Take[],
): Finding[] {
  const engines = benches.map(({ engine }) => engine);
  const system = table.name.startsWith("/");
  const place = { table: table.name, line: origin.line };
  const findings: Finding[] = [];
  const explained = new Set<string>();
  const add = (finding: Omit<Finding, "table" | "line">): void => {
    const names = Object.keys(finding.effects);
    for (const name of names) if (finding.effects[name] !== "affected") explained.add(name);
    if (names.length > 0) findings.push({ ...place, ...finding });
  };

  const traps = grouped(
    engines.flatMap((engine, index) => engine.traps.map((trap) => ({ trap, index }))),
    ({ trap }) => trap.rule,
  );
  const variable = isAssignment(origin.text);
  for (const group of variable ? [] : traps) {
    const { rule, message, mend, test } = group[0].trap;
    const sprung = (index: number): Effect | false => {
      const { line, rejected, unseen } = takes[index] as Take;
      return (
        !unseen &&
        group.some((each) => each.index === index) &&
        test(origin.text, line ? [line] : [], system) &&
        (rejected ? "rejected" : "misread")
      );
    };
    add({
      rule,
      column: origin.text.search(/\S/) + 1,
      message,
      mend,
      effects: effectsOn(engines, (_, index) => sprung(index)),
    });
  }
  const bare = origin.text.replace(/^\uFEFF|\r+$/g, "");
  const textual = isComment(bare)
    ? []
    : isAssignment(bare)
      ? lintVariable(origin.text)
      : lintJob(origin.text, system);
  for (const hit of [...blemishHits(origin, finished), ...textual]) {
    const { rule, column, message, mend } = hit;
    // That a feature came later is worth saying only of a rejection that nothing else accounts for.
    const isFallback = hit.explainsRejection && !hit.misread;
    const effects = effectsOn(
      engines,
      ({ name }, index) =>
        !(isFallback && explained.has(name)) && effectOf(hit, takes[index] as Take),
    );
    add({ rule, column, message, mend, effects });
  }
  const rest = takes.flatMap(({ rejected }, index) =>
    rejected && !explained.has(engines[index]?.name ?? "") ? [{ rejected, index }] : [],
  );
  for (const group of grouped(rest, ({ rejected }) => rejected)) {
    const effects = effectsOn(
      engines,
      (_, index) => group.some((each) => each.index === index) && "rejected",
    );
    const mend = /username/.test(group[0].rejected)
      ? "name a user that exists"
      : "keep each field to *, a number, a range, or a list of numbers";
    add({
      rule: "rejected",
      column: 1,
      message: `the parser says "${group[0].rejected}"`,
      mend,
      effects,
    });
  }
  return findings;
}

/** Findings about a table as a whole. */
function checkWhole(
  engines: readonly Engine[],
  table: TableVersion,
  readings: readonly ParsedTable[],
): Finding[] {
  const problems = readings.flatMap(({ problem }, index) => (problem ? [{ problem, index }] : []));
  const findings = grouped(problems, ({ problem }) => describeProblem(problem)).map(
    (group): Finding => {
      const { kind, origin } = group[0].problem;
      const mends = {
        unread: "put these lines in a table that it reads",
        ignored: "rename the file, or mend its owner and mode",
        discarded: "mend that line",
        hangs: "mend that line",
      };
      const effects = effectsOn(
        engines,
        (_, index) =>
          group.some((each) => each.index === index) &&
          (kind === "unread" ? "affected" : "rejected"),
      );
      return {
        rule: `table-${kind}`,
        table: table.name,
        line: origin?.line ?? 1,
        column: 1,
        message: describeProblem(group[0].problem),
        mend: mends[kind],
        effects,
      };
    },
  );
  const named = table.name.startsWith("/") ? undefined : userColumnLine(table.text);
  if (!named) return findings;
  const [user = ""] = wordsAfterSchedule(named.text);
  const column =
    named.text.search(new RegExp(`(?<=[ \\t])${user.replaceAll(".", "\\.")}[ \\t]`)) + 1;
  const message = `this looks like a user column, which a user's own table does not have: "${user}" will be run as the command`;
  const mend =
    "give --system if this is /etc/crontab or a file in /etc/cron.d, and otherwise remove the name";
  return [
    ...findings,
    {
      rule: "user-column-unexpected",
      table: table.name,
      line: named.line,
      column,
      message,
      mend,
      effects: effectsOn(engines, () => "affected"),
    },
  ];
}

export function checkTable(
  benches: readonly Simulation[],
  table: TableVersion,
): { lines: CheckedLine[]; findings: Finding[] } {
  const engines = benches.map(({ engine }) => engine);
  const readings = benches.map((bench) => readTable(bench, table.name, table.text));
  const all = origins(table.name, table.text);
  const checked = all
    .filter(({ text }) => !isComment(text))
    .map((origin) => {
      const finished = origin !== all.at(-1);
      const takes = benches.map((bench, index) =>
        takeOf(bench, table, readings[index] as ParsedTable, origin, finished),
      );
      const findings = checkLine(benches, table, origin, finished, takes);
      const isMisread = (index: number): boolean =>
        findings.some(({ effects }) => effects[engines[index]?.name ?? ""] === "misread");
      return {
        origin,
        takes: takes.map((take, index) => ({ ...take, misread: isMisread(index) })),
        findings,
      };
    });
  return {
    lines: checked.filter(({ origin }) => !isAssignment(origin.text)),
    findings: [
      ...checked.flatMap(({ findings }) => findings),
      ...checkWhole(engines, table, readings),
    ],
  };
}
