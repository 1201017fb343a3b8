/** One line, one minute, every engine: did it run, and if not, why not? */
import type { Engine } from "../engine/engine.ts";
import { InputError, unknown } from "../errors.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { jobLines } from "../scenario/table-text.ts";
import { type TableVersion, tablesOf } from "../simulation/tables.ts";
import { dayAndTime, formatInstant } from "../words.ts";
import { Evidence } from "./causes/evidence.ts";
import { type ExplainedPass, explainEachPass } from "./causes/find-cause.ts";
import { type Outcome, outcomesOf } from "./differences.ts";
import type { DueMinute, JobRun, TableLine } from "./due-minute.ts";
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
  readonly passes: readonly ExplainedPass[];
}

export interface Explanation {
  readonly line: TableLine;
  readonly minute: number;
  readonly answers: readonly Answer[];
}

const LINES_SUGGESTED = 20;

/** The version of the table that is nearest to the time asked about. */
function findTable(plan: Plan, question: Question): TableVersion {
  const tables = tablesOf(plan);
  const names = [...new Set(tables.map(({ name }) => name))];
  const name = question.table ?? names[0];
  if (name === undefined) throw new InputError("the scenario has no table to ask about");
  if (!names.includes(name)) throw new InputError(unknown("table", name, names));

  const hasTheLine = ({ text }: TableVersion): boolean =>
    question.text === undefined || text.split("\n")[question.line - 1] === question.text;
  const versions = tables.filter((table) => table.name === name && hasTheLine(table));
  const elapsed = (question.minute - plan.zone.localtime(plan.start).tm_minutes) * 60;
  const nearest = versions.findLast(({ after }) => after <= elapsed) ?? versions[0];
  return nearest ?? { name, text: "", after: 0 };
}

function findLine(matcher: RunMatcher, question: Question): TableLine {
  const { name, text } = findTable(matcher.plan, question);
  const jobs = jobLines(name, text);
  const origin = jobs.find(({ line }) => line === question.line);
  if (origin) return matcher.findLine(name, origin);
  const numbers = jobs.slice(0, LINES_SUGGESTED).map(({ line }) => line);
  const hint =
    jobs.length > 0 ? `the jobs are on lines ${numbers.join(", ")}` : "the table has none";
  throw new InputError(`line ${question.line} is not a job: ${hint}`);
}

function answersFor(matcher: RunMatcher, due: DueMinute): Answer[] {
  return outcomesOf(matcher, due).map((outcome, engine) => {
    const evidence = new Evidence(matcher, due, engine);
    const { runs, passes } = evidence.history;
    return { ...outcome, runs, passes: passes.length > 1 ? explainEachPass(evidence) : [] };
  });
}

export function* why(
  plan: Plan,
  engines: readonly Engine[],
  question: Question,
): ProgressTask<Explanation> {
  const { minute } = question;
  // The minute is opened when the clock comes to it, even if the line is not due then.
  let opened: DueMinute | undefined;
  const matcher: RunMatcher = new RunMatcher(plan, engines, {
    wants: (each) => each === line,
    passed(_engine, passed, pass) {
      if (passed === minute) opened = matcher.touch(line, minute, pass.elapsed);
    },
  });
  const line: TableLine = findLine(matcher, question);
  const isFirstMinute = minute === plan.zone.localtime(plan.start).tm_minutes;
  if (isFirstMinute) opened = matcher.touch(line, minute, 0);

  let settled: DueMinute | undefined;
  while (!settled && !matcher.done) {
    settled = matcher.advance().find((due) => due.line === line && due.minute === minute);
    yield matcher.elapsed / plan.duration;
  }
  const due = settled ?? opened;
  if (due) return { line, minute, answers: answersFor(matcher, due) };

  const start = formatInstant(plan.zone, plan.start);
  throw new InputError(
    `the clock never comes to ${dayAndTime(minute)} in a run from ${start} for ` +
      `${plan.scenario.duration}: change the time, --start or --for`,
  );
}
