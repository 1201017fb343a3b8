/** What a command is told by a file's name or by an option, the page must find in the text. */
import { dueTimes } from "../../analysis/forecast/due-times.ts";
import { looksLikeScenario } from "../../input/crontab.ts";
import type { Notify, Surroundings } from "../../input/source.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { mended } from "../../scenario/editor-artifacts.ts";
import { jobLines } from "../../scenario/table-text.ts";
import { userColumnLine } from "../../scenario/user-column.ts";
import { tablesOf } from "../../simulation/scenario-tables.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { readVersion } from "../../simulation/tables.ts";
import { DAY } from "../../time/calendar.ts";
import { findZone } from "../../time/zone.ts";
import type { ResolvedTarget } from "../link/resolve-target.ts";
import type { TextInput } from "../link/target.ts";
import type { OfferedJob, PasteQuestion } from "./paste-messages.ts";

const YEAR = 366 * DAY;

/** A text box cannot show whether its last line is ended, so it is taken to be. */
export function inputOf({ text, options }: TextInput, notify: Notify): TextInput {
  if (text.trimStart().startsWith("{")) return { name: "scenario.json", text, kind: "scenario" };
  if (looksLikeScenario(text)) return { name: "scenario.yaml", text, kind: "scenario" };
  const ended = text.endsWith("\n") ? text : `${text}\n`;
  const input = { name: "crontab", text: ended, kind: "crontab", options } as const;

  const sign = options?.system === undefined && userColumnLine(mended(text));
  if (!sign) return input;
  notify(
    `Line ${sign.line} seems to name a user, so this is taken for a system table. ` +
      'If it is not one, choose "A user\'s table".',
  );
  return { ...input, options: { ...options, system: true } };
}

/** With no start, `check` answers from now, and `why` gets a run that surrounds its question. */
export function fromNow(input: TextInput): TextInput {
  return { ...input, options: { ...input.options, start: undefined, for: undefined } };
}

/** A zone whose clocks do not change is compared from now. */
export function withPossibleStart(input: TextInput, { now, notify }: Surroundings): TextInput {
  const { options } = input;
  const zone = options?.start === "next-dst" && findZone(options.zone ?? "");
  if (!zone || [...zone.changes(now(), now() + YEAR)].length > 0) return input;
  notify(`The clocks of ${zone.name} do not change, so the comparison starts now.`);
  return { ...input, options: { ...options, start: "now" } };
}

/** If an edit gives a line's number to another job, the first to have it is listed. */
export function jobsIn({ plan, engines }: ResolvedTarget): OfferedJob[] {
  const jobs = new Map<string, OfferedJob>();
  for (const { name: table, text: tableText } of tablesOf(plan, engines)) {
    for (const { line, text } of jobLines(table, tableText)) {
      const key = `${line} ${table}`;
      if (!jobs.has(key)) jobs.set(key, { table, line, text });
    }
  }
  return [...jobs.values()];
}

/**
 * The time to ask about if the user gives none: when a crontab's line was last due, or when a
 * scenario's first is. For a line that is never due, it is the start.
 */
export function usualTime(read: ResolvedTarget, { table, line }: PasteQuestion): string {
  const { plan, engines, isCrontab } = read;
  const { start, duration, zone } = plan;
  const versions = tablesOf(plan, engines).filter(({ name }) => name === (table ?? name));
  const readings = engines.flatMap((engine) => {
    const simulation = new Simulation(plan, engine, { events: [] });
    const lines = versions.flatMap((each) => [...readVersion(simulation, each).lines.values()]);
    return lines.find(({ origin }) => origin.line === line) ?? [];
  });
  // The oldest engines misread the most.
  const reading = readings.at(-1);
  const range = isCrontab
    ? { after: start - YEAR, until: start }
    : { after: start, until: start + duration };
  const times = reading ? dueTimes(reading, zone, range, isCrontab ? Infinity : 1) : [];
  return formatMinute(zone.localtime(times.at(-1) ?? start).tm_minutes);
}
