/** A line's schedule, as an engine read it: its values, and its next runs. */

import { DAY, gmtime, type time_t } from "../kernel/calendar.ts";
import { findZone, UTC, type Zone } from "../kernel/zone.ts";
import { FIELDS, type FieldName, type ParsedLine } from "./engine.ts";

export const FIELD_WORDS: Readonly<Record<FieldName, string>> = {
  minute: "minute",
  hour: "hour",
  dom: "day of the month",
  month: "month",
  dow: "day of the week",
};

export const FIELD_RANGES: Readonly<Record<FieldName, readonly [number, number]>> = {
  minute: [0, 59],
  hour: [0, 23],
  dom: [1, 31],
  month: [1, 12],
  dow: [0, 6],
};

export function allowedValues(line: ParsedLine, field: FieldName): number[] {
  const [low, high] = FIELD_RANGES[field];
  const values: number[] = [];
  for (let value = low; value <= high; value++) if (line.accepts(field, value)) values.push(value);
  return values;
}

export function allowsAll(line: ParsedLine, field: FieldName): boolean {
  const [low, high] = FIELD_RANGES[field];
  for (let value = low; value <= high; value++) if (!line.accepts(field, value)) return false;
  return true;
}

/** `0,5-9,30`. */
export function formatValues(values: readonly number[]): string {
  const runs: number[][] = [];
  for (const value of values)
    if (runs.at(-1)?.at(-1) !== value - 1 || !runs.at(-1)?.push(value)) runs.push([value]);
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join())).join();
}

/** The field in the plainest form that means exactly its values. A step is used only where it is a true interval. */
function formatField(line: ParsedLine, field: FieldName): string {
  if (allowsAll(line, field)) return "*";
  const values = allowedValues(line, field);
  const step = values[1] ?? 0;
  const even =
    values.length > 2 &&
    values.length * step === FIELD_RANGES[field][1] + 1 &&
    values.every((value, index) => value === index * step);
  return even ? `*/${step}` : formatValues(values);
}

/** Equal for two readings only if they match the same times. */
export function scheduleKey(line: ParsedLine): string {
  if (line.reboot) return "@reboot";
  const [minute, hour, dom, month, dow] = FIELDS.map((field) => formatField(line, field));
  const either = line.eitherDay && dom !== "" && dow !== "";
  const days = !line.eitherDay
    ? [dom, dow]
    : dom === "*" || dow === "*"
      ? ["*", "*"]
      : [dom || "*", dow || (dom && "*")];
  return [
    minute,
    hour,
    days[0],
    month,
    days[1],
    either && days[0] !== "*" ? "either" : "both",
    line.zone ?? "",
    line.delay ?? 0,
  ].join(" ");
}

/** The next instants after `now` at which the engine's own matcher accepts the line. It gives up after nine years. */
export function nextRuns(
  line: ParsedLine,
  machineZone: Zone,
  now: time_t,
  count: number,
): time_t[] {
  const zone = line.zone ? (findZone(line.zone) ?? UTC) : machineZone;
  const [hours, minutes] = [allowedValues(line, "hour"), allowedValues(line, "minute")];
  const today = Math.floor(zone.localtime(now).tm_minutes / 1440);
  const found: time_t[] = [];
  if (line.reboot || hours[0] === undefined || minutes[0] === undefined) return found;
  for (let day = today; day < today + 9 * 366 && found.length < count; day++) {
    if (!line.matches(gmtime(day * DAY + hours[0] * 3600 + minutes[0] * 60))) continue;
    for (const hour of hours) {
      const start = day * DAY + hour * 3600;
      if (found.length >= count || start + 3 * 3600 < zone.wall(now)) continue;
      found.push(
        ...minutes
          .flatMap((minute) => zone.instants(start + minute * 60))
          .filter((time) => time > now),
      );
    }
  }
  return found
    .sort((a, b) => a - b)
    .slice(0, count)
    .map((time) => time + (line.delay ?? 0) * 60);
}
