/** What the engines take a table's line to mean, in English, and when it would next run. */
import { describeSchedule } from "../../engine/english.ts";
import { nextRuns } from "../../engine/next-runs.ts";
import { scheduleKey } from "../../engine/schedule.ts";
import { grouped } from "../../grouped.ts";
import type { Report } from "../../lint/check.ts";
import type { CheckedLine } from "../../lint/table.ts";

/** What one or more engines make of a line. */
export interface Interpretation {
  readonly engines: readonly string[];
  readonly status: "read" | "misread" | "rejected" | "unseen";
  readonly english: string;
  /** The times of its next runs. */
  readonly next: readonly number[];
}

type ParseResult = CheckedLine["readings"][number];
type Meaning = Pick<Interpretation, "status" | "english">;

const RUNS_SHOWN = 3;
const COMMAND_LENGTH_SHOWN = 60;
/** A command that begins like this has swallowed a field of the schedule. */
const FIELD_START = /^[\d*?]/;

function meaningOf({ line, rejected, unseen, misread }: ParseResult, written: string): Meaning {
  if (line === undefined) {
    if (unseen) return { status: "unseen", english: "" };
    if (rejected) return { status: "rejected", english: rejected };
    return { status: "misread", english: "it is not taken for a job" };
  }
  const schedule = describeSchedule(line);
  if (!misread) return { status: "read", english: schedule };

  const command = line.command.trim();
  const isCommandIntact = written.trimEnd().endsWith(command) && !FIELD_START.test(command);
  if (isCommandIntact) return { status: "misread", english: schedule };
  const shown = command.slice(0, COMMAND_LENGTH_SHOWN);
  return { status: "misread", english: `${schedule}, with the command "${shown}"` };
}

/** Makes a function that gives a line's interpretations, with engines that agree put together. */
export function lineInterpreter({
  engines,
  plan,
}: Report): (checked: CheckedLine) => Interpretation[] {
  // A long table repeats a few schedules, and searching for their runs is slow.
  const runsBySchedule = new Map<string, number[]>();

  function nextRunsOf(parsed: ParseResult["line"]): number[] {
    if (parsed === undefined) return [];
    const key = scheduleKey(parsed);
    const runs = runsBySchedule.get(key) ?? nextRuns(parsed, plan.zone, plan.start, RUNS_SHOWN);
    runsBySchedule.set(key, runs);
    return runs;
  }

  return ({ origin, readings }) => {
    const perEngine = readings.map((result, index) => ({
      engine: engines[index]?.name ?? "",
      parsed: result.line,
      ...meaningOf(result, origin.text),
    }));
    return grouped(perEngine, ({ status, english }) => status + english).map((group) => {
      const [{ parsed, status, english }] = group;
      const names = group.map(({ engine }) => engine);
      return { engines: names, status, english, next: nextRunsOf(parsed) };
    });
  };
}
