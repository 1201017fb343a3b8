/** A line's schedule in English. */
import cronstrue from "cronstrue";
import { plural } from "../words.ts";
import type { ParsedLine } from "./engine.ts";
import { type NormalSchedule, normalSchedule } from "./schedule.ts";

/** A large table repeats its schedules, and every engine asks about each, so answers are kept. */
const descriptions = new Map<string, string>();
const DESCRIPTIONS_KEPT = 10_000;

function describeFields({ fields, eitherDay }: NormalSchedule): string {
  const expression = fields.join(" ");
  const key = `${expression} ${eitherDay}`;
  const kept = descriptions.get(key);
  if (kept !== undefined) return kept;
  const description = cronstrue.toString(expression, {
    use24HourTimeFormat: true,
    logicalAndDayFields: !eitherDay,
  });
  if (descriptions.size < DESCRIPTIONS_KEPT) descriptions.set(key, description);
  return description;
}

/**
 * Says when a line runs. cronstrue knows nothing of an engine's quirks, so it is given the values
 * that the engine understood, and not the line's text.
 */
export function describeSchedule(line: ParsedLine): string {
  if (line.reboot) return "When the daemon starts";
  const schedule = normalSchedule(line);
  if (schedule.fields.includes("")) return "Never";
  const clauses = [describeFields(schedule)];
  if (line.zone) clauses.push(`in ${line.zone}`);
  if (line.delay) clauses.push(`${plural(line.delay, "minute")} late`);
  return clauses.join(", ");
}
