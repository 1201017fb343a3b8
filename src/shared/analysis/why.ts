/** One line, one minute, every engine: did it run, and if not, why not? */
import type { Engine } from "../engine/engine.ts";
import { InputError, unknown } from "../errors.ts";
import { origins } from "../libc/stdio.ts";
import type { ProgressTask } from "../progress.ts";
import { isAssignment, isComment, jobLines } from "../scenario/crontab.ts";
import type { Plan } from "../scenario/plan.ts";
import { tablesOf } from "../simulation/tables.ts";
import { dayAndTime, formatInstant } from "../words.ts";
import { type Cause, inquire } from "./causes.ts";
import { type Outcome, outcomesOf } from "./differences.ts";
import type { DueMinute, JobRun, MinuteHistory, TableLine } from "./due-minute.ts";
import { RunMatcher } from "./run-matcher.ts";

export interface Question {
  /** A user's name or a system table's path. By default, the scenario's first table. */
  readonly table: string | undefined;
  readonly line: number;
  readonly minute: number;
  /** The line's text, where the table has had several under that number. */
  readonly text?: string;
}

export interface Answer extends Outcome {
  readonly runs: readonly JobRun[];
  /** For a minute that came more than once, each time that it did. */
  readonly passes: readonly { readonly run: JobRun | undefined; readonly cause: Cause }[];
}

export interface Explanation {
  readonly line: TableLine;
  readonly minute: number;
  readonly answers: readonly Answer[];
}

/** The line that had that number in the version of the table nearest to the time asked about. */
function findLine(ledger: RunMatcher, { table, line, minute, text: wanted }: Question): TableLine {
  const { plan } = ledger;
  const tables = tablesOf(plan);
  const names = [...new Set(tables.map(({ name }) => name))];
  const name = table ?? names[0];
  if (name === undefined) throw new InputError("the scenario has no table to ask about");
  if (!names.includes(name)) throw new InputError(unknown("table", name, names));
  const elapsed = (minute - plan.zone.localtime(plan.start).tm_minutes) * 60;
  const versions = tables.filter(
    (each) =>
      each.name === name && (wanted === undefined || each.text.split("\n")[line - 1] === wanted),
  );
  const { text } = versions.findLast(({ after }) => after <= elapsed) ??
    versions[0] ?? { text: "" };
  const origin = origins(name, text)[line - 1];
  if (origin && !isComment(origin.text) && !isAssignment(origin.text))
    return ledger.line(name, origin);
  const jobs = jobLines(name, text).map((job) => job.line);
  throw new InputError(
    `line ${line} is not a job: ${jobs.length > 0 ? `the jobs are on lines ${jobs.slice(0, 20).join(", ")}` : "the table has none"}`,
  );
}

export function* why(
  plan: Plan,
  engines: readonly Engine[],
  question: Question,
): ProgressTask<Explanation> {
  const { minute } = question;
  let asked: DueMinute | undefined;
  const ledger: RunMatcher = new RunMatcher(plan, engines, {
    wants: (each) => each === line,
    passed(_engine, each, pass) {
      if (each === minute) asked = ledger.row(line, minute, pass.elapsed);
    },
  });
  const line: TableLine = findLine(ledger, question);
  if (minute === plan.zone.localtime(plan.start).tm_minutes) asked = ledger.row(line, minute, 0);

  let row: DueMinute | undefined;
  while (!row && !ledger.done) {
    row = ledger.advance().find((each) => each.line === line && each.minute === minute);
    yield ledger.elapsed / plan.duration;
  }
  const settled = row ?? asked;
  if (!settled) {
    const span = `${formatInstant(plan.zone, plan.start)} for ${plan.scenario.duration}`;
    throw new InputError(
      `the clock never comes to ${dayAndTime(minute)} in a run from ${span}: change the time, --start or --for`,
    );
  }
  const answers = outcomesOf(ledger, settled).map((outcome, engine): Answer => {
    const { runs, passes } = settled.histories[engine] as MinuteHistory;
    return {
      ...outcome,
      runs,
      passes: passes.length > 1 ? inquire(ledger, settled, engine).eachPass() : [],
    };
  });
  return { line, minute, answers };
}
